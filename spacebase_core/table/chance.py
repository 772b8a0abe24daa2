"""Chance as a pure function of a seed and a key, so one draw never shifts another."""

from hashlib import blake2b
from random import Random
from typing import TypeVar

T = TypeVar("T")

THROWS = tuple((first, second) for first in range(1, 7) for second in range(1, 7))


def draw(seed: int, key: str) -> int:
    """A uniform 64-bit number that depends only on the seed and the key."""
    return int.from_bytes(blake2b(f"{seed}/{key}".encode(), digest_size=8).digest(), "big")


def two_dice(seed: int, key: str) -> tuple[int, int]:
    return THROWS[draw(seed, key) % 36]


def shuffled(items: list[T], seed: int, key: str) -> list[T]:
    # Only Random.random() is promised to stay the same across Python versions; shuffle() is not.
    uniform = Random(draw(seed, key)).random
    return sorted(items, key=lambda _: uniform())
