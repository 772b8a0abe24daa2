"""The value network, in whole numbers, so that it gives the same answer on every machine.

A layer's weights from one input are packed side by side in one big integer. One multiplication then
serves all of the layer's units, which makes plain Python about twenty times as fast.
"""

import json
from functools import cache
from operator import mul
from pathlib import Path
from struct import Struct
from typing import Any

from .features import BLOCK_SIZES, Block

FIRST_SCALE, LATER_SCALE = 1 << 20, 1 << 10
"""What the first layer's weights, and those of the other two, were multiplied by before rounding."""
WEIGHTS_FILE = Path(__file__).with_name("weights.json")
_MOST_REMEMBERED = 512


class _Lanes:
    """Signed numbers of a fixed width in one integer."""

    def __init__(self, count: int, code: str) -> None:
        self._layout = Struct(f"<{count}{code}")
        self._bits = 8 * self._layout.size // count
        self._signs = self.packed([1 << self._bits - 1] * count)
        self._mask = (1 << 8 * self._layout.size) - 1

    def packed(self, values: list[int]) -> int:
        return sum(value << lane * self._bits for lane, value in enumerate(values))

    def unpacked(self, packed: int) -> tuple[int, ...]:
        # Lifting every lane above zero undoes the borrows between them.
        separated = (packed + self._signs ^ self._signs) & self._mask
        return self._layout.unpack(separated.to_bytes(self._layout.size, "little"))


class Network:
    """Two hidden layers of rectified units, and one output: the log-odds of winning."""

    def __init__(self, weights: dict[str, Any]) -> None:
        self._first_lanes = _Lanes(len(weights["first_bias"]), "i")
        self._second_lanes = _Lanes(len(weights["second_bias"]), "q")
        rows = iter(weights["first"])
        self._first = [[self._first_lanes.packed(next(rows)) for _ in range(size)] for size in BLOCK_SIZES]
        self._first_bias = self._first_lanes.packed(weights["first_bias"])
        self._second = [self._second_lanes.packed(row) for row in weights["second"]]
        self._second_bias = self._second_lanes.packed(weights["second_bias"])
        self._output: list[int] = weights["output"]
        self._output_bias: int = weights["output_bias"]
        # Positions in one search share most of their blocks.
        self._remembered: list[dict[Block, int]] = [{} for _ in BLOCK_SIZES]

    def chance(self, blocks: tuple[Block, ...]) -> float:
        total = self._first_bias
        for block, rows, remembered in zip(blocks, self._first, self._remembered, strict=True):
            share = remembered.get(block)
            if share is None:
                if len(remembered) > _MOST_REMEMBERED:
                    remembered.clear()
                share = remembered[block] = sum(map(mul, block, rows))
            total += share
        units = self._first_lanes.unpacked(total)
        total = sum([unit * row for unit, row in zip(units, self._second, strict=True) if unit > 0])
        units = self._second_lanes.unpacked(total + self._second_bias)
        total = sum([unit * weight for unit, weight in zip(units, self._output, strict=True) if unit > 0])
        return _logistic((total + self._output_bias) / (FIRST_SCALE * LATER_SCALE * LATER_SCALE))


@cache
def shipped_network() -> Network:
    return Network(json.loads(WEIGHTS_FILE.read_text(encoding="utf-8")))


def _logistic(log_odds: float) -> float:
    # From + - * / alone: math.exp may round differently from one machine to the next.
    small = max(-30.0, min(30.0, log_odds)) / 64
    odds = (12 + small * (6 + small)) / (12 - small * (6 - small))
    for _ in range(6):
        odds *= odds
    return odds / (1 + odds)
