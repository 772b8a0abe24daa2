"""Where the coach's chances come from, and the shape of work that can be done a little at a time."""

from collections.abc import Generator, Sequence
from importlib import import_module
from typing import Any, Protocol, TypeAlias, TypeVar, cast

from ...table.decision import Option
from ...table.game import Game

T = TypeVar("T")

Work: TypeAlias = Generator[float, None, T]
"""Yields the share that is done, never more than one call of the judge apart, and returns the outcome."""


class Judge(Protocol):
    def win_chances(self, game: Game[Any]) -> list[float]:
        """By seat, adding up to 1, from public facts only."""

    def rate_options(self, game: Game[Any]) -> Sequence[tuple[Option, float]]:
        """Every option, best first, with the deciding seat's chance of winning after it."""


def admirals_judge() -> Judge:
    """Imported only now, because it brings its weights."""
    return cast("Judge", import_module("..admiral.judge", __package__))


def finished(work: Work[T]) -> T:
    while True:
        try:
            next(work)
        except StopIteration as end:
            return cast("T", end.value)
