"""Spare copies of games that IndexedDB has not taken. localStorage goes on working when that fails."""

from contextlib import suppress

import js
from pyodide.ffi import JsException

from .summaries import Summary, parse_summary

ROOM = 2_000_000
"""Characters. The rest of localStorage is left to the settings and the logbook."""


class Rescue:
    """Each copy is a line of summary, and then the save."""

    def __init__(self, address: str) -> None:
        self._prefix = f"spacebase rescue {address} "

    def keep(self, summary: Summary, text: str) -> None:
        key = self._prefix + summary.id
        taken = sum(len(local_text(other)) for other in local_keys(self._prefix) if other != key)
        if len(text) + taken <= ROOM:
            with suppress(JsException, AttributeError):
                js.localStorage.setItem(key, f"{summary.dumps()}\n{text}")

    def games(self) -> list[tuple[Summary, str]]:
        return [game for key in local_keys(self._prefix) if (game := _game(key))]

    def drop(self, stored: Summary) -> None:
        """Unless another tab has left a later one."""
        key = self._prefix + stored.id
        if (game := _game(key)) and game[0].updated <= stored.updated:
            js.localStorage.removeItem(key)


def local_keys(prefix: str) -> list[str]:
    with suppress(JsException, AttributeError):
        return [key for key in js.Object.keys(js.localStorage) if key.startswith(prefix)]
    return []


def local_text(key: str) -> str:
    with suppress(JsException, AttributeError):
        return str(js.localStorage.getItem(key) or "")
    return ""


def _game(key: str) -> tuple[Summary, str] | None:
    line, _, text = local_text(key).partition("\n")
    return (summary, text) if text and (summary := parse_summary(line)) else None
