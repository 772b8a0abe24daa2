"""The table of a game by turn links: when another device is waited for, it offers the link to send."""

from collections.abc import Sequence
from typing import Any

from spacebase_core import Event, GameError
from spacebase_core.match import Match
from spacebase_core.match.links import sending

from ...kit import sharing
from ...kit.actions import do
from ...kit.browser import page_address
from ...kit.markup import Child, Node
from ...kit.widgets import button, link
from ..app import App, Screen
from ..screens.play import Play
from ..storage.summaries import Summary
from . import handover
from .actions import LinkActions
from .handover import Handover
from .own_seats import own_seats_sheet


async def open_table(app: App, match: Match[Any], summary: Summary) -> Screen:
    if sending.links_of(match).sender is None:  # it was dealt here, and replies find its save by this id
        match.memory.id = summary.id
    table = LinkTable(app, match, summary)
    if not match.game.move_count:
        table.warn_of_long_links()
    return table


class LinkTable(Play, LinkActions):
    def __init__(self, app: App, match: Match[Any], summary: Summary) -> None:
        self._handover: Handover | None = None
        self._handover_at = -1  # the match's revision
        self._typed_names: dict[int, str] = {}
        self._name_faults: dict[int, str] = {}
        self._announced: list[int] = []
        super().__init__(app, match, summary)

    def footer(self) -> Node | None:
        due = None if self.match.game.over else self._link_due()
        return handover.bar(self.device.view, due) if due else super().footer()

    def drawn(self) -> None:
        super().drawn()
        due = self._link_due()
        if due and due.to != self._announced and not self._has_left:
            self.app.renderer.say([f"{due.title}."])
        self._announced = due.to if due else []

    def leave(self) -> None:
        self._dismiss_welcome()  # no other screen has its action
        super().leave()

    def warn_of_long_links(self) -> None:
        """Own cards or a position may make them so. That is best known before anyone has played."""
        first = self._written([])
        if first.trouble or first.is_long:
            self.app.tell(first.trouble or handover.length_warning(first), is_error=True)

    def on_undo(self) -> None:
        if self._link_due() and not self.match.memory.undo_points:
            self.app.tell("There is nothing to undo. Moves stand once their link has been sent or copied.")
        else:
            super().on_undo()

    async def on_copy_link(self) -> None:
        if due := self._let_go():
            due.outcome = await sharing.copy(due.address)

    async def on_send_link(self) -> None:
        if due := self._let_go():
            await sharing.share(due.address)

    def on_show_own_seats(self) -> None:
        self._typed_names, self._name_faults = {}, {}
        self._dismiss_welcome()
        self.app.open_sheet(lambda: own_seats_sheet(self.match, self._typed_names, self._name_faults))

    def on_rename(self, seat: int, typed: str) -> None:
        self._typed_names[seat], self._name_faults[seat] = typed, ""
        try:
            sending.rename(self.match, seat, typed)
        except GameError as error:
            self._name_faults[seat] = str(error)

    def on_leave_order(self, seat: int, order: str) -> None:
        sending.give_order(self.match, seat, order)

    def _above_result(self) -> Child:
        due = self._link_due()
        return handover.result_panel(due) if due else None

    def _menu_items(self) -> list[Child]:
        own = [
            button("Name and standing order", do(LinkActions.on_show_own_seats), symbol="person"),
            link("Open a link", "turn", symbol="import"),
        ]
        return super()._menu_items() if self.match.game.over else [*own, *super()._menu_items()]

    def _after_press(self, events: Sequence[Event]) -> None:
        self._dismiss_welcome()
        super()._after_press(events)

    def _dismiss_welcome(self) -> None:
        notice = self.app.notice
        if notice and notice.offer and notice.offer[1].calls(LinkActions.on_show_own_seats):
            self.app.on_dismiss()

    def _let_go(self) -> Handover | None:
        if due := self._link_due():
            sending.let_go(self.match)
            self._handover_at = self.match.revision  # the link is still the same
            self._save()  # now, since the page may be put to sleep behind the share sheet
        return due

    def _link_due(self) -> Handover | None:
        if self._handover_at != self.match.revision:
            to = sending.addressees(self.match)
            self._handover, self._handover_at = self._written(to) if to else None, self.match.revision
        return self._handover

    def _written(self, to: list[int]) -> Handover:
        try:
            code = sending.turn_link(self.match, self._summary.pace).code
        except GameError as error:
            return Handover(self.match, to, "", trouble=str(error))
        return Handover(self.match, to, f"{page_address()}#/turn/{code}")
