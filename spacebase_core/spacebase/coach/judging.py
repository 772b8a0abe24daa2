"""Where the coach's chances come from, and the shape of work that can be done a little at a time."""

from collections.abc import Generator, Sequence
from importlib import import_module
from typing import Any, Protocol, TypeAlias, TypeVar, cast

from ...table.decision import Option
from ...table.game import Game

T = TypeVar("T")

Work: TypeAlias = Generator[float, None, T]
"""Yields the share that is done, at least once for each rating of options, and returns the outcome."""


class Judge(Protocol):
    def win_chances(self, game: Game[Any]) -> list[float]:
        """By seat, adding up to 1, from public facts only."""

    def rate_options(self, game: Game[Any]) -> Sequence[tuple[Option, float]]:
        """Every option, best first, with the deciding seat's chance of winning after it."""


def admirals_judge(game: Game[Any]) -> Work[Judge]:
    """Imported only now. Its first answer reads the weights, so that gets a step of its own."""
    judge = cast("Judge", import_module("..admiral.judge", __package__))
    yield 0.0
    judge.win_chances(game)
    yield 0.0
    return judge


def finished(work: Work[T]) -> T:
    while True:
        try:
            next(work)
        except StopIteration as end:
            return cast("T", end.value)
