"""Only one tab plays a game at a time. The browser frees a tab's claim when the tab closes or dies."""

import asyncio
from collections.abc import Callable
from typing import Any

import js
from pyodide.ffi import JsException, create_proxy

from ..kit.browser import plain, site_address

PATIENCE_MS = 400
"""A tab that has just been reloaded or closed may take a moment to let go."""


class Claims:
    def __init__(self, on_lost: Callable[[], None]) -> None:
        self._on_lost = on_lost
        self._save_id = ""
        self._hold: asyncio.Future[None] | None = None  # the lock lasts until this is done
        self._watcher: asyncio.Task[None] | None = None

    async def claim(self, save_id: str, *, take_over: bool = False) -> bool:
        """Whether this tab may now play the game. It gives up any claim that it had."""
        self.release(self._save_id)
        self._save_id = save_id
        if not hasattr(js.navigator, "locks"):  # plain HTTP has none
            return True
        loop = asyncio.get_running_loop()
        granted: asyncio.Future[bool] = loop.create_future()
        self._hold = loop.create_future()
        options = {"steal": True} if take_over else {"signal": js.AbortSignal.timeout(PATIENCE_MS)}
        name = f"spacebase {site_address()} {save_id}"
        self._watcher = asyncio.ensure_future(self._keep(name, options, granted, self._hold))
        return await granted

    def release(self, save_id: str) -> None:
        """A screen that was overtaken while it loaded must not free its successor's game."""
        if save_id == self._save_id and self._hold and not self._hold.done():
            self._hold.set_result(None)

    async def _keep(
        self, name: str, options: dict[str, Any], granted: asyncio.Future[bool], hold: asyncio.Future[None]
    ) -> None:
        async def hold_lock(_: Any) -> None:
            granted.set_result(True)
            await hold

        holder = create_proxy(hold_lock)
        try:
            await js.navigator.locks.request(name, plain(options), holder)
        except JsException as error:
            if not granted.done():
                # A browser that blocks storage refuses locks too; then there is nothing to overwrite.
                granted.set_result(error.name not in ("TimeoutError", "AbortError"))
            elif not hold.done():
                hold.set_result(None)
                self._on_lost()
        finally:
            holder.destroy()
