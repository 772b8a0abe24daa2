"""The player's preferences, kept in this browser for this copy of the site."""

import json
from contextlib import suppress
from typing import Any

import js
from pyodide.ffi import JsException

from ..kit.browser import site_address

PACES = {"slow": 1700, "normal": 950, "fast": 400, "instant": 0}
"""Milliseconds that a roll or a buy stays on show before a bot goes on."""
THEMES = ("system", "dark", "light")

DEFAULTS: dict[str, Any] = {
    "theme": "system",
    "pace": "normal",
    "sound": False,
    "shortcuts": True,
    "take_dice": True,
    "odds": False,
    "always_ask": [],  # card ids
    "lessons_done": [],
    "name": "You",
    "setups": {},  # by game: the table last set up
    "own_cards": "",  # a card table
}
_ALLOWED = {"theme": THEMES, "pace": PACES}


class Settings:
    def __init__(self) -> None:
        self._key = f"spacebase settings {site_address()}"
        self._values = DEFAULTS | self._stored()

    def __getitem__(self, name: str) -> Any:
        return self._values[name]

    def set(self, name: str, value: object) -> bool:
        """Returns whether it was stored. If not, it still holds until the page is closed."""
        self._values[name] = value
        try:
            # Read again, so as not to undo what another tab has changed.
            js.localStorage.setItem(self._key, json.dumps(self._stored() | {name: value}))
        except JsException:
            return False
        return True

    def include(self, name: str, item: str, *, wanted: bool = True) -> None:
        """Put an item in one of the lists, or take it out."""
        others = [entry for entry in self[name] if entry != item]
        self.set(name, [*others, item] if wanted else others)

    def _stored(self) -> dict[str, Any]:
        with suppress(JsException, ValueError, AttributeError):
            stored = json.loads(js.localStorage.getItem(self._key) or "{}")
            return {name: value for name, value in stored.items() if _is_usable(name, value)}
        return {}


def _is_usable(name: str, value: object) -> bool:
    if name not in DEFAULTS:
        return True  # a later release's
    return type(value) is type(DEFAULTS[name]) and (name not in _ALLOWED or value in _ALLOWED[name])
