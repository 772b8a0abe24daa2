"""A network's layers in whole numbers, so that they give the same answer on every machine.

A layer's weights from one input are packed side by side in one big integer. One multiplication then
serves all of the layer's units, which makes plain Python about twenty times as fast.
"""

from collections.abc import Sequence
from itertools import compress
from operator import mul, sub
from struct import Struct

from ...table.thinking import Thought

Block = tuple[int, ...]
Blocks = tuple[Block, ...]
"""Inputs come in blocks, which are worked out apart."""
Shape = tuple[int, int]
"""The inputs and the units of a layer."""

UNIT_BITS, SUM_BITS = 10, 22
"""The binary places of a unit's value, and of the sum that feeds it."""
_LANE_BITS = 32
_ROWS_A_STEP = 64


def row_layout(units: int) -> Struct:
    """The file has a row for each input of each layer, then one for its bias: a factor, and small numbers."""
    return Struct(f"<i{units}h")


class Lanes:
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

    def signed(self, sums: int) -> list[int]:
        """The value of each unit of a layer that is not rectified."""
        lanes = (sums + self._signs ^ self._signs).to_bytes(self._layout.size, "little")
        return [lane >> SUM_BITS - UNIT_BITS for lane in self._layout.unpack(lanes)]

    def split(self, sums: int) -> tuple[int, int]:
        """These lanes, and those above them."""
        low = (sums + self._signs & self._mask) - self._signs
        return low, sums - low >> self._mask.bit_length()


class Layer:
    def __init__(self, rows: list[int], lanes: Lanes) -> None:
        *self.rows, self.bias = rows
        self.lanes = lanes

    def sums(self, inputs: Sequence[int]) -> int:
        return self.bias + _weighted(inputs, self.rows)

    def units(self, inputs: Sequence[int]) -> tuple[int, ...]:
        return self.lanes.rectified(self.sums(inputs))


class RunningSums:
    """What some of a layer's inputs add to it. Most stay the same from one position to the next."""

    def __init__(self, rows: list[int]) -> None:
        self._rows = rows
        self._latest: tuple[Block, int] = (0,) * len(rows), 0

    def of(self, blocks: Blocks) -> int:
        inputs, (known, sums) = sum(blocks, ()), self._latest
        sums += _weighted([*map(sub, inputs, known)], self._rows)
        self._latest = inputs, sums
        return sums


def check_size(weights: bytes, shapes: Sequence[Shape]) -> None:
    size = sum([(inputs + 1) * row_layout(units).size for inputs, units in shapes])
    if len(weights) != size:
        raise ValueError(f"These weights are for another network: {len(weights):,} bytes, not {size:,}.")


def read_layers(weights: bytes, shapes: Sequence[Shape]) -> Thought[list[Layer]]:
    check_size(weights, shapes)
    layers, start = [], 0
    for inputs, units in shapes:
        layout, lanes, rows = row_layout(units), Lanes(units), []
        for number in range(inputs + 1):
            row = layout.unpack_from(weights, start)
            rows.append(row[0] * lanes.packed(row[1:]))
            start += layout.size
            if number % _ROWS_A_STEP == 0:
                yield
        layers.append(Layer(rows, lanes))
    return layers


def _weighted(amounts: Sequence[int], rows: list[int]) -> int:
    total: int = sum(map(mul, filter(None, amounts), compress(rows, amounts)))
    return total
