"""Games in which one seat collects a few ships that work together, and so has more to think about."""

from collections.abc import Iterator, Sequence
from itertools import count
from typing import TypeVar

from spacebase_core import Game, new_game
from spacebase_core.spacebase.state import State
from spacebase_core.table import chance

from .collector import Collector

T = TypeVar("T")

_SHIFTS = "fabian ride thagard brandenstein aleksandrov gardner demin khrunov gubarev shonin"
_FAR_SHIFTS = "demin khrunov gubarev shonin"
_ARROWS = "merbold lichtenberg parker shaw thornton"
_SETTERS = "gagarin titov"
_EXTRA_BUYS = "gordon sarafanov zholobov"
_WORTH_A_CHARGE = "shepard armstrong gordon sarafanov grissom"
_TWO_SIDED = "armstrong zholobov gordon sarafanov shepard"
WISHES = {
    "arrows": (
        ("lichtenberg", "gordon"),
        ("parker merbold", "collins", _WORTH_A_CHARGE),
        ("thornton", "armstrong", _FAR_SHIFTS),
        ("lichtenberg shaw", "zudov", _TWO_SIDED),
        ("lichtenberg", "kubasov"),
        ("parker", "zholobov"),
        (_ARROWS, _ARROWS, _EXTRA_BUYS),
        (_ARROWS, "collins glenn", _WORTH_A_CHARGE),
    ),
    "shifts": (
        (_SHIFTS, _FAR_SHIFTS, _EXTRA_BUYS),
        (_FAR_SHIFTS, "collins glenn", _WORTH_A_CHARGE),
        (_SHIFTS, _FAR_SHIFTS, "aksyonov"),
        (_SHIFTS, _FAR_SHIFTS, "armstrong"),
        (_FAR_SHIFTS, "zudov", _TWO_SIDED),
    ),
    "charges": (("collins glenn", _WORTH_A_CHARGE), ("aksyonov", "shepard grissom sarafanov"), ("gordon",)),
    "swaps": (
        ("yeliseyev", "carr aldrin", _SETTERS),
        ("kubasov", "pogue eisele", _SETTERS),
        ("zholobov", "bobko gibson cunningham", _SETTERS),
        ("schirra", "peterson lebedev beregovoy", _SETTERS),
        ("rozhdestvensky", "musgrave klimuk anders", _SETTERS),
        ("cernan", "hauck artyukhin shatalov", _SETTERS),
        ("zudov", "hauck musgrave klimuk artyukhin lebedev", _SETTERS),
        ("zudov", "zholobov"),
        ("zudov", _TWO_SIDED),
    ),
    "colonies": ((_EXTRA_BUYS, "shepard grissom aksyonov"), ("gordon sarafanov", "zholobov")),
}
"""By theme: sets of ships that tend to bring it about. One ship is drawn from each string."""
TABLE_SIZES = (2, 2, 3, 3, 4)
ENDINGS = 8
LATE_VP = 18
"""Until a seat has so many, a goal of VP would teach it to buy colonies too soon."""


def late_turns(seed: int, theme: str) -> Iterator[Game[State]]:
    """A copy each time that the collector is about to roll. The end is played several times over."""
    game, ships = _deal(seed, _any_of(WISHES[theme], seed, "wishes"))
    seat = game.state.settings.seats_from[game.state.first][-1]  # so that its turn can end the game
    players = [Collector((), ships) for _ in range(game.players)]
    players[seat] = Collector(ships, (), swaps=theme == "arrows")

    def move(game: Game[State]) -> None:
        game.apply(players[game.state.asked.seat].choose(game.state))

    while game.decision and game.scores[seat] < LATE_VP:
        move(game)
    has_them_all = ships <= {place.card.id for place in game.state.consoles[seat].places()}
    for ending in range(ENDINGS * has_them_all):
        going, last_turn = game.redeal(None, game.state.seed * ENDINGS + ending), game.turn
        while decision := going.decision:
            if (decision.kind, decision.seat) == ("roll", seat) and going.turn != last_turn:
                last_turn = going.turn
                yield going.copy()
            move(going)


def _deal(seed: int, wishes: Sequence[str]) -> tuple[Game[State], set[str]]:
    """The first deal in which a ship for each wish will soon be on sale, and those ships."""
    for number in count():
        deal = chance.draw(seed, f"deal/{number}") % 10**6
        game: Game[State] = new_game("spacebase", TABLE_SIZES[seed % len(TABLE_SIZES)], deal)
        choices = [sorted(_soon_on_sale(game.state).intersection(wish.split())) for wish in wishes]
        if all(choices):
            break
    return game, {_any_of(ships, seed, f"ship/{place}") for place, ships in enumerate(choices)}


def _soon_on_sale(state: State) -> set[str]:
    piles = (*state.rows.values(), state.decks[1][:6], state.decks[2][:4], state.decks[3][:1])
    return {card.id for pile in piles for card in pile}


def _any_of(choices: Sequence[T], seed: int, purpose: str) -> T:
    return choices[chance.draw(seed, purpose) % len(choices)]
