"""Saved games in IndexedDB. Each has a small summary, so that listing them never opens one."""

import asyncio
import json
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import js
from pyodide.ffi import JsException, create_proxy

from spacebase_core import GameError
from spacebase_core.table.envelope import parse_json

from ..kit.browser import date_now, listen, plain, random_number, site_address
from .summaries import Summary, read_summary

SAVES, SUMMARIES = "saves", "summaries"
UNFINISHED = '"over": false'  # as a stored summary has it
CHECKED_AT_A_TIME = 100
FULL = "the browser's storage is full"
CLEARED = "the browser's storage was cleared or closed"


def new_id() -> str:
    return f"{date_now():x}{random_number(16**4):04x}"


class Store:
    """If the browser will not store a game, it is kept in memory and `problem` says why."""

    def __init__(self, on_problem: Callable[[], None]) -> None:
        self.problem = ""
        self.summaries: dict[str, Summary] = {}
        self._on_problem = on_problem
        self._database: Any = None
        self._unstored: dict[str, str] = {}
        self._writes: list[tuple[str, str]] = []  # in flight, oldest first: the id and the text
        self._latest: tuple[str, str] | None = None  # the game last read or written: its id and text
        self._parsed: dict[str, Summary | None] = {}  # by stored text, so that each is checked only once
        self._catching_up: asyncio.Task[None] | None = None
        self._reading: asyncio.Task[None] | None = None
        self._is_stale = False
        self._other_tabs = js.BroadcastChannel.new(f"spacebase {site_address()}")
        listen(self._other_tabs, "message", self._changed_elsewhere)
        self._finish_write = create_proxy(self._write_finished)

    @property
    def is_writing(self) -> bool:
        return bool(self._writes)

    async def open(self) -> None:
        def create(event: Any) -> None:
            for name in (SAVES, SUMMARIES):
                event.target.result.createObjectStore(name)

        try:
            request = js.indexedDB.open(f"spacebase {site_address()}", 1)
            request.onupgradeneeded = create_proxy(create)
            self._database = await _result(request)
            self._database.onversionchange = self._database.onclose = create_proxy(self._closed)
            js.document.body.dataset.saved = "true"
        except (JsException, AttributeError) as error:
            self.problem = _cause(error)
        # The first screen needs only the games in progress. The rest are read once it is up.
        with suppress(JsException, AttributeError):
            texts = _texts(await _result(self._read(SUMMARIES).getAll()))
            self.summaries = await self._sound([text for text in texts if UNFINISHED in text])
        self._reading = asyncio.ensure_future(self.read_all())

    async def refresh(self) -> None:
        """Make `summaries` complete, and up to date with other tabs."""
        if self._reading:
            await self._reading
        if self._is_stale:
            await self.read_all()

    async def read_all(self) -> None:
        self._is_stale, before = False, dict(self.summaries)
        ours = self._unstored.keys() | {save_id for save_id, _ in self._writes}
        try:
            transaction = self._database.transaction(plain([SAVES, SUMMARIES]))
            ids = transaction.objectStore(SAVES).getAllKeys()
            texts = _texts(await _result(transaction.objectStore(SUMMARIES).getAll()))
        except (JsException, AttributeError):
            return
        sound = await self._sound(texts)
        self._parsed = {text: self._parsed.get(text) for text in texts}
        # A save whose summary is damaged is still listed, so that it can be opened or exported.
        found = {save_id: sound.get(save_id) or Summary.blank(save_id) for save_id in _texts(ids.result)}
        now = self.summaries
        ours |= {save_id for save_id in {*before, *now} if before.get(save_id) is not now.get(save_id)}
        if self._database is not None:
            self.summaries = {key: summary for key, summary in found.items() if key not in ours}
            self.summaries |= {key: now[key] for key in ours if key in now}

    async def is_lasting(self) -> bool:
        """Whether the browser has promised not to clear the games to make room."""
        with suppress(JsException, AttributeError):
            return bool(await js.navigator.storage.persisted())
        return False

    def ask_to_last(self) -> None:
        with suppress(JsException, AttributeError):
            js.navigator.storage.persist().catch(js.Boolean)  # a refusal is no error

    def newest_first(self) -> list[Summary]:
        return sorted(self.summaries.values(), key=lambda summary: -summary.updated)

    async def summary_of(self, save_id: str) -> Summary:
        """As it is stored now: another tab may have played."""
        if save_id in self._unstored:
            await self._set_aside_if_overtaken(save_id)
        elif stored := await self._stored_summary(save_id):
            self.summaries[save_id] = stored
        return self.summaries.get(save_id) or Summary.blank(save_id)

    async def text_of(self, save_id: str) -> str | None:
        if save_id in self._unstored or self._database is None:
            return self._unstored.get(save_id)
        with suppress(JsException):
            text = await _result(self._read(SAVES).get(save_id))
            if isinstance(text, str):
                self._latest = save_id, text
                return text
        return None

    def put(self, summary: Summary, text: str) -> None:
        self.summaries[summary.id] = summary
        self._latest = summary.id, text
        try:
            transaction = self._write()
            transaction.objectStore(SAVES).put(text, summary.id)
            transaction.objectStore(SUMMARIES).put(json.dumps(summary._asdict()), summary.id)
            transaction.oncomplete = transaction.onabort = self._finish_write
            transaction.commit()
        except (JsException, AttributeError) as error:
            self._keep_in_memory(summary.id, text, self.problem or _cause(error))
        else:
            self._writes.append((summary.id, text))
            self._other_tabs.postMessage("changed")
            js.document.body.dataset.saved = "false"

    def delete(self, save_id: str) -> None:
        self.summaries.pop(save_id, None)
        self._unstored.pop(save_id, None)
        with suppress(JsException, AttributeError):
            transaction = self._write()
            for name in (SAVES, SUMMARIES):
                transaction.objectStore(name).delete(save_id)
            self._other_tabs.postMessage("changed")
            self._store_the_rest()  # there may be room now

    async def _sound(self, texts: list[str]) -> dict[str, Summary]:
        """The summaries that pass their checks, by id."""
        for count, text in enumerate([text for text in texts if text not in self._parsed], 1):
            self._parsed[text] = _summary(text)
            if count % CHECKED_AT_A_TIME == 0:
                await asyncio.sleep(0)  # lets the page answer presses
        return {summary.id: summary for text in texts if (summary := self._parsed.get(text))}

    def _changed_elsewhere(self, _: Any) -> None:
        self._is_stale = True

    def _read(self, name: str) -> Any:
        return self._database.transaction(name).objectStore(name)

    def _write(self) -> Any:
        return self._database.transaction(plain([SAVES, SUMMARIES]), "readwrite")

    def _write_finished(self, event: Any) -> None:
        save_id, text = self._writes.pop(0)
        if event.type == "abort":
            self._keep_in_memory(save_id, text, _cause(event.target.error))
            return
        self._unstored.pop(save_id, None)
        self._store_the_rest()
        js.document.body.dataset.saved = "false" if self._writes else "true"
        if self.problem and not self._unstored:
            self.problem = ""
            self._on_problem()

    def _store_the_rest(self) -> None:
        async def store_each() -> None:
            for save_id in list(self._unstored):
                await self._set_aside_if_overtaken(save_id)
            if not self._writes:  # one in flight may be newer than what is in memory
                for save_id, text in list(self._unstored.items()):
                    self.put(self.summaries[save_id], text)

        if self._unstored:
            self._catching_up = asyncio.ensure_future(store_each())

    async def _set_aside_if_overtaken(self, save_id: str) -> None:
        """If another tab has played on from the stored game, the one in memory becomes a game of its own."""
        stored = await self._stored_summary(save_id)
        if stored and save_id in self._unstored and stored.updated > self.summaries[save_id].updated:
            ours, self.summaries[save_id] = self.summaries[save_id], stored
            self.put(ours._replace(id=new_id()), self._unstored.pop(save_id))

    async def _stored_summary(self, save_id: str) -> Summary | None:
        with suppress(JsException, AttributeError):
            stored = _summary(await _result(self._read(SUMMARIES).get(save_id)))
            return stored if stored and stored.id == save_id else None
        return None

    def _closed(self, _: Any) -> None:
        """The browser is clearing its data, or a later release wants to change it: step aside."""
        self._database.close()
        self._database = None
        if self._latest and self._latest[0] in self.summaries:
            self._keep_in_memory(*self._latest, CLEARED)
        self.summaries = {save_id: self.summaries[save_id] for save_id in self._unstored}
        self.problem = CLEARED
        self._on_problem()

    def _keep_in_memory(self, save_id: str, text: str, cause: str) -> None:
        if save_id in self.summaries:  # or else it was deleted while being written
            self._unstored[save_id] = text
        js.document.body.dataset.saved = "false"
        if cause != self.problem:
            self.problem = cause
            if cause == FULL:
                js.dispatchEvent(js.Event.new("spacebase:storage-full"))  # boot.js makes room if it can
            self._on_problem()


async def _result(request: Any) -> Any:
    def watch(settle: Any, _: Any) -> None:
        request.onsuccess = request.onerror = settle

    if (await js.Promise.new(watch)).type == "error":
        raise request.error
    return request.result


def _texts(array: Any) -> list[str]:
    return [value for value in array.to_py() if isinstance(value, str)]


def _summary(text: object) -> Summary | None:
    with suppress(GameError):
        return read_summary(parse_json(str(text), "A summary"))
    return None


def _cause(error: object) -> str:
    if getattr(error, "name", "") == "QuotaExceededError":
        return FULL
    if getattr(error, "name", "") == "InvalidStateError":
        return CLEARED
    return "the browser's storage is blocked or unavailable"
