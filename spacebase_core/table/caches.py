"""Caches that are of use only within one game, and would go on filling for many games."""

from collections.abc import Callable
from functools import lru_cache
from typing import TYPE_CHECKING, Any, TypeVar

if TYPE_CHECKING:
    from functools import _lru_cache_wrapper

T = TypeVar("T")

_caches: "list[_lru_cache_wrapper[Any]]" = []


def game_cache(size: int) -> "Callable[[Callable[..., T]], _lru_cache_wrapper[T]]":
    """An `lru_cache` that `forget_games` empties."""

    def cached(function: Callable[..., T]) -> "_lru_cache_wrapper[T]":
        _caches.append(lru_cache(maxsize=size)(function))
        return _caches[-1]

    return cached


def forget_games() -> None:
    for cache in _caches:
        cache.cache_clear()
