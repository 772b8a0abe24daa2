"""The player's preferences, kept in this browser for this copy of the site."""

import json
from contextlib import suppress
from typing import Any

import js
from pyodide.ffi import JsException

from spacebase_core import GameError
from spacebase_core.table import checks
from spacebase_core.table.envelope import parse_json

from ..kit.browser import site_address
from .settings_values import DEFAULTS, is_usable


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

    def all(self) -> dict[str, Any]:
        return dict(self._values)

    def include(self, name: str, item: str, *, wanted: bool = True) -> None:
        """Put an item in one of the lists, or take it out."""
        others = [entry for entry in self[name] if entry != item]
        self.set(name, [*others, item] if wanted else others)

    def _stored(self) -> dict[str, Any]:
        with suppress(JsException, GameError, AttributeError):
            stored = checks.mapping(parse_json(js.localStorage.getItem(self._key) or "{}", "It"), "It")
            return {name: value for name, value in stored.items() if is_usable(name, value)}
        return {}
