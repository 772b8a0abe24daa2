"""Keeping a device in the game: its screen awake, and its player's attention."""

import asyncio
from contextlib import suppress
from typing import Any

import js
from pyodide.ffi import JsException, create_proxy

from spacebase_core.match import SeatView

from ...kit import sound
from ...kit.browser import plain
from ..settings import Settings

BUZZ_MS = [90, 60, 90]
_CHANCES = ("visibilitychange", "click")  # Safari may grant a wake lock only during a press


class WakeLock:
    """The browser lets go of it whenever the page is hidden, so it is taken again on each return."""

    def __init__(self) -> None:
        self._is_wanted = False
        self._lock: Any = None
        self._taking: asyncio.Task[None] | None = None
        self._on_return: Any = None

    def hold(self, is_wanted: bool) -> None:
        if is_wanted == self._is_wanted:
            return
        self._is_wanted = is_wanted
        if is_wanted:
            self._on_return = create_proxy(lambda _: self._follow())
            for kind in _CHANCES:
                js.document.addEventListener(kind, self._on_return)
        else:
            for kind in _CHANCES:
                js.document.removeEventListener(kind, self._on_return)
            self._on_return.destroy()
        self._follow()

    def _follow(self) -> None:
        is_held = self._lock and not self._lock.released
        if is_held and not self._is_wanted:
            lock, self._lock = self._lock, None
            lock.release()
        elif self._is_wanted and not (is_held or self._taking or js.document.hidden):
            self._taking = asyncio.ensure_future(self._take())

    async def _take(self) -> None:
        with suppress(JsException, AttributeError):  # an older Firefox has none, and a low battery refuses
            self._lock = await js.navigator.wakeLock.request("screen")
        self._taking = None
        if not self._is_wanted:
            self._follow()


class TurnCall:
    """Calls the player when a question comes after a wait for others, and not at each step of their turn."""

    def __init__(self, settings: Settings) -> None:
        self.is_on = False
        self._settings = settings

    def notice(self, seen: SeatView[Any]) -> None:
        decision = seen.game.decision
        if seen.asking and not self.is_on:
            self.is_on = True
            self._call()
        elif not seen.asking and not (decision and decision.seat == seen.viewer):
            self.is_on = False

    def _call(self) -> None:
        # Before the first press, a browser allows neither.
        if getattr(getattr(js.navigator, "userActivation", None), "hasBeenActive", True):
            if hasattr(js.navigator, "vibrate"):
                js.navigator.vibrate(plain(BUZZ_MS))
            if self._settings["sound"]:
                sound.play("turn")
