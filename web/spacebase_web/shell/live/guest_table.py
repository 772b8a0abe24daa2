"""A guest's table, which draws the views that the host sends, and its result."""

from typing import Any

from spacebase_core.match import Match

from ...kit.actions import do
from ...kit.browser import Timer
from ...kit.markup import Node, el
from ...kit.widgets import button, link
from ..frames import question_bar
from ..overlays import Sheet
from ..screens.play import Play
from ..screens.seat import SeatScreen
from ..storage.summaries import Summary
from .guest_state import GuestState
from .parts import absences, live_table, place_row


class GuestTable(SeatScreen):
    def __init__(self, visit: GuestState) -> None:
        super().__init__(visit.app, visit.guest)
        self._visit, self._guest = visit, visit.guest
        self._result_timer = Timer(lambda: self.app.run(visit.on_show_result))
        self._is_readdressed = self._has_ended = False

    def view(self) -> Node:
        is_connected = self._visit.channel.state == "open"
        is_called = self._visit.call.is_on and is_connected
        self.title = "Your turn" if is_called else ""
        away = is_connected and absences(self._guest.places)
        return live_table(super().view(), away and el("p", away, role="status"), is_called=is_called)

    def footer(self) -> Node | None:
        visit, seen = self._visit, self.device.view
        if seen.over or (visit.channel.state == "open" and not visit.trouble):
            return None
        again = link(
            "Scan a new invitation", "join", symbol="camera", kind="primary" if visit.trouble else ""
        )
        if visit.trouble:
            cause = visit.trouble if self._guest.status == "closed" else "The connection to the host is gone."
            advice = "Your seat is kept. To get back into it, ask the host to press “Invite again”."
            return question_bar(seen, None, "Not connected", el("p", cause, " ", advice, role="alert"), again)
        advice = "The host does not answer. Keep the game on show on both devices, on the same network."
        return question_bar(seen, None, "Reconnecting…", el("p", advice, role="status"), again)

    def drawn(self) -> None:
        if self._has_left:
            return
        super().drawn()
        if not self._is_readdressed:
            self._is_readdressed = True
            self.app.readdress(f"join/{GuestState.SEATED}")
        has_ended = self._visit.result is not None and not self.table.is_busy
        if has_ended and not self._has_ended:
            self._result_timer.start(self.pace_ms * 1.5)  # time to see the last move
        self._has_ended = has_ended

    def leave(self) -> None:
        if not self._has_left:
            self._result_timer.dispose()
            self._visit.left(self)
        super().leave()

    def on_undo(self) -> None:
        if obstacle := self.device.view.undo_obstacle:
            self.app.tell(obstacle)
        else:
            self.device.undo()

    def on_set(self, name: str, value: object) -> None:
        self.app.on_set(name, value)
        self.device.reconsider()

    def on_show_menu(self) -> None:
        items = [
            button("Devices and name", do(GuestTable.on_show_devices), symbol="devices"),
            button("Leave the table", do(GuestState.on_ask_to_leave), symbol="close"),
        ]
        self.app.open_sheet(lambda: self._menu_with(items, ""))

    def on_show_devices(self) -> None:
        self.app.open_sheet(self._devices)

    def _devices(self) -> Sheet:
        places = el("ul.places", map(place_row, self._guest.places))
        return Sheet("Devices", [places, el("div.lobby", self._visit.name_field())])


class GuestResult(Play):
    """The finished game, as it is saved on this device."""

    def __init__(self, visit: GuestState, record: Match[Any], summary: Summary) -> None:
        super().__init__(visit.app, record, summary)
        self._visit = visit
        self._is_readdressed = False

    def view(self) -> Node:
        note = el("p", "If the host presses Rematch, you keep your seat.")
        return live_table(super().view(), None if self._visit.channel.is_over else note, is_called=False)

    def drawn(self) -> None:
        super().drawn()
        if not (self._is_readdressed or self._has_left):
            self._is_readdressed = True
            self.app.readdress(f"play/{self._summary.id}")

    def leave(self) -> None:
        self._visit.left(self)
        super().leave()
