"""Work with a browser's connections that nobody waits for."""

import asyncio
from collections.abc import Coroutine
from contextlib import suppress
from typing import Any

from pyodide.ffi import JsException

from spacebase_core import GameError


class Errands:
    def __init__(self) -> None:
        self._tasks: set[asyncio.Task[None]] = set()

    def start(self, errand: Coroutine[Any, Any, object]) -> None:
        task = asyncio.ensure_future(_attempt(errand))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        task.add_done_callback(lambda _: errand.close())  # in case it was cancelled before it began

    def cancel(self) -> None:
        """A closed connection never keeps its promises, so an errand would wait on one for ever."""
        for task in self._tasks:
            task.cancel()


async def _attempt(errand: Coroutine[Any, Any, object]) -> None:
    with suppress(JsException, GameError):  # a connection that cannot be made simply never opens
        await errand
