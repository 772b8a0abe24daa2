"""The browser's history. A screen is an entry, and so is an open sheet, so that Back closes it."""

from collections.abc import Callable
from typing import Any

import js

from ..kit.browser import listen, page_address

SHEET = "sheet"


class Navigation:
    def __init__(self, on_move: Callable[[], None]) -> None:
        self._on_move = on_move
        self._going_back = False
        self._waiting: list[Callable[[], None]] = []
        self._in_sheet = False
        if js.history.state == SHEET:  # reloaded with a sheet open
            js.history.replaceState("", "")
        listen(js.window, "popstate", self._moved)

    @property
    def route(self) -> str:
        return str(js.location.hash).removeprefix("#").strip("/")

    def go(self, route: str, *, replace: bool = False) -> None:
        def write() -> None:
            change = js.history.replaceState if replace or self._in_sheet else js.history.pushState
            change("", "", f"{page_address()}#/{route}" if route else page_address())
            self._in_sheet = False

        self._when_still(write)

    def enter_sheet(self) -> None:
        def write() -> None:
            if not self._in_sheet:
                js.history.pushState(SHEET, "")
                self._in_sheet = True

        self._when_still(write)

    def leave_sheet(self) -> None:
        def write() -> None:
            if self._in_sheet:
                self._in_sheet, self._going_back = False, True
                js.history.back()

        self._when_still(write)

    def _when_still(self, change: Callable[[], None]) -> None:
        # history.back() takes effect later, and would undo an entry added in the meantime.
        if self._going_back:
            self._waiting.append(change)
        else:
            change()

    def _moved(self, _: Any) -> None:
        if self._going_back:
            self._going_back = False
            waiting, self._waiting = self._waiting, []
            for change in waiting:
                self._when_still(change)
        else:
            self._in_sheet = False
            self._on_move()
