"""Events in plain words, for the log, the screen reader and `spacebase replay`."""

from collections.abc import Sequence
from typing import NamedTuple


class Line(NamedTuple):
    seat: int | None
    text: str
    heading: bool = False


def joined(parts: Sequence[str], word: str = "and") -> str:
    """'a', 'a and b', 'a, b and c'."""
    return f"{', '.join(parts[:-1])} {word} {parts[-1]}" if len(parts) > 1 else "".join(parts)


def counted(count: int, unit: str, plural: str = "") -> str:
    return f"{count} {unit if count == 1 else plural or unit + 's'}"
