"""Long work that can be done a little at a time, so that a page stays alive meanwhile."""

from collections.abc import Generator, Iterable
from typing import Any, TypeAlias, TypeVar, cast

T = TypeVar("T")

Thought: TypeAlias = Generator[None, None, T]
"""Yields after each small step, and returns its conclusion."""


def finished(work: Generator[Any, None, T]) -> T:
    while True:
        try:
            next(work)
        except StopIteration as end:
            return cast("T", end.value)


def without_progress(work: Generator[Any, None, T]) -> Thought[T]:
    """For work that tells how far it has come."""
    while True:
        try:
            next(work)
        except StopIteration as end:
            return cast("T", end.value)
        yield


def all_found(searches: Iterable[T | None]) -> Thought[list[T]]:
    """What those searches give that find anything. They must be lazy, and each is a step."""
    found = []
    for outcome in searches:
        if outcome is not None:
            found.append(outcome)
        yield
    return found
