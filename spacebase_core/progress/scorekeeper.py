"""Follows one match, and notes in the ledgers what counts."""

from bisect import bisect_left
from collections.abc import Sequence
from datetime import date
from typing import Any, Protocol

from ..match import Match
from ..match.marks import FIRST_ATTEMPTS, Mark, worse
from .daily import day_or_none, seed_of
from .entries import ATTEMPTS, DAYS, GAMES, REVIEWS, Attempt, Day, Outcome, Played, Reviewed
from .ledger import E, Ledger, Moment


class Book(Protocol):
    def find(self, ledger: Ledger[E], key: str) -> E | None: ...
    def note(self, ledger: Ledger[E], key: str, entry: E) -> None: ...


def deal_key(match: Match[Any]) -> str:
    """Every copy of a game has the same. Between devices, not all of them know the seed."""
    return match.id if match.memory.together else f"{match.game.name}/{match.game.options['seed']}"


def day_of(match: Match[Any]) -> date | None:
    """The date whose daily deal it is."""
    day = day_or_none(match.memory.daily)
    return day if day and match.game.options["seed"] == seed_of(day) else None


class Scorekeeper:
    def __init__(self, match: Match[Any], book: Book) -> None:
        self._match, self._book = match, book
        self._key, self.day = deal_key(match), day_of(match)
        self._seen = 0
        # Only the device that plays the last move keeps a result, or a friend's export would count as yours.
        self._is_due = not match.game.over or bool(match.memory.together)

    @property
    def entry(self) -> Played | None:
        """This very game in the records."""
        played = self._book.find(GAMES, self._key) if self._counts else None
        return played if played and played.outcome == Outcome.of(self._match.game) else None

    def compare_with_copies(self) -> None:
        """A game is fresh no longer once another copy has shown what is to come, or has been helped."""
        if self._is_due and self._match.memory.mark in FIRST_ATTEMPTS and not self._match.memory.together:
            if self._book.find(GAMES, self._key) or self._has_days_first_result():
                self._match.mark("retry")
            self._compare_with(self._book.find(ATTEMPTS, self._key))

    def note_progress(self, now: int) -> None:
        """Call it only when the match is stored as it stands, or a crash would look like a retry."""
        match, game = self._match, self._match.game
        if match.memory.together or not self._is_due:
            return
        known = self._book.find(ATTEMPTS, self._key)
        self._compare_with(known)
        moves = range(game.move_count)
        start = min(self._seen, len(moves))
        self._seen = bisect_left(moves, True, start, key=lambda move: not game.revealed_since(move))
        mark = match.memory.mark if match.memory.mark in FIRST_ATTEMPTS else "fresh"
        if not known or known.seen < self._seen or worse(known.mark, mark) != known.mark:
            self._book.note(ATTEMPTS, self._key, Attempt(Moment(now), self._seen, mark))

    def note_mark(self, mark: Mark, now: int) -> None:
        """For every copy of the game, including those that are not open."""
        self._match.mark(mark)
        if self._is_due and not self._match.memory.together:
            self._book.note(ATTEMPTS, self._key, Attempt(Moment(now), 0, mark))

    def note_any_result(self, now: int, save_id: str) -> None:
        match = self._match
        if not (match.game.over and self._is_due):
            return
        self.compare_with_copies()
        self.note_progress(now)
        self._is_due = False
        outcome, (names, players, _) = Outcome.of(match.game), match.seating
        if self._counts and not self._book.find(GAMES, self._key):
            played = Played(Moment(now), match.game.name, names, players, outcome, match.is_rated, save_id)
            self._book.note(GAMES, self._key, played)
        if self.day and not self._has_days_first_result():
            self._book.note(DAYS, str(self.day), Day(Moment(now), outcome, match.memory.mark, save_id))

    def note_review(self, losses: Sequence[float]) -> None:
        """`losses` are by seat: the chance of winning that its choices cost."""
        people = self._match.seating.people
        if self.entry and len(people) == 1 and not self._match.game.earliest_move:
            self._book.note(REVIEWS, self._key, Reviewed(round(1000 * losses[people[0]])))

    @property
    def _counts(self) -> bool:
        """Only the device that dealt a game between devices has its mark."""
        memory = self._match.memory
        if memory.together:
            return memory.mark in ("fresh", "unknown") and not memory.hints
        return memory.mark == "fresh" and bool(self._match.seating.people)

    def _has_days_first_result(self) -> bool:
        result = self._book.find(DAYS, str(self.day)) if self.day else None
        return result is not None and result.mark in FIRST_ATTEMPTS

    def _compare_with(self, known: Attempt | None) -> None:
        match = self._match
        if known and match.memory.mark in FIRST_ATTEMPTS:
            may_have_gone_back = match.seating.take_backs and match.memory.mark != "fresh"
            is_behind = known.seen > match.game.move_count and not may_have_gone_back
            match.mark("retry" if is_behind else known.mark)
