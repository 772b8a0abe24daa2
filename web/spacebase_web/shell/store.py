"""Saved games in IndexedDB. Each has a small summary, so that listing them never opens one."""

import json
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import js
from pyodide.ffi import JsException, create_proxy

from spacebase_core import GameError

from ..kit.browser import date_now, plain, random_number, site_address
from .summaries import Summary, read_summary

SAVES, SUMMARIES = "saves", "summaries"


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
        self._finish_write = create_proxy(self._write_finished)

    async def open(self) -> None:
        def create(event: Any) -> None:
            for name in (SAVES, SUMMARIES):
                event.target.result.createObjectStore(name)

        try:
            request = js.indexedDB.open(f"spacebase {site_address()}", 1)
            request.onupgradeneeded = create_proxy(create)
            self._database = await _result(request)
            # Stepping aside lets the browser clear its data, or a later release change it.
            self._database.onversionchange = self._database.close.bind(self._database)
        except (JsException, AttributeError) as error:
            self.problem = _cause(error)
        await self.refresh()

    async def refresh(self) -> None:
        """Read the summaries again: another tab may have played."""
        if self._database is None:
            return
        with suppress(JsException):
            transaction = self._database.transaction(plain([SAVES, SUMMARIES]))
            ids = transaction.objectStore(SAVES).getAllKeys()
            texts = (await _result(transaction.objectStore(SUMMARIES).getAll())).to_py()
            # A save whose summary is damaged is still listed, so that it can be opened or exported.
            found = {
                save_id: Summary.blank(save_id) for save_id in ids.result.to_py() if isinstance(save_id, str)
            }
            found |= {
                summary.id: summary for summary in map(_summary, texts) if summary and summary.id in found
            }
            ours = self._unstored.keys() | {save_id for save_id, _ in self._writes}
            self.summaries = found | {key: summary for key, summary in self.summaries.items() if key in ours}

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
        if save_id not in self._unstored and self._database is not None:
            with suppress(JsException):
                stored = _summary(await _result(self._read(SUMMARIES).get(save_id)))
                if stored and stored.id == save_id:
                    self.summaries[save_id] = stored
        return self.summaries.get(save_id) or Summary.blank(save_id)

    async def text_of(self, save_id: str) -> str | None:
        if save_id in self._unstored or self._database is None:
            return self._unstored.get(save_id)
        with suppress(JsException):
            text = await _result(self._read(SAVES).get(save_id))
            return text if isinstance(text, str) else None
        return None

    def put(self, summary: Summary, text: str) -> None:
        self.summaries[summary.id] = summary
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
            js.document.body.dataset.saved = "false"

    def delete(self, save_id: str) -> None:
        self.summaries.pop(save_id, None)
        self._unstored.pop(save_id, None)
        with suppress(JsException, AttributeError):
            transaction = self._write()
            for name in (SAVES, SUMMARIES):
                transaction.objectStore(name).delete(save_id)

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
        js.document.body.dataset.saved = "false" if self._writes else "true"
        if self.problem and not self._unstored:
            self.problem = ""
            self._on_problem()

    def _keep_in_memory(self, save_id: str, text: str, cause: str) -> None:
        self._unstored[save_id] = text
        js.document.body.dataset.saved = "false"
        if cause != self.problem:
            self.problem = cause
            self._on_problem()


async def _result(request: Any) -> Any:
    settled = js.Promise.withResolvers()
    request.onsuccess = request.onerror = settled.resolve
    if (await settled.promise).type == "error":
        raise request.error
    return request.result


def _summary(text: object) -> Summary | None:
    with suppress(ValueError, RecursionError, GameError):
        return read_summary(json.loads(str(text)))
    return None


def _cause(error: object) -> str:
    if getattr(error, "name", "") == "QuotaExceededError":
        return "the browser's storage is full"
    if getattr(error, "name", "") == "InvalidStateError":
        return "the browser's storage was cleared or closed"
    return "the browser's storage is blocked or unavailable"
