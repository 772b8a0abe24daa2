"""The screen at #/turn: it opens the link in the address, or one that is pasted."""

import asyncio
from collections.abc import Sequence
from typing import Any, cast

from spacebase_core import GameError
from spacebase_core.match import Match
from spacebase_core.match.links import sending
from spacebase_core.match.links.playback import Playback
from spacebase_core.match.links.receiving import Arrival, receive
from spacebase_core.match.links.refusals import LinkError, Reason
from spacebase_core.match.links.turn_link import TurnLink, read_code
from spacebase_core.table.story import joined

from ...kit.actions import Controller, do
from ...kit.browser import now
from ...kit.markup import Node, el
from ..app import App, Screen
from ..frames import page
from ..live.updating import Updating
from ..pasting import Pasting
from ..settings_values import DEFAULTS, PACES
from ..storage.database import BLOCKED, StorageError
from ..storage.summaries import Summary
from ..work.slicer import SLICE_MS
from .actions import LinkActions
from .catching_up import CatchingUp
from .table import LinkTable

OF_RELEASES: tuple[Reason, ...] = ("newer release", "other rules")


async def open_screen(app: App, code: str = "") -> Screen:
    return Opening(app, code)


class Opening(Screen):
    name = "turn"
    title = "Open a link"

    def __init__(self, app: App, code: str) -> None:
        super().__init__(app)
        self._code = code  # until the work on it begins
        self._is_working = bool(code)
        self._has_left = False
        self._refusal = ""
        self._may_need_update = False
        self._pasting, self._updating = Pasting(app), Updating(app)

    def view(self) -> Node:
        if self._is_working:
            return page("Opening the link", el("section.panel", el("p", "Playing its moves…", role="status")))
        return page(
            "This link did not open" if self._refusal else self.title,
            el(
                "section.panel",
                el("p.nudge", self._refusal, role="alert")
                if self._refusal
                else el("p", "Paste the link that a friend has sent you, or their whole message."),
                self._updating.view("The sender’s", "open the link again")
                if self._may_need_update
                else self._pasting.view(),
            ),
        )

    def helpers(self) -> Sequence[Controller]:
        return self._pasting, self._updating

    def drawn(self) -> None:
        code, self._code = self._code, ""
        if code:
            self.app.run(self._open_or_refuse, code)

    def leave(self) -> None:
        self._has_left = True

    async def _open_or_refuse(self, code: str) -> None:
        try:
            await self._open(read_code(code))
        except GameError as error:
            self._refusal = str(error)
            self._may_need_update = isinstance(error, LinkError) and error.reason in OF_RELEASES
        finally:
            self._is_working = False
            # An update reloads the page, which then tries the link in its address again.
            if self.app.screen is self and not (self._has_left or self._may_need_update):
                self.app.readdress("turn")

    async def _open(self, link: TurnLink) -> None:
        app = self.app
        text = await self._stored(link.id)
        summary = None if text is None else await app.store.summary_of(link.id)
        saved = await app.transfers.saved_match(link.id, summary) if summary else None
        try:
            arrival = await self._received(link, saved)
        except LinkError as error:
            if not saved or error.reason in (*OF_RELEASES, "other game") or self._has_left:
                raise
            await app.on_go(f"play/{link.id}", replace=True)
            app.tell(str(error), is_error=True)
            return
        if arrival is None:
            return
        if app.live and app.live.save_id:  # a tab holds one game's lock at a time
            app.live.give_way()
        # A messenger opens each link in a new tab. The last one only waits, so it has nothing to lose.
        await app.tab_locks.acquire(link.id, take_over=True)
        is_unchanged = await self._stored(link.id) == text
        if is_unchanged and not self._has_left:
            self._sit_down(arrival, summary or self._first_summary(link))
            return
        app.tab_locks.release(link.id)
        if not self._has_left:
            await self._open(link)

    async def _stored(self, save_id: str) -> str | None:
        """A browser that blocks storage has no game to overwrite. One that only fails just now may have."""
        try:
            return await self.app.store.text_of(save_id)
        except StorageError as error:
            if error.cause != BLOCKED:
                raise
        return None

    async def _received(self, link: TurnLink, saved: Match[Any] | None) -> Arrival | None:
        """None if the player has gone elsewhere meanwhile."""
        steps, deadline = receive(link, saved, self.app.settings.preferences), now() + SLICE_MS
        while not self._has_left:
            try:
                next(steps)
            except StopIteration as end:
                return cast("Arrival", end.value)
            if now() > deadline:
                await asyncio.sleep(0)  # lets the page answer presses
                deadline = now() + SLICE_MS
        return None

    def _first_summary(self, link: TurnLink) -> Summary:
        self.app.store.ask_to_last()
        return Summary.blank(link.id)._replace(pace=link.pace if link.pace in PACES else "")

    def _sit_down(self, arrival: Arrival, summary: Summary) -> None:
        app, match = self.app, arrival.match
        if arrival.is_newcomer and app.settings["name"] != DEFAULTS["name"]:
            sending.suggest_name(match, app.settings["name"])
        summary = app.save(match, summary)
        app.readdress(f"play/{summary.id}")

        def show_table() -> None:
            if arrival.is_newcomer and not match.game.over:
                names = joined([match.seating.shown_names[seat] for seat in match.seating.people])
                app.tell(f"You play as {names}.", offer=("Change name", do(LinkActions.on_show_own_seats)))
            app.show(LinkTable(app, match, summary))

        pace_ms = PACES[summary.pace or app.settings["pace"]]
        if pace_ms and arrival.seen < match.game.move_count:
            app.show(CatchingUp(app, Playback(match, arrival.seen), pace_ms, show_table))
        else:
            show_table()
