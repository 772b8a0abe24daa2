"""What a game asks, and what comes of the answer."""

from collections.abc import Sequence
from typing import Any, NamedTuple

Option = tuple[Any, ...]
"""A verb and its plain arguments, such as ``("buy", "ride", 2)``."""

Event = tuple[Any, ...]
"""A kind, the seat it concerns (or None) and plain arguments. Events are public to every seat."""


class Decision:
    """One seat's choice among a finite list of legal options."""

    __slots__ = ("about", "kind", "options", "seat")

    def __init__(self, seat: int, kind: str, options: Sequence[Option], about: str | None = None) -> None:
        self.seat = seat
        self.kind = kind
        self.options = tuple(options)
        self.about = about  # the card or piece that raised the question

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Decision) and self._parts() == other._parts()

    def __hash__(self) -> int:
        return hash(self._parts())

    def __repr__(self) -> str:
        return f"Decision(seat={self.seat}, kind={self.kind!r}, options={self.options})"

    def _parts(self) -> tuple[object, ...]:
        return self.seat, self.kind, self.options, self.about


class Move(NamedTuple):
    """A choice that was made, and the events it led to."""

    seat: int
    kind: str
    option: Option
    events: Sequence[Event]
