"""The value network, in whole numbers, so that it gives the same answer on every machine.

Two layers sum up each seat by itself. A third sets that against the other seats, a fourth and fifth make a
score of it, and the scores share out the win.

A layer's weights from one input are packed side by side in one big integer. One multiplication then
serves all of the layer's units, which makes plain Python about twenty times as fast.
"""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import compress
from operator import mul
from pathlib import Path
from struct import Struct

from ...table.files.shipped import shipped_beside
from .features import BLOCK_SIZES, Block, Blocks

WIDE_UNITS, SUMMARY_UNITS, RACE_UNITS, LAST_UNITS = 256, 64, 64, 32
SHAPES = (
    (sum(BLOCK_SIZES), WIDE_UNITS),
    (WIDE_UNITS, SUMMARY_UNITS),
    (SUMMARY_UNITS, 2 * RACE_UNITS),  # half for the seat itself, half for each of the others
    (RACE_UNITS, LAST_UNITS),
    (LAST_UNITS, 1),
)
"""The inputs and the units of each layer."""
UNIT_BITS, SUM_BITS = 10, 22
"""The binary places of a unit's value, and of the sum that feeds it."""
WEIGHTS_FILE = Path(__file__).with_name("weights.bin")
_LANE_BITS = 32


def row_layout(units: int) -> Struct:
    """The file has a row for each input of each layer, then one for its bias: a factor, and small numbers."""
    return Struct(f"<i{units}h")


class _Lanes:
    """Signed 32-bit numbers in one integer."""

    def __init__(self, count: int) -> None:
        self._layout = Struct(f"<{count}i")
        ones = int.from_bytes(self._layout.pack(*[1] * count), "little")
        self._signs = ones << _LANE_BITS - 1
        self._mask = (1 << _LANE_BITS * count) - 1

    def packed(self, values: Sequence[int]) -> int:
        return (int.from_bytes(self._layout.pack(*values), "little") ^ self._signs) - self._signs

    def rectified(self, sums: int) -> tuple[int, ...]:
        """The value of each unit: its sum with fewer places, or 0 if that is negative."""
        # Lifting every lane above zero undoes the borrows between them, and sets the top bit of the positive.
        lifted = sums + self._signs & self._mask
        positive = lifted & self._signs
        kept = positive - (positive >> _LANE_BITS - 1 - SUM_BITS + UNIT_BITS)
        units = (lifted & kept) >> SUM_BITS - UNIT_BITS
        return self._layout.unpack(units.to_bytes(self._layout.size, "little"))

    def split(self, sums: int) -> tuple[int, int]:
        """These lanes, and those above them."""
        low = (sums + self._signs & self._mask) - self._signs
        return low, sums - low >> self._mask.bit_length()


class _Layer:
    def __init__(self, rows: bytes, units: int) -> None:
        self.lanes = _Lanes(units)
        unpacked = row_layout(units).iter_unpack(rows)
        packed: list[int] = [row[0] * self.lanes.packed(row[1:]) for row in unpacked]
        *self.rows, self.bias = packed

    def sums(self, inputs: Sequence[int]) -> int:
        return self.bias + _weighted(inputs, self.rows)


class Network:
    def __init__(self, weights: bytes) -> None:
        layers, start = [], 0
        for inputs, units in SHAPES:
            end = start + (inputs + 1) * row_layout(units).size
            layers.append(_Layer(weights[start:end], units))
            start = end
        self._wide, self._summary, self._race, self._last, self._output = layers
        self._race_lanes = _Lanes(RACE_UNITS)
        rows = iter(self._wide.rows)
        # Positions in one search share most of their blocks, and often whole seats.
        self._shares = [_Shares([next(rows) for _ in range(size)]) for size in BLOCK_SIZES]
        self._size_up = lru_cache(maxsize=256)(self._sized_up)

    def chances(self, seats: Sequence[Blocks]) -> list[float]:
        """Of winning, by seat."""
        sized_up = [self._size_up(blocks) for blocks in seats]
        table = sum([told for _, told in sized_up])
        scores = []
        for own, told in sized_up:
            race = self._race_lanes.rectified(own + table - told)
            scores.append(self._output.sums(self._last.lanes.rectified(self._last.sums(race))))
        best = max(scores)
        odds = [_exponential((score - best) / (1 << SUM_BITS)) for score in scores]
        total = 0.0
        for share in odds:  # sum() rounds differently from one Python to the next
            total += share
        return [share / total for share in odds]

    def _sized_up(self, blocks: Blocks) -> tuple[int, int]:
        """What a seat adds to its own race units, and to each other seat's."""
        wide = self._wide.lanes.rectified(
            sum(map(_Shares.__getitem__, self._shares, blocks), self._wide.bias)
        )
        summary = self._summary.lanes.rectified(self._summary.sums(wide))
        return self._race_lanes.split(self._race.sums(summary))


class _Shares(dict[Block, int]):
    """What each value of one block adds to the first layer's sums."""

    MOST_REMEMBERED = 256

    def __init__(self, rows: list[int]) -> None:
        self._rows = rows

    def __missing__(self, block: Block) -> int:
        if len(self) > self.MOST_REMEMBERED:
            self.clear()
        share = self[block] = _weighted(block, self._rows)
        return share


@cache
def shipped_network() -> Network:
    return Network(shipped_beside(__name__, WEIGHTS_FILE.name))


def _weighted(amounts: Sequence[int], rows: list[int]) -> int:
    total: int = sum(map(mul, filter(None, amounts), compress(rows, amounts)))
    return total


def _exponential(power: float) -> float:
    # From + - * / alone: math.exp may round differently from one machine to the next.
    small = max(-30.0, power) / 64
    result = (12 + small * (6 + small)) / (12 - small * (6 - small))
    for _ in range(6):
        result *= result
    return result
