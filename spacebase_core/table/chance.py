"""Chance as a pure function of a seed and a key, so one draw never shifts another."""

from functools import lru_cache
from hashlib import blake2b
from random import Random
from typing import TypeVar

T = TypeVar("T")

THROWS = tuple((first, second) for first in range(1, 7) for second in range(1, 7))
_HASHER = blake2b(digest_size=8)


def draw(seed: int, key: str) -> int:
    """A uniform 64-bit number that depends only on the seed and the key."""
    hasher = _HASHER.copy()  # which is quicker than making one
    hasher.update(f"{seed}/{key}".encode())
    return int.from_bytes(hasher.digest(), "big")


def two_dice(seed: int, key: str) -> tuple[int, int]:
    return THROWS[draw(seed, key) % 36]


def shuffled(items: list[T], seed: int, key: str) -> list[T]:
    return [items[place] for place in _shuffled_places(len(items), seed, key)]


@lru_cache(maxsize=64)  # bots and seats' views redeal with the same few seeds again and again
def _shuffled_places(count: int, seed: int, key: str) -> list[int]:
    # Only Random.random() is promised to stay the same across Python versions; shuffle() is not.
    uniform = Random(draw(seed, key)).random
    lots = [uniform() for _ in range(count)]
    return sorted(range(count), key=lots.__getitem__)
