"""What the table needs from a game."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any, Protocol, Self, TypeVar

from .decision import Decision, Event, Option
from .story import Line

Json = dict[str, Any]


class GameState(Protocol):
    turn: int

    @property
    def decision(self) -> Decision | None: ...

    @property
    def winners(self) -> Sequence[int]: ...

    def copy(self) -> Self: ...


S = TypeVar("S", bound=GameState)


class Rules(Protocol[S]):
    """A game's rules. A module with these names will do."""

    NAME: str
    REVEALS: Collection[str]
    """The kinds of event that show something new, so that undoing past one is a take-back."""
    SOMETIMES_DROPPED: Collection[str]
    """The kinds of decision that an earlier release asked in places where today's rules have no choice."""

    def check_options(self, given: Mapping[str, Any]) -> Json:
        """Every option of the game, `players` and `seed` included, with defaults filled in."""

    def start(self, options: Json) -> tuple[S, list[Event]]: ...

    def apply(self, state: S, option: Option) -> list[Event]:
        """Carry out a legal option, and run on to the next decision."""

    def scores(self, state: S) -> list[int]: ...

    def view(self, state: S, seat: int | None) -> Mapping[str, Any]: ...

    def redeal(self, state: S, seat: int | None, seed: int) -> S: ...

    def snapshot(self, state: S) -> Json: ...

    def restore(self, options: Json, snapshot: object, *, resume: bool = True, rehearse: bool = True) -> S:
        """To resume is to ask the pending question again, and to rehearse, to try that the turn can end."""

    def former_answer(self, state: S) -> Option | None:
        """If an earlier release did not ask the current decision, the option that it took unasked."""

    def is_same_position(self, replayed: S, restored: S) -> bool:
        """Whether a replay has reached a save's position, whichever release wrote the snapshot."""

    def check_event(self, state: S, event: object) -> Event: ...

    def tell(self, state: S, events: Sequence[Event], names: Sequence[str]) -> list[Line]: ...
