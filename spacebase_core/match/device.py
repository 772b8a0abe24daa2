"""One screen and the people who share it: whose view is on show, and the cover over a secret."""

from collections.abc import Sequence
from typing import Generic, Protocol

from ..table.decision import Event, Option
from ..table.rules import S
from .match import Match
from .memory import Changes
from .seat_view import SeatView, view_of


class Controls(Protocol[S]):
    """What a game's table needs: a `Device` where the match is, or a `Guest` on another."""

    @property
    def view(self) -> SeatView[S]: ...
    def take_news(self) -> list[Event]: ...
    def choose(self, options: Sequence[Option], orders: Changes | None = None) -> list[Event]: ...
    def give_orders(self, orders: Changes) -> list[Event]: ...
    def cancel_orders(self, names: Sequence[str]) -> None: ...
    def amend_orders(self, orders: Changes) -> None: ...
    def reconsider(self) -> None: ...
    def undo(self) -> None: ...


class Device(Generic[S]):
    """A press that nobody could have meant, as on a covered or outdated question, does nothing."""

    def __init__(self, match: Match[S], viewer: int | None = None) -> None:
        self._match = match
        self._viewer = next(iter(match.seating.people), 0) if viewer is None else viewer
        self._looking: int | None = None  # who has uncovered the screen, and not handed it on since
        self._view: SeatView[S] | None = None
        self._revision = -1
        self._shown = match.game.move_count

    @property
    def view(self) -> SeatView[S]:
        """The same object until something changes."""
        match = self._match
        if match.memory.live and self._viewer not in match.seating.people:  # it was handed back
            self._viewer = next(iter(match.seating.people), 0)
        if self._view is None or self._revision != match.revision:
            is_shown = self._notice_the_question() or match.seating.people == [self._viewer]
            self._view, self._revision = view_of(match, self._viewer, with_secrets=is_shown), match.revision
        return self._view

    def watch(self, match: Match[S]) -> None:
        """Show another moment of a replay."""
        is_next = match.game.move_count == self._match.game.move_count + 1
        self._match, self._view, self._shown = match, None, match.game.move_count - is_next

    def take_news(self) -> list[Event]:
        """The events since this was last asked, to be shown or spoken."""
        view = self.view
        news, self._shown = view.log.since(self._shown), view.move_count
        return news

    def uncover(self) -> None:
        self._looking, self._view = self._match.asked_seat, None

    def choose(self, options: Sequence[Option], orders: Changes | None = None) -> list[Event]:
        return self._match.choose_for(self._viewer, options, orders) if self._notice_the_question() else []

    def give_orders(self, orders: Changes) -> list[Event]:
        """They begin at once, as part of the same press."""
        is_asked = self._notice_the_question() and self._match.asked_seat == self._viewer
        return self.choose(self._match.answer_under(orders), orders) if is_asked else []

    def cancel_orders(self, names: Sequence[str]) -> None:
        """While the viewer is asked, this is a press that undo takes back."""
        if self._notice_the_question():
            self.choose((), dict.fromkeys(names))
        else:
            self.amend_orders(dict.fromkeys(names))

    def amend_orders(self, orders: Changes) -> None:
        self._match.amend_orders(self._viewer, orders)

    def reconsider(self) -> None:
        self._match.reconsider()

    def undo(self) -> None:
        """Anyone may have pressed it, unless a question of their own was uncovered."""
        if not self._notice_the_question():
            self._looking = None
        self._match.undo_for(self._match.seating.people)
        self._shown = self._match.game.move_count

    def _notice_the_question(self) -> bool:
        """Turn to whoever is asked. Returns whether their question may be shown."""
        match, seat = self._match, self._match.asked_seat
        if seat not in match.seating.people:
            # An early question is no secret. Whoever has one keeps the screen until they have answered it.
            early = [seat for seat in match.seating.people if match.question_of(seat)]
            self._viewer = early[0] if early and self._viewer not in early else self._viewer
            return bool(early)
        is_secret = len(match.seating.people) > 1 and match.assistance.is_secret(match.game.state)
        self._viewer = seat
        if not is_secret or self._looking != seat:
            self._looking = None
        return not is_secret or self._looking == seat
