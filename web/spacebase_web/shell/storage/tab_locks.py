"""Only one tab plays a game at a time. The browser frees a tab's lock when the tab closes or dies."""

import asyncio
from collections.abc import Callable
from typing import Any

import js
from pyodide.ffi import JsException, create_proxy

from ...kit.browser import plain, site_address


class TabLocks:
    def __init__(self, on_lost: Callable[[], None]) -> None:
        self.held = ""  # the id of the game that this tab may play
        self._on_lost = on_lost
        self._unlock: Any = None
        self._keeping: asyncio.Task[None] | None = None  # ends once the browser has the lock back
        self._one_at_a_time = asyncio.Lock()

    async def acquire(self, save_id: str, *, take_over: bool = False) -> bool:
        """Whether this tab may now play the game. It gives up any lock that it had."""
        async with self._one_at_a_time:
            self.release(self.held)
            if self._keeping:
                await self._keeping
            if not hasattr(js.navigator, "locks"):  # plain HTTP has none
                self.held = save_id
                return True
            granted: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
            self._keeping = asyncio.ensure_future(self._keep(save_id, take_over, granted))
            return await granted

    def release(self, save_id: str) -> None:
        """A screen that was overtaken while it loaded must not free its successor's game."""
        if save_id == self.held:
            unlock, self._unlock, self.held = self._unlock, None, ""
            if unlock:
                unlock()

    async def _keep(self, save_id: str, take_over: bool, granted: asyncio.Future[bool]) -> None:
        def note(unlock: Any, _: Any) -> None:
            self._unlock = unlock

        def hold(lock: Any) -> Any:
            granted.set_result(bool(lock))
            if not lock:
                return None
            self.held = save_id
            return js.Promise.new(note)  # the browser's own, which settles even as the page goes to sleep

        holder = create_proxy(hold)
        options = plain({"steal" if take_over else "ifAvailable": True})
        try:
            await js.navigator.locks.request(f"spacebase {site_address()} {save_id}", options, holder)
        except JsException:
            if not granted.done():
                # A browser that blocks storage refuses locks too; then there is nothing to overwrite.
                self.held = save_id
                granted.set_result(True)
            elif self.held == save_id:
                self.release(save_id)
                self._on_lost()
        finally:
            holder.destroy()
