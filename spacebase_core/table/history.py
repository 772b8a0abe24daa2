"""The moves of a game, kept so that neither a move, a copy nor an undo costs more as the game grows."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from typing import Generic, NamedTuple

from .decision import Event, Move, Option
from .journal import Journal
from .rules import S

Choice = tuple[int, str, Option]
"""A seat, the kind of its decision, and the option that it chose."""


class Checkpoint(NamedTuple, Generic[S]):
    """The state after so many moves. It is never changed, so copies of a game share it."""

    move: int
    state: S


class History(Generic[S]):
    __slots__ = ("checkpoints", "choices", "events", "from_snapshot")

    def __init__(
        self,
        choices: Journal[Choice],
        events: Journal[Sequence[Event]],
        checkpoints: tuple[Checkpoint[S], ...],
        *,
        from_snapshot: bool = False,
    ) -> None:
        self.choices = choices
        self.events = events  # those before the first decision, and then those of each move
        self.checkpoints = checkpoints  # the first is as far back as the game can go
        self.from_snapshot = from_snapshot  # the options alone do not lead to the first checkpoint

    @classmethod
    def opening(cls, state: S, events: Sequence[Event], *, from_snapshot: bool = False) -> "History[S]":
        return cls(Journal(), Journal([events]), (Checkpoint(0, state.copy()),), from_snapshot=from_snapshot)

    def copy(self) -> "History[S]":
        choices, events = self.choices.copy(), self.events.copy()
        return History(choices, events, self.checkpoints, from_snapshot=self.from_snapshot)

    def turn_page(self, state: S) -> None:
        """Once the recent moves, which led to this state, have filled a page."""
        self.choices.close_pages()
        self.events.close_pages()
        self.note(len(self.choices), state)

    def note(self, move: int, state: S) -> None:
        self.checkpoints += (Checkpoint(move, state.copy()),)

    def learn_from(self, shorter: "History[S]") -> None:
        """Keep the checkpoints that a cut of this history has gained, so that no move is replayed twice."""
        last = shorter.checkpoints[-1].move
        self.checkpoints = shorter.checkpoints + self.checkpoints[self._count_up_to(last) :]

    def reading(self) -> Iterator[None]:
        """Reads the pages that a resumed save has left unread, one to a step."""
        for journal in (self.choices, self.events):
            yield from (None for page in journal.pages if page.entries)

    def moves(self, first: int = 0) -> list[Move]:
        first = range(len(self.choices))[first:].start
        pairs = zip(self.choices.since(first), self.events.since(first + 1), strict=True)
        return [Move(*choice, events) for choice, events in pairs]

    def cut(self, length: int) -> "History[S]":
        """The first `length` moves, which must reach the first checkpoint."""
        reached = self.checkpoints[: self._count_up_to(length)]
        choices, events = self.choices.cut(length), self.events.cut(length + 1)
        return History(choices, events, reached, from_snapshot=self.from_snapshot)

    def _count_up_to(self, move: int) -> int:
        return bisect_right(self.checkpoints, move, key=lambda point: point.move)
