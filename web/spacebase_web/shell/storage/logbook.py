"""The player's progress, apart from the saved games. Each ledger is read only when it is asked for."""

from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from typing import Any

import js
from pyodide.ffi import JsException

from spacebase_core.progress.ledger import E, Ledger

from .rescue import local_text

UNSTORED = "Your progress could not be stored, and holds only until you close the page. A backup keeps it."


class Logbook:
    """It lies in localStorage, so that a deed is stored before it is on show."""

    def __init__(self, address: str, on_unstored: Callable[[str], object] = lambda _: None) -> None:
        self._prefix = f"spacebase progress {address} "
        self._on_unstored = on_unstored
        self._has_warned = False
        # What this page has noted is joined to every reading: another tab may have written over it.
        self._noted: dict[str, list[str]] = {}
        self._read: dict[str, tuple[list[str], Mapping[str, Any]]] = {}

    def entries(self, ledger: Ledger[E]) -> Mapping[str, E]:
        """By key. It is the same object until the ledger changes."""
        lines = self.lines(ledger)
        if ledger.name not in self._read or self._read[ledger.name][0] != lines:
            self._read[ledger.name] = lines, ledger.entries(lines)
        return self._read[ledger.name][1]

    def find(self, ledger: Ledger[E], key: str) -> E | None:
        return ledger.find(self.lines(ledger), key)

    def note(self, ledger: Ledger[E], key: str, entry: E) -> None:
        """It is merged with any entry of that key."""
        if not self.take_in(ledger, [ledger.line(key, entry)]) and not self._has_warned:
            self._has_warned = True
            self._on_unstored(UNSTORED)

    def take_in(self, ledger: Ledger[Any], lines: Iterable[str]) -> bool:
        """Returns whether all of the ledger is stored."""
        self._noted[ledger.name] = ledger.joined(self._noted.get(ledger.name, []), lines)
        return self._mend(ledger)[1]

    def lines(self, ledger: Ledger[Any]) -> list[str]:
        return self._mend(ledger)[0]

    def _mend(self, ledger: Ledger[Any]) -> tuple[list[str], bool]:
        """Store what this page knows and storage lacks. Returns the lines, and whether all are stored."""
        stored = [line for line in local_text(self._prefix + ledger.name).split("\n") if line]
        lines = ledger.joined(stored, self._noted.get(ledger.name, ()))
        if set(lines) == set(stored):
            return stored, True
        with suppress(JsException, AttributeError):
            js.localStorage.setItem(self._prefix + ledger.name, "\n".join(lines))
            return lines, True
        return lines, False
