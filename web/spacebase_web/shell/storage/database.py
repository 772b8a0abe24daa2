"""IndexedDB in Python's terms. A connection that fails or falls silent is dropped, and opened again."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any

import js
from pyodide.ffi import JsException, create_proxy

from spacebase_core import GameError

from ...kit.browser import call_with_text, plain

NAME_PREFIX = "spacebase "  # then the folder's address
SAVES, SUMMARIES = "saves", "summaries"
FULL = "the browser's storage is full"
BLOCKED = "the browser's storage is blocked or unavailable"
LOST = "the browser's storage has stopped working"
SILENT = "the browser's storage is not answering"
TICK_SECONDS = 0.5
FEWEST_TICKS, MOST_TICKS = 10, 80


class StorageError(GameError):
    def __init__(self, cause: str) -> None:
        super().__init__(f"Saved games cannot be reached just now: {cause}.")
        self.cause = cause


class Database:
    """One folder's games. Without `on_lost` it is only a visit, which creates nothing."""

    def __init__(self, address: str, on_lost: Callable[[], None] | None = None) -> None:
        self._name = NAME_PREFIX + address
        self._on_lost = on_lost
        self._connection: Any = None
        self._frame: Any = None  # whose document holds the connection, if the page's own cannot
        self._opening: asyncio.Task[None] | None = None
        self._ticks = FEWEST_TICKS
        self._stores = plain([SAVES, SUMMARIES])
        self._on_upgrade = create_proxy(self._create)
        self._on_late = create_proxy(lambda event: event.target.result.close())
        self._on_close = create_proxy(lambda event: self._drop(event.target))

    async def listing(self) -> tuple[list[str], list[str]]:
        """The id of every save, and the text of every summary."""
        ids, summaries = await self._read(
            lambda store: [store(SAVES).getAllKeys(), store(SUMMARIES).getAll()]
        )
        return _texts(ids), _texts(summaries)

    async def get(self, name: str, save_id: str) -> str | None:
        (value,) = await self._read(lambda store: [store(name).get(save_id)])
        return value if isinstance(value, str) else None

    def write(self, save_id: str, summary: str, save: str | None) -> Awaitable[object]:
        """No save deletes the game. It begins at once or fails, so writes land in the order of the calls."""

        def ask(store: Any) -> list[Any]:
            if save is None:
                return [store(SAVES).delete(save_id), store(SUMMARIES).delete(save_id)]
            return [
                call_with_text(store(SAVES), "put", save, save_id),
                store(SUMMARIES).put(summary, save_id),
            ]

        return self._begin("readwrite", ask)

    async def connect(self) -> None:
        if self._connection is None:
            if self._opening is None or self._opening.done():
                self._opening = asyncio.ensure_future(self._open())
            await self._opening

    def close(self) -> None:
        connection, self._connection = self._connection, None
        if connection is not None:
            connection.onversionchange = connection.onclose = None
            connection.close()
        if self._frame is not None:
            self._frame.remove()
            self._frame = None

    async def _open(self) -> None:
        request = await self._ask_to_open(js)
        if getattr(request.error, "name", "") == "UnknownError":
            # Once WebKit has lost its storage process, a document is refused for good. A new one is not.
            self.close()
            self._frame = js.document.createElement("iframe")
            js.document.head.append(self._frame)
            request = await self._ask_to_open(self._frame.contentWindow)
        if request.error:
            raise StorageError(_cause(request.error, otherwise=BLOCKED))
        self._connection = request.result
        # The browser is clearing its data, or a later release wants to change it: step aside.
        self._connection.onversionchange = self._connection.onclose = self._on_close

    async def _ask_to_open(self, window: Any) -> Any:
        """The request, once it is answered."""
        try:
            request = window.indexedDB.open(self._name, 1)
        except (JsException, AttributeError):
            raise StorageError(BLOCKED) from None
        request.onupgradeneeded = self._on_upgrade
        try:
            await self._patiently(_first_event(request, "success", "error"))
        except StorageError:
            request.onsuccess = self._on_late
            raise
        return request

    def _create(self, event: Any) -> None:
        if self._on_lost is None:
            event.target.transaction.abort()
            return
        for name in (SAVES, SUMMARIES):
            event.target.result.createObjectStore(name)

    async def _read(self, ask: Callable[[Any], list[Any]]) -> list[Any]:
        await self.connect()
        with suppress(StorageError):  # a connection may have died unnoticed
            return [request.result for request in await self._begin("readonly", ask)]
        await self.connect()
        return [request.result for request in await self._begin("readonly", ask)]

    def _begin(self, mode: str, ask: Callable[[Any], list[Any]]) -> Awaitable[list[Any]]:
        """One transaction, made of the requests that `ask` returns."""
        connection, transaction = self._connection, None
        try:
            transaction = connection.transaction(self._stores, mode)
            requests = ask(transaction.objectStore)
            ending = _first_event(transaction, "complete", "abort", "error")
            if mode == "readwrite":
                transaction.commit()
        except (JsException, AttributeError) as error:
            return self._fail(connection, transaction, _cause(error))

        async def finish() -> list[Any]:
            try:
                event = await self._patiently(ending)
            except StorageError:
                return await self._fail(connection, transaction, SILENT)
            if event.type != "complete":
                return await self._fail(connection, None, _cause(transaction.error or event.target.error))
            if mode == "readwrite":
                self._ticks = FEWEST_TICKS
            return requests

        return finish()

    def _fail(self, connection: Any, transaction: Any, cause: str) -> Awaitable[list[Any]]:
        with suppress(JsException, AttributeError):
            transaction.abort()  # or it might hold up every later one

        async def refuse() -> list[Any]:
            if cause != FULL:
                self._drop(connection)
            raise StorageError(cause)

        return refuse()

    async def _patiently(self, answer: Awaitable[Any]) -> Any:
        ticks = self._ticks
        try:
            return await patiently(answer, ticks)
        except StorageError:
            self._ticks = min(2 * ticks, MOST_TICKS)  # it may only be slow
            raise

    def _drop(self, connection: Any) -> None:
        if connection is not None and connection == self._connection:
            self.close()
            if self._on_lost:
                self._on_lost()


async def patiently(answer: Awaitable[Any], ticks: int = FEWEST_TICKS) -> Any:
    """Counted in ticks, so that a page that was busy or asleep does not blame storage for the time."""
    future = asyncio.ensure_future(answer)
    for _ in range(ticks):
        await asyncio.wait([future], timeout=TICK_SECONDS)
        if future.done():
            return future.result()
    raise StorageError(SILENT)


def _first_event(target: Any, *kinds: str) -> Any:
    def watch(settle: Any, _: Any) -> None:
        for kind in kinds:
            setattr(target, f"on{kind}", settle)

    return js.Promise.new(watch)


def _texts(array: Any) -> list[str]:
    return [value for value in array.to_py() if isinstance(value, str)]


def _cause(error: object, otherwise: str = LOST) -> str:
    return FULL if getattr(error, "name", "") == "QuotaExceededError" else otherwise
