"""A player's costliest choices in Space Base, kept from a review and asked again."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from ..match.drivers import Response
from ..match.lessons import Caption
from ..match.links.packing import pack, unpack
from ..match.links.refusals import LinkError
from ..progress.ledger import LongText, Moment
from ..shelf import loads
from ..table import chance
from ..table.assistance import Situation
from ..table.coaching import Advice, Review, Work
from ..table.decision import Option
from ..table.errors import GameError
from ..table.game import Game, open_decision
from ..table.history import History
from .ledgers import Blunder

GAME = "spacebase"
"""InterSpace's coach weighs whole plans, and cannot say that a single move is as good as the best."""
LONGEST_POSITION = 10_000
"""Characters. Only a large table of a player's own cards makes one longer, and storage is scarce."""


class Judgement(NamedTuple):
    played: Advice
    best: Advice
    is_good: bool  # the coach cannot tell it from the best


class OneMove:
    """Drives a match in which one press is made, and nothing is answered for anyone."""

    def __init__(self, caption: Callable[[], Caption]) -> None:
        self._caption = caption

    @property
    def progress(self) -> Caption:
        return self._caption()

    def respond(self, situation: Situation[Any]) -> Response:
        return () if situation.game.move_count else None

    def accepts(self, game: Game[Any], options: Sequence[Option]) -> bool:
        return True


def practising_seats(game: Game[Any]) -> Sequence[int]:
    return game.seating.people if game.seating and game.name == GAME else ()


def blunders_in(game: Game[Any], review: Review, now: Moment) -> Iterator[tuple[str, Blunder]]:
    """Those of the people at this screen, each under a key that any review of the same game gives it."""
    for mistake in (mistake for seat in practising_seats(game) for mistake in review.mistakes[seat]):
        moment, played = mistake.moment, mistake.played.title
        key = f"{chance.draw(game.options['seed'], f'{moment.move}/{played}'):x}"
        with suppress(LinkError):
            if len(position := _packed(game.at(moment.move))) <= LONGEST_POSITION:
                yield key, Blunder(now, round(1000 * mistake.cost), int(moment.time), played[:200], position)


def waiting(blunders: Mapping[str, Blunder]) -> list[str]:
    """The keys of those not mended yet, the costliest first."""
    return sorted(
        (key for key in blunders if not blunders[key].is_mended), key=lambda key: -blunders[key].cost
    )


def position_of(blunder: Blunder) -> Game[Any]:
    try:
        game = loads(unpack(blunder.position))
        open_decision(game)
    except GameError:
        raise GameError("This position was damaged in storage, and cannot be opened.") from None
    return game


def judged(position: Game[Any], played: Sequence[Option] = ()) -> Work[Judgement]:
    """Of one press. Without one, of the best."""
    from ..spacebase.coach.hints import hint_in_steps
    from ..spacebase.coach.judging import MARGIN

    ranked = yield from hint_in_steps(position, played=played)
    own = next(advice for advice in ranked if all(map(tuple.__eq__, advice.path, played)))
    return Judgement(own, ranked[0], ranked[0].chance - own.chance < MARGIN)


def _packed(before: Game[Any]) -> LongText:
    """With the events of its turn, which the table tells the dice from."""
    game, events = before.redeal(open_decision(before).seat, 0), before.events
    start = max((at for at, event in enumerate(events) if event[0] == "turn"), default=0)
    game.history = History.opening(game.state, events[start:], from_snapshot=True)
    return LongText(pack(game.dumps().encode()))
