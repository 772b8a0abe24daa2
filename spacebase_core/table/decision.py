"""What a game asks, and what comes of the answer."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar

Option = tuple[Any, ...]
"""A verb and its plain arguments, such as ``("buy", "ride", 2)``."""

Event = tuple[Any, ...]
"""A kind, the seat it concerns (or None) and plain arguments. Events are public to every seat."""

if TYPE_CHECKING:
    import typing_extensions  # for defaults, which Python 3.11's own TypeVar lacks

    Kind_co = typing_extensions.TypeVar("Kind_co", bound=str, default=str, covariant=True)
    Option_co = typing_extensions.TypeVar("Option_co", bound=Option, default=Option, covariant=True)
else:
    Kind_co, Option_co = TypeVar("Kind_co", covariant=True), TypeVar("Option_co", covariant=True)


class Decision(Generic[Kind_co, Option_co]):
    """One seat's choice among a finite list of legal options. Each game names its own kinds and options."""

    __slots__ = ("about", "kind", "options", "seat")

    def __init__(
        self, seat: int, kind: Kind_co, options: Sequence[Option_co], about: str | None = None
    ) -> None:
        self.seat = seat
        self.kind = kind
        self.options = tuple(options)
        self.about = about  # the card or piece that raised the question

    def __class_getitem__(cls, _: object) -> type:
        """A game's own Decision is this very class, since a call through typing's alias is slow."""
        return cls

    def allows(self, option: Option_co) -> bool:  # type: ignore[misc]  # it is only compared
        """As `option in decision.options`, where mypy would not see a misspelling."""
        return option in self.options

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
