"""A guest's stay at a host's table, from the reply to the result. Other screens do not end it."""

from spacebase_core import GameError
from spacebase_core.match.live.guest import Guest
from spacebase_core.table import chance

from ...kit.actions import do
from ...kit.browser import release
from ...kit.markup import Node
from ..app import App, Screen
from ..storage.summaries import Summary
from ..wire.pairing import Reply
from ..work.slicer import SteadyTimer
from .guest_lobby import GuestLobby
from .guest_state import GuestState
from .guest_table import GuestResult, GuestTable
from .parts import leaving_sheet, reminder_bar
from .presence import WakeLock


class Visit(GuestState):
    def __init__(self, app: App, code: str, reply: Reply) -> None:
        super().__init__(app, reply, Guest(release(), app.settings["name"], app.settings.preferences))
        self.code = code
        self._wake_lock = WakeLock()
        self._wake_lock.hold(True)
        self._timer = SteadyTimer(lambda: app.run(self._follow))
        self._shown: object = None  # what the screen on show was made for
        reply.channel.on_change, reply.channel.on_message = self._changed, self._heard

    def screen(self) -> Screen:
        self._shown = self._stage
        if self.result and self.shows_result:
            self.on_show = GuestResult(self, *self.result)
        else:
            self.on_show = GuestTable(self) if self.has_played else GuestLobby(self)
        return self.on_show

    def reminder(self) -> Node | None:
        if self.on_show or self.result or self.channel.is_over:
            return None
        text = "Your live game goes on." if self.was_connected else "Your reply waits for the host."
        end = ("Leave the table", do(Visit.on_ask_to_leave))
        return reminder_bar(text, f"join/{self.SEATED}", end, is_called=self.call.is_on)

    def give_way(self) -> None:
        if self.channel.state == "open" and not self.result:
            raise GameError("You are a guest at a live table in this tab. Go back to it, or leave it first.")
        self.end()

    def end(self) -> None:
        if self.app.live is self:
            self.app.live = None
            self.channel.close()
            self._wake_lock.hold(False)
            self._timer.dispose()

    def on_ask_to_leave(self) -> None:
        text = "The host keeps your seat. To come back to it, you scan a new invitation."
        self.app.open_sheet(lambda: leaving_sheet("Leave the table", text, do(Visit.on_leave_table)))

    async def on_leave_table(self) -> None:
        self.end()
        self.app.on_close_sheet()
        if self.on_show:
            await self.app.on_go("", True)

    def on_show_result(self) -> None:
        self.shows_result = self.result is not None
        self._follow()

    @property
    def _stage(self) -> object:
        return self.guest, self.has_played, self.shows_result

    def _changed(self) -> None:
        if self.channel.state == "open":
            self.was_connected = True
            self.guest.connect(self.channel.send)
        else:
            self.guest.disconnect()
        self._timer.start(0)

    def _heard(self, text: str) -> None:
        self.guest.receive(text)
        if self.guest.status == "playing":
            self.has_played = True
            self._keep_result()
        elif self.guest.status == "closed" and self.result:
            self._stay_for_a_rematch()
        self._timer.start(0)  # several messages may have come at once, and only the last need be drawn

    def _keep_result(self) -> None:
        if not self.guest.view.over:
            self.result, self.shows_result = None, False
        elif self.result is None and (record := self.guest.record):
            # The same each time that this seat sees the game end, and never that of a game played here.
            save_id = f"guest{chance.draw(self.guest.view.viewer, ascii(record.id)):x}"
            self.result = record, self.app.save(record, Summary.blank(save_id))
            self.shows_result = not self.on_show
            self.app.store.ask_to_last()

    def _stay_for_a_rematch(self) -> None:
        """If there is one, the host answers on the same channel. Until then the result stays on show."""
        self.guest = Guest(release(), self.app.settings["name"], self.app.settings.preferences)
        self.has_played, self.shows_result = False, True
        self.guest.connect(self.channel.send)

    def _follow(self) -> None:
        """Put up the screen for the stage that the game has reached."""
        if self.guest.status == "waiting":
            self.result, self.shows_result = None, False
        if self.has_played:
            self.call.notice(self.guest.view)
        self._wake_lock.hold(not (self.result or self.channel.is_over))
        is_still_result = self.shows_result and isinstance(self.on_show, GuestResult)
        if self.on_show and self._shown != self._stage and not is_still_result:
            self.on_show.leave()
            self.app.on_close_sheet()
            self.app.show(self.screen())
