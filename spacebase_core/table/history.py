"""The moves of a game, kept so that neither a move nor a copy costs more as the game grows."""

from collections.abc import Sequence
from typing import Generic, NamedTuple

from .decision import Event, Move, Option
from .rules import S

CHAPTER_LENGTH = 48

Entry = tuple[int, str, Option, Sequence[Event]]
"""A Move as a bare tuple, which is much cheaper to make."""


class Chapter(NamedTuple, Generic[S]):
    """A run of moves and the state before them. Never changed, so copies of a game share it."""

    start: S | None  # None where today's rules cannot replay these moves
    entries: Sequence[Entry]


class History(Generic[S]):
    __slots__ = ("chapters", "from_snapshot", "opening", "recent", "start")

    def __init__(
        self,
        start: S,
        opening: Sequence[Event],
        chapters: tuple[Chapter[S], ...] = (),
        *,
        from_snapshot: bool = False,
    ) -> None:
        self.opening = opening  # the events before the first decision
        self.chapters = chapters
        self.start = start  # the state before the recent moves
        self.recent: list[Entry] = []
        self.from_snapshot = from_snapshot  # the options alone do not lead to the earliest state

    def __len__(self) -> int:
        return sum(len(chapter.entries) for chapter in self.chapters) + len(self.recent)

    def copy(self) -> "History[S]":
        twin = History(self.start, self.opening, self.chapters, from_snapshot=self.from_snapshot)
        twin.recent = self.recent[:]
        return twin

    def add(self, entry: Entry, state_after: S) -> None:
        self.recent.append(entry)
        if len(self.recent) == CHAPTER_LENGTH:
            self.chapters += (Chapter(self.start, self.recent),)
            self.start, self.recent = state_after.copy(), []

    def entries(self, first: int = 0) -> list[Entry]:
        return [entry for chapter in self._all_chapters() for entry in chapter.entries][first:]

    def moves(self, first: int = 0) -> list[Move]:
        return [Move(*entry) for entry in self.entries(first)]

    def earliest(self) -> tuple[int, S]:
        """The first point the game can go back to: the number of moves before it, and its state."""
        skipped = 0
        for chapter in self.chapters:
            if chapter.start is not None:
                return skipped, chapter.start
            skipped += len(chapter.entries)
        return skipped, self.start

    def cut(self, length: int) -> "History[S]":
        """The first `length` moves, which must reach the earliest point."""
        for index, (start, entries) in enumerate(self._all_chapters()):
            if start is not None and (length < len(entries) or index == len(self.chapters)):
                shorter = History(
                    start, self.opening, self.chapters[:index], from_snapshot=self.from_snapshot
                )
                shorter.recent = list(entries[:length])
                break
            length -= len(entries)
        return shorter

    def _all_chapters(self) -> tuple[Chapter[S], ...]:
        return (*self.chapters, Chapter(self.start, self.recent))
