"""A game in progress: the one object that programs, bots and the page talk to."""

from collections.abc import Callable, Sequence
from copy import deepcopy
from typing import Any, Generic, Protocol, TypeVar, cast

from . import checks
from .decision import Decision, Event, Move, Option
from .errors import GameError
from .files import save_format
from .history import History
from .journal import FENCE, PAGE_LENGTH
from .rules import Json, Rules, S
from .seating import Seating
from .story import Line
from .thinking import Thought, finished

LARGEST_SEED = 2**128

D_co = TypeVar("D_co", bound=Decision, covariant=True)


class _Asking(Protocol[D_co]):
    @property
    def decision(self) -> D_co | None: ...


class _Playing(Protocol[D_co]):
    """Any Game. Through this, a Game[State] has the decisions that its State declares."""

    @property
    def state(self) -> _Asking[D_co]: ...


class Game(Generic[S]):
    __slots__ = ("_options", "history", "rules", "seating", "state")

    def __init__(
        self, rules: Rules[S], options: Json, state: S, history: History[S], seating: Seating | None = None
    ) -> None:
        self.rules = rules
        self.state = state  # everything, secrets included; its layout is not public surface
        self.history = history  # nor is its own
        self.seating = seating
        self._options = options

    @classmethod
    def start(cls, rules: Rules[S], given: Json) -> "Game[S]":
        options = rules.check_options(given)
        state, opening = rules.start(options)
        return cls(rules, options, state, History.opening(state, opening))

    @property
    def name(self) -> str:
        return self.rules.NAME

    @property
    def options(self) -> Json:
        """What `new_game` was given, with defaults filled in."""
        return deepcopy(self._options)

    @property
    def players(self) -> int:
        return int(self._options["players"])

    @property
    def decision(self: _Playing[D_co]) -> D_co | None:
        """What is to be chosen now; None once the game is over."""
        return self.state.decision

    @property
    def over(self) -> bool:
        return self.state.decision is None

    @property
    def turn(self) -> int:
        return self.state.turn

    @property
    def winners(self) -> list[int]:
        return list(self.state.winners)

    @property
    def scores(self) -> list[int]:
        return self.rules.scores(self.state)

    @property
    def move_count(self) -> int:
        return len(self.history.choices)

    @property
    def earliest_move(self) -> int:
        """The fewest moves `at` can go back to: 0, unless play went on from a save's snapshot."""
        return self.history.checkpoints[0].move

    @property
    def events(self) -> list[Event]:
        """All that has happened, from the deal on."""
        return [event for batch in self.history.events for event in batch]

    def moves(self, first: int = 0) -> list[Move]:
        return self.history.moves(first)

    def story(self, events: Sequence[Event] | None = None) -> list[Line]:
        """Some of the game's events, or all of them, in plain words."""
        names = (self.seating or Seating.unnamed(self.players)).shown_names
        return self.rules.tell(self.state, self.events if events is None else events, names)

    def apply(self, option: Sequence[Any]) -> Sequence[Event]:
        """Choose one of the decision's options, and return the events that followed."""
        state = self.state
        decision = state.decision
        if decision is None:
            raise GameError("The game is over.")
        options = decision.options
        try:
            # The listed option, not the caller's equal one: 2.0 == 2, and JSON turns tuples into lists.
            chosen: Option = options[options.index(tuple(option))]
        except (TypeError, ValueError):
            raise GameError(
                f"{option!r:.80} is not an option in seat {decision.seat}'s '{decision.kind}' decision."
            ) from None
        try:
            events = tuple(self.rules.apply(state, chosen))
        except BaseException:
            self.state = self.at(self.move_count).state  # a bug of ours must not leave half a move behind
            raise
        history = self.history
        choices = history.choices.recent
        choices.append((decision.seat, decision.kind, chosen))
        history.events.recent.append(events)
        if len(choices) > PAGE_LENGTH:
            history.turn_page(state)
        return events

    def copy(self) -> "Game[S]":
        """An independent game with the same dice to come."""
        return Game(self.rules, self._options, self.state.copy(), self.history.copy(), self.seating)

    def view(self, seat: int | None = None) -> Json:
        """What a seat may know, ready for JSON. None is a spectator."""
        self._check_seat(seat)
        return dict(self.rules.view(self.state, seat))

    def redeal(self, seat: int | None, seed: int) -> "Game[S]":
        """A copy with all that the seat cannot know drawn afresh. It has no past, which would tell."""
        self._check_seat(seat)
        checks.whole(seed, "seed", -LARGEST_SEED, LARGEST_SEED)
        state = self.rules.redeal(self.state, seat, seed)
        options = {**self._options, "seed": seed, "position": None}
        return Game(self.rules, options, state, History.opening(state, (), from_snapshot=True), self.seating)

    def at(self, move_count: int) -> "Game[S]":
        """A copy of the game as it stood after so many moves."""
        return finished(self.at_in_steps(move_count))

    def at_in_steps(self, move_count: int) -> "Thought[Game[S]]":
        """The same, with a step for each move that has to be replayed."""
        checks.whole(move_count, "The number of moves", self.earliest_move, self.move_count)
        history = self.history.cut(move_count)
        first, state = history.checkpoints[-1].move, history.checkpoints[-1].state.copy()
        for count, (_, _, option) in enumerate(history.choices.since(first), 1):
            self.rules.apply(state, option)
            if count % PAGE_LENGTH == 0:  # a resumed game has no checkpoints in its distant past
                history.note(first + count, state)
                self.history.learn_from(history)
            yield
        return Game(self.rules, self._options, state, history, self.seating)

    def undo(self) -> None:
        """Take back the last move, whatever it showed. The dice to come stay the same."""
        if self.move_count == self.earliest_move:
            raise GameError("There is no move to undo.")
        earlier = self.at(self.move_count - 1)
        self.state, self.history = earlier.state, earlier.history

    def revealed_since(self, move_count: int) -> bool:
        """Whether a die was rolled or something hidden was shown after so many moves."""
        reveals = self.rules.REVEALS
        # A game may also name the verbs of options whose dice only the chooser sees, and no event shows.
        private_rolls = getattr(self.rules, "PRIVATE_ROLLS", ())
        first, history = range(self.move_count)[move_count:].start, self.history
        shown = any(event[0] in reveals for batch in history.events.since(first + 1) for event in batch)
        return shown or any(option[0] in private_rolls for _, _, option in history.choices.since(first))

    def dumps(self) -> str:
        return self.dumps_with(None).replace(FENCE, "")

    def dumps_with(self, match: Json | None, snapshot: Callable[[S], Json] | None = None) -> str:
        """A save that also holds what a match remembers. `snapshot` may stand in for that of the rules."""
        return save_format.write(
            self.rules, self._options, self.state, self.history, self.seating, match, snapshot
        )

    def __copy__(self) -> "Game[S]":
        return self.copy()

    def __deepcopy__(self, memo: object) -> "Game[S]":
        return self.copy()

    def _check_seat(self, seat: int | None) -> None:
        if seat is not None:
            checks.whole(seat, "seat", 0, self.players - 1)


class Bot(Protocol):
    def choose(self, game: Game[Any]) -> Option:
        """One of the current decision's options."""


def thinking(bot: Bot, game: Game[Any]) -> Thought[Option]:
    """What `bot.choose(game)` gives: in steps if the bot has a `think` method, otherwise in one."""
    if think := getattr(bot, "think", None):
        return cast("Option", (yield from think(game)))
    return bot.choose(game)


def open_decision(game: _Playing[D_co]) -> D_co:
    """The current decision, for callers that cannot go on without one."""
    decision = game.state.decision
    if decision is None:
        raise GameError("The game is over.")
    return decision
