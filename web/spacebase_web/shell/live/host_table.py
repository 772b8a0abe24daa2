"""The host's table of a live game. It begins as a lobby, and plays on while other screens are on show."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import js

from spacebase_core import Event, GameError
from spacebase_core.match import Match
from spacebase_core.match.live.host import Host
from spacebase_core.match.memory import Memory
from spacebase_core.table.seating import GUEST, LINK, isolated

from ...kit.actions import Controller, do
from ...kit.browser import release
from ...kit.markup import Child, Node
from ...kit.widgets import button
from ..app import App, LiveGame, Screen
from ..overlays import Sheet
from ..screens.play import Play
from ..storage.summaries import Summary
from ..wire.channel import Channel
from ..work.slicer import Slicer
from . import qr
from .inviting import Inviting
from .parts import leaving_sheet, live_table, reminder_bar
from .presence import TurnCall, WakeLock
from .switchboard import Switchboard

LONGEST_WAIT_TO_DRAW_MS = 60


async def open_table(app: App, match: Match[Any], summary: Summary) -> Screen:
    await qr.prepare()
    earlier, channels = app.live, {}
    if isinstance(earlier, HostTable) and earlier.save_id == summary.id:
        if earlier.is_up_to(summary):
            return earlier
        channels = earlier.pass_on()
    elif match.game.over:
        return Play(app, match, summary)
    elif earlier:
        earlier.give_way()
    table = HostTable(app, match, summary)
    await table.open(channels)
    return table


class HostTable(Play, LiveGame):
    def __init__(self, app: App, match: Match[Any], summary: Summary) -> None:
        super().__init__(app, match, summary)
        self.save_id = summary.id
        self._host = Host(match, release())
        self.board = Switchboard(self._host, app.settings, self._changed, self._heard)
        self._inviting = Inviting(app, self.board)
        self._call, self._wake_lock = TurnCall(app.settings), WakeLock()
        self._places, self._revision = self._host.places, match.revision  # as last drawn
        self._publisher = Slicer()
        self._told: object = None  # above another screen
        self._was_lobby = not self._host.has_begun

    @property
    def is_paused(self) -> bool:
        has_lock = self.app.tab_locks.held == self._summary.id
        return not (self._host.has_begun and self._is_attended and has_lock)

    @property
    def _is_attended(self) -> bool:
        return self.app.screen is self or self.board.has_guests

    def is_up_to(self, stored: Summary) -> bool:
        """It is not if that is its rematch, or if another tab played on while this page slept."""
        return stored.id == self._summary.id and stored.updated <= self._summary.updated

    async def open(self, channels: Mapping[int, Channel]) -> None:
        self.app.live, self.app.store.on_written = self, self._written
        await self.board.open(channels)

    def view(self) -> Node:
        if not self._host.has_begun:
            self._save()
            self.name, self.title = "lobby", "Invite the players"
            by_links = button("Play by turn links instead", do(HostTable.on_play_by_links))
            return self._inviting.lobby(self.title, by_links if self.match.seating.people else None)
        table = super().view()
        if self.name == "result":
            return table
        self._call.notice(self.device.view)
        self.title = "Your turn" if self._call.is_on else ""
        invite = button("Invite again", do(HostTable.on_show_devices))
        strip = self._inviting.strip(invite, with_field=self.app.sheet != self._devices)
        return live_table(table, strip, is_called=self._call.is_on)

    def helpers(self) -> Sequence[Controller]:
        return (*super().helpers(), *self._inviting.helpers)

    def drawn(self) -> None:
        self._told = None
        if self._host.has_begun:
            if self._was_lobby:
                self._was_lobby = False
                js.scrollTo(0, 0)
            super().drawn()
        self._keep_up()

    def reminder(self) -> Node | None:
        if self.app.screen is self or self.match.game.over:
            return None
        text = "Your live game goes on." if self.board.has_guests else "Your table waits for its guests."
        end = ("Close the table", do(HostTable.on_ask_to_close))
        return reminder_bar(text, f"play/{self.save_id}", end, is_called=self._call.is_on)

    def leave(self) -> None:
        self._inviting.scanner.stop()
        if not self.board.has_guests:
            self._wake_lock.hold(False)
        if self.match.game.over and not self.board.has_guests:
            self._close()

    def give_way(self) -> None:
        if self.board.has_guests and not self.match.game.over:
            raise GameError("Your guests are at a live table in this tab. Go back to it, or close it first.")
        self._close()

    def lock_lost(self) -> None:
        self._close()
        if self.app.screen is self:
            super().lock_lost()

    def pass_on(self) -> dict[int, Channel]:
        """End this table, and return its guests' channels."""
        if self._has_left:
            return {}
        self._save()
        channels = self.board.detach()
        self._inviting.scanner.stop()
        self._wake_lock.hold(False)
        self._publisher.dispose()
        self.app.live = self.app.store.on_written = None
        super().leave()
        return channels

    def on_show_devices(self) -> None:
        self._inviting.turn_to_the_first_absent()
        self.app.open_sheet(self._devices)

    def on_ask_to_close(self) -> None:
        text = "The game stays saved here. To play on later, each guest scans a new invitation."
        self.app.open_sheet(lambda: leaving_sheet("Close the table", text, do(HostTable.on_close_table)))

    async def on_close_table(self) -> None:
        self._close()
        self.app.on_close_sheet()
        if self.app.screen is self:
            await self.app.on_go("")

    async def on_play_by_links(self) -> None:
        game, seating = self.match.game, self.match.seating
        by_links = seating._replace(players=tuple(LINK if it == GUEST else it for it in seating.players))
        by_links.check_devices()
        self._close()
        game.seating = by_links
        self.app.save(Match(game, Memory(hints=self.match.memory.hints)), self._summary)
        await self.app.on_go(f"play/{self.save_id}", True)

    async def on_rematch(self) -> None:
        route = self._deal_again()
        self.save_id = route.removeprefix("play/")  # so that the new table takes over the guests
        await self.app.on_go(route)

    def _close(self) -> None:
        for channel in self.pass_on().values():
            channel.close()

    def _heard(self, events: list[Event]) -> None:
        if events:
            self._after_press(events)
        if (self._places, self._revision) == (
            self._host.places,
            self.match.revision,
        ) and not self.match.fault:
            self._publish()
        else:
            # The guests are told first, so that every screen draws at the same time.
            self._save()
            self._draw_timer.start(LONGEST_WAIT_TO_DRAW_MS if self.app.store.is_writing else 0)

    def _written(self) -> None:
        self._publish()
        if self._revision != self.match.revision:
            self._changed()

    def _changed(self) -> None:
        self._draw_timer.start(0)

    def _redraw(self) -> None:
        if self.app.screen is self:
            self.app.draw()
            return
        self._save()
        if self._host.has_begun:
            self._call.notice(self.device.view)
        self._plan_next_move()
        self._keep_up()
        # Drawing some other screen at every move would keep the guests waiting.
        news = self._call.is_on, self.board.has_guests, self.match.game.over, self.app.notice
        if news != self._told:
            self._told = news
            self.app.draw()

    def _keep_up(self) -> None:
        places, before = self._host.places, self._places
        self._places, self._revision = places, self.match.revision
        self._publish()
        come = [now for now, was in zip(places, before, strict=True) if was.status != "here" == now.status]
        if come:
            self.app.renderer.say(f"{isolated(place.name)} is connected." for place in come)
            if self.app.sheet == self._devices and not self._inviting.still_to_come:
                self.app.on_close_sheet()
                self._changed()
        self._wake_lock.hold(self._is_attended and not (self.match.game.over or self._has_left))

    @property
    def _is_handing_on(self) -> bool:
        return super()._is_handing_on or self._publisher.is_at_work

    def _publish(self) -> None:
        self._publisher.start(self._publishing())
        self._publisher.hurry()

    def _publishing(self) -> Iterator[None]:
        """No guest may see a move that would be lost if this tab died now."""
        seats = self._host.publishing()
        while self._saved == self.match.revision and not self.app.store.is_writing:
            if next(seats, None) is None:
                return
            yield

    def _menu_items(self) -> list[Child]:
        return [
            button("Devices", do(HostTable.on_show_devices), symbol="devices"),
            button("Close the table", do(HostTable.on_ask_to_close), symbol="close"),
            *super()._menu_items(),
        ]

    def _devices(self) -> Sheet:
        return Sheet("Devices", self._inviting.sheet_content())
