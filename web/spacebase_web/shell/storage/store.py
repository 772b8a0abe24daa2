"""The saved games, tied to the page: other tabs, the page's end, `data-saved`, and the browser's eviction."""

from collections.abc import Callable
from contextlib import suppress

import js
from pyodide.ffi import JsException

from ...kit.browser import listen, site_address
from .database import FULL, Database, StorageError, patiently
from .rescue import Rescue
from .saved_games import SavedGames


class Store(SavedGames):
    def __init__(self, on_problem: Callable[[], None], in_play: Callable[[], str]) -> None:
        address = site_address()
        self.on_written: Callable[[], None] | None = None  # called when a write has ended, well or badly
        super().__init__(Database(address, self.connection_lost), Rescue(address), on_problem, in_play)
        self._other_tabs = js.BroadcastChannel.new(f"spacebase {address}")
        listen(self._other_tabs, "message", lambda _: self.outdate())
        listen(js.window, "pageshow", lambda _: self.outdate())  # a sleeping page hears no messages
        listen(js.window, "pagehide", lambda _: self.rescue_unstored())
        listen(js.document, "visibilitychange", lambda _: self.rescue_unstored())  # a phone may end it unseen

    async def is_lasting(self) -> bool:
        """Whether the browser has promised not to clear the games to make room."""
        with suppress(JsException, AttributeError, StorageError):
            return bool(await patiently(js.navigator.storage.persisted(), ticks=2))
        return False

    def ask_to_last(self) -> None:
        with suppress(JsException, AttributeError):
            js.navigator.storage.persist().catch(js.Boolean)  # a refusal is no error

    def _stored(self) -> None:
        self._other_tabs.postMessage("changed")
        super()._stored()
        if self.on_written:
            self.on_written()

    def _problem_changed(self) -> None:
        if self.problem == FULL:
            js.dispatchEvent(js.Event.new("spacebase:storage-full"))  # boot.js makes room if it can
        super()._problem_changed()
        if self.on_written:
            self.on_written()

    def _show_state(self) -> None:
        js.document.body.dataset.saved = "true" if self.is_all_stored else "false"
