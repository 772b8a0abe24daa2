"""The browser's history. A screen is an entry, and so is an open sheet, so that Back closes it.

Each entry's state is how many entries back the screen before it lies, or 0 if the player came from outside.
"""

from collections.abc import Callable
from typing import Any

import js

from ..kit.browser import listen, page_address


class Navigation:
    def __init__(self, on_move: Callable[[], None]) -> None:
        self._on_move = on_move
        self._closing_sheet = False
        self._returning = False
        self._waiting: list[Callable[[], None]] = []
        self._in_sheet = False
        self._mark(0)
        listen(js.window, "popstate", self._moved)

    @property
    def route(self) -> str:
        return str(js.location.hash).removeprefix("#").strip("/")

    @property
    def can_return(self) -> bool:
        """Whether the player came from another of our screens."""
        return _steps_back() > 0

    def go(self, route: str, *, replace: bool = False) -> None:
        def write() -> None:
            change = js.history.replaceState if replace or self._in_sheet else js.history.pushState
            steps = _steps_back() if replace else 1
            change(steps, "", f"{page_address()}#/{route}" if route else page_address())
            self._in_sheet = self._returning = False

        self._when_still(write)

    def return_to_last_screen(self) -> None:
        def write() -> None:
            if not self._returning:  # a second press might leave the site
                self._returning = True
                js.history.go(-_steps_back())

        self._when_still(write)

    def enter_sheet(self) -> None:
        def write() -> None:
            if not self._in_sheet:
                js.history.pushState(_steps_back() and _steps_back() + 1, "")
                self._in_sheet = True

        self._when_still(write)

    def leave_sheet(self) -> None:
        def write() -> None:
            if self._in_sheet:
                self._in_sheet, self._closing_sheet = False, True
                js.history.back()

        self._when_still(write)

    def _when_still(self, change: Callable[[], None]) -> None:
        # history.back() takes effect later, and would undo an entry added in the meantime.
        if self._closing_sheet:
            self._waiting.append(change)
        else:
            change()

    def _mark(self, steps: int) -> None:
        """For an entry that the browser made itself."""
        if not isinstance(js.history.state, int):
            js.history.replaceState(steps, "")

    def _moved(self, _: Any) -> None:
        self._returning = False
        self._mark(1 if js.history.state != "" else 0)  # an earlier release left "" in its entries
        if self._closing_sheet:
            self._closing_sheet = False
            waiting, self._waiting = self._waiting, []
            for change in waiting:
                self._when_still(change)
        else:
            self._in_sheet = False
            self._on_move()


def _steps_back() -> int:
    state = js.history.state
    return state if isinstance(state, int) else 0
