"""The player's progress, apart from the saved games. Each ledger is read only when it is asked for."""

from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from typing import Any

import js
from pyodide.ffi import JsException

from spacebase_core.progress.ledger import E, Ledger
from spacebase_core.table.thinking import Thought, finished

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
        self._stored: dict[str, list[str]] = {}  # what storage is known to hold
        self._parsed: dict[str, dict[str, Any]] = {}  # each line, as it was read
        self._read: dict[str, tuple[list[str], Mapping[str, Any]]] = {}

    def entries(self, ledger: Ledger[E]) -> Mapping[str, E]:
        """By key. It is the same object until the ledger changes."""
        return finished(self.reading(ledger))

    def reading(self, ledger: Ledger[E]) -> Thought[Mapping[str, E]]:
        """The entries, with a step for each line that has not been read before."""
        lines = self.lines(ledger)
        if ledger.name not in self._read or self._read[ledger.name][0] != lines:
            parsed = self._parsed.setdefault(ledger.name, {})
            for line in lines:
                if line not in parsed:
                    parsed[line] = ledger.read(line)
                    yield
            self._parsed[ledger.name] = {line: parsed[line] for line in lines}
            self._read[ledger.name] = lines, ledger.merged(parsed[line] for line in lines)
        return self._read[ledger.name][1]

    def outdate(self) -> None:
        """Another tab may have changed what is stored."""
        self._stored.clear()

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
        return self._stored[ledger.name] if ledger.name in self._stored else self._mend(ledger)[0]

    def _mend(self, ledger: Ledger[Any]) -> tuple[list[str], bool]:
        """Store what this page knows and storage lacks. Returns the lines, and whether all are stored."""
        stored = [line for line in local_text(self._prefix + ledger.name).split("\n") if line]
        lines = ledger.joined(stored, self._noted.get(ledger.name, ()))
        self._stored.pop(ledger.name, None)
        if set(lines) == set(stored):
            return self._stored.setdefault(ledger.name, stored), True
        with suppress(JsException, AttributeError):
            js.localStorage.setItem(self._prefix + ledger.name, "\n".join(lines))
            return self._stored.setdefault(ledger.name, lines), True
        return lines, False
