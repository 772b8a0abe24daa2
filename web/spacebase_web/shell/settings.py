"""The player's preferences, kept in this browser for this copy of the site."""

import json
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

import js
from pyodide.ffi import JsException

from spacebase_core import GameError
from spacebase_core.match import Preferences
from spacebase_core.table import checks
from spacebase_core.table.files.envelope import parse_json

from ..kit.browser import site_address
from .settings_values import DEFAULTS, is_usable, merged

KEY_PREFIX = "spacebase settings "  # then the folder's address


class Settings:
    def __init__(self) -> None:
        self._address = site_address()
        self._chosen = stored_settings(self._address)
        self._unstored: dict[str, Any] = {}
        with suppress(JsException, AttributeError):
            if not js.localStorage.getItem(KEY_PREFIX + self._address):
                self._store({})  # so that a copy of the site in another folder can find this one

    def __getitem__(self, name: str) -> Any:
        return self._chosen[name] if name in self._chosen else DEFAULTS[name]

    def set(self, name: str, value: object) -> bool:
        """Returns whether it was stored. If not, it still holds until the page is closed."""
        return self._store({name: value})

    def preferences(self) -> Preferences:
        return Preferences(self["always_ask"], self["take_dice"])

    def all(self) -> dict[str, Any]:
        return DEFAULTS | self._latest()

    def include(self, name: str, item: str, *, wanted: bool = True) -> None:
        """Put an item in one of the lists, or take it out."""
        others = [entry for entry in self._latest().get(name, ()) if entry != item]
        self.set(name, [*others, item] if wanted else others)

    def fill_in(self, incoming: Mapping[str, Any]) -> tuple[bool, list[str]]:
        """Replaces nothing. Returns whether all is stored, and the names of what was kept as it is here."""
        values, kept = merged(self._latest(), incoming)
        return self._store(values), kept

    def _latest(self) -> dict[str, Any]:
        """Read again, so as not to undo what another tab has changed."""
        return self._chosen | stored_settings(self._address) | self._unstored

    def _store(self, changes: dict[str, Any]) -> bool:
        self._chosen |= changes
        try:
            values = stored_settings(self._address) | changes
            js.localStorage.setItem(KEY_PREFIX + self._address, json.dumps(values))
        except (JsException, AttributeError):
            self._unstored |= changes
            return False
        self._unstored = {name: value for name, value in self._unstored.items() if name not in changes}
        return True


def stored_settings(address: str) -> dict[str, Any]:
    with suppress(JsException, GameError, AttributeError):
        stored = checks.mapping(parse_json(js.localStorage.getItem(KEY_PREFIX + address) or "{}", "It"), "It")
        return {name: value for name, value in stored.items() if is_usable(name, value)}
    return {}
