"""Writes a state as JSON again and again, at the cost of only what has changed."""

from collections.abc import Hashable
from typing import Any

from ..codec import write
from ..journal import Written, compact, scalar_text

_Known = tuple[object, str]
"""A text, beside what it was written from, so that nothing else can come to have the same id."""


class Scribe:
    """It gives the text of `codec.write`. No tuple that it is shown, nor anything in one, may ever change."""

    def __init__(self) -> None:
        self._texts: dict[Hashable, _Known] = {}  # of tuples, and of dicts of them, by identity
        self._earlier: dict[Hashable, _Known] = {}

    def turn_the_page(self) -> None:
        """Forget whatever has not been written since this was last called."""
        self._earlier, self._texts = self._texts, {}

    def write(self, value: object) -> Written:
        return Written(self._text(value))

    def _text(self, value: object) -> str:
        if isinstance(value, tuple):
            known = self._earlier.get(id(value)) or (value, compact(write(value)))
            self._texts[id(value)] = known
            return known[1]
        if isinstance(value, dict):
            return self._mapping(value) if value else "{}"
        if isinstance(value, list):
            return "[" + ",".join(map(self._text, value)) + "]"
        return scalar_text(value) if value is None or isinstance(value, str | int) else compact(write(value))

    def _mapping(self, value: dict[Any, Any]) -> str:
        ids = (*map(id, value.values()),)
        name = (*value, ids)
        if known := self._earlier.get(name):
            entries: Any = known[0]
            self._texts |= entries
        else:
            pairs = [f"{scalar_text(str(key))}:{self._text(entry)}" for key, entry in value.items()]
            text = "{" + ",".join(pairs) + "}"
            if not all(map(self._texts.__contains__, ids)):  # it holds something other than tuples
                return text
            known = {number: self._texts[number] for number in ids}, text
        self._texts[name] = known
        return known[1]
