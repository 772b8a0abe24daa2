"""One kind of a player's progress, as lines of text that any two copies can merge.

Each line is `[key, entry]`. A key names one deed, so joining copies counts nothing twice. A line that cannot
be read is carried along untouched, and costs no other.
"""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import cached_property
from typing import Any, Generic, NewType, TypeVar

from ..table import checks
from ..table.codec import Reader, write
from ..table.errors import GameError
from ..table.files.envelope import parse_json
from ..table.journal import compact

Moment = NewType("Moment", int)
"""Milliseconds since 1970."""
Signed = NewType("Signed", int)
LongText = NewType("LongText", str)

LAST_MOMENT = 8_640_000_000_000_000  # the latest that JavaScript can show
LONGEST_TEXT = 100_000

E = TypeVar("E", bound=tuple[Any, ...])


class Ledger(Generic[E]):
    def __init__(
        self,
        name: str,
        entry: type[E],
        merge: Callable[[E, E], E] = min,
        most: int | None = None,
        is_possible: Callable[[E], bool] = bool,
    ) -> None:
        """`entry` is a named tuple, which is read by its type hints. A field with a default may be missing.

        `merge` makes one of two entries with the same key. Neither their order nor a repeat may matter to it.
        If there are more than `most` entries, the least are dropped. `is_possible` checks what hints cannot.
        """
        self.name = name
        self._entry, self._merge, self._most, self._is_possible = entry, merge, most, is_possible

    def line(self, key: str, entry: E) -> str:
        line = compact([key, write(entry)])
        self.parse(line)  # nothing is written that could not be read again
        return line

    def parse(self, line: str) -> tuple[str, E]:
        key, data = checks.listed(parse_json(line, "An entry"), "An entry", 2)
        entry = self._reader.read(self._entry, data, "An entry")
        if not self._is_possible(entry):
            raise GameError("An entry contradicts itself.")
        return checks.text(key, "An entry's key"), entry

    def is_sound(self, line: object) -> bool:
        return isinstance(line, str) and self.read(line) is not None

    def entries(self, lines: Iterable[str]) -> dict[str, E]:
        return self.merged(map(self.read, lines))

    def read(self, line: str) -> tuple[str, E] | None:
        """None if it is damaged."""
        with suppress(GameError):
            return self.parse(line)
        return None

    def merged(self, read: Iterable[tuple[str, E] | None]) -> dict[str, E]:
        found: dict[str, E] = {}
        for key, entry in filter(None, read):
            found[key] = self._merge(found[key], entry) if key in found else entry
        return found

    def find(self, lines: Iterable[str], key: str) -> E | None:
        """It reads no other entry."""
        start = _start_of_line(key)
        return self.entries(line for line in lines if line.startswith(start)).get(key)

    def joined(self, lines: Sequence[str], more: Iterable[str]) -> list[str]:
        """Only those of `lines` are read that share a key with one of `more`."""
        known = set(lines)
        more = [line for line in more if line not in known]
        if not more:
            return list(lines)
        starts = tuple(map(_start_of_line, self.entries(more)))
        met = dict.fromkeys(line for line in lines if line.startswith(starts) and self.is_sound(line))
        merged = [self.line(*pair) for pair in self.entries([*met, *more]).items()]
        return self._trimmed([*(line for line in lines if line not in met), *merged])

    def _trimmed(self, lines: list[str]) -> list[str]:
        if self._most is None or len(lines) <= self._most:
            return lines
        sound = sorted((entry, key, line) for line in lines for key, entry in self.entries([line]).items())
        dropped = {line for _, _, line in sound[: -self._most]}
        return [line for line in lines if line not in dropped]

    @cached_property
    def _reader(self) -> Reader:
        kinds = {
            Moment: checks.between(0, LAST_MOMENT),
            Signed: checks.between(-checks.LARGEST_COUNT, checks.LARGEST_COUNT),
            LongText: lambda value, what: checks.text(value, what, LONGEST_TEXT),
        }
        return Reader(kinds, added=getattr(self._entry, "_field_defaults", ()))


def _start_of_line(key: str) -> str:
    return compact([key]).removesuffix("]") + ","
