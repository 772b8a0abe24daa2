"""The value network: from a position to each seat's chance of winning.

Two layers sum up each seat by itself. A third sets that against the other seats, a fourth and fifth make a
score of it, and the scores share out the win.
"""

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

from ...table.files.shipped import shipped_beside
from ...table.thinking import Thought, finished
from . import appraiser, features
from .features import SeatBlocks
from .layers import (  # noqa: F401 - the first release offered UNIT_BITS and row_layout here
    SUM_BITS,
    UNIT_BITS,
    BlockLayer,
    Blocks,
    Lanes,
    Layer,
    read_layers,
    row_layout,
)

BLOCK_SIZES = (*features.BLOCK_SIZES, *appraiser.BLOCK_SIZES)
WIDE_UNITS, SUMMARY_UNITS, RACE_UNITS, LAST_UNITS = 320, 96, 96, 48
SHAPES = (
    (sum(BLOCK_SIZES), WIDE_UNITS),
    (WIDE_UNITS, SUMMARY_UNITS),
    (SUMMARY_UNITS, 2 * RACE_UNITS),  # half for the seat itself, half for each of the others
    (RACE_UNITS, LAST_UNITS),
    (LAST_UNITS, 1),
)
WEIGHTS_FILE = Path(__file__).with_name("weights.bin")
"""It holds the appraiser's layers, and then these."""
_FILE_SHAPES = (*appraiser.SHAPES, *SHAPES)
_shipped: list["Network"] = []


class Network:
    def __init__(self, weights: bytes | list[Layer]) -> None:
        """From a file's bytes, or from its layers if they were read in steps."""
        layers = weights if isinstance(weights, list) else finished(read_layers(weights, _FILE_SHAPES))
        *appraising, wide, self._summary, self._race, self._last, self._output = layers
        self.appraiser = appraiser.Appraiser(appraising)
        self._wide = BlockLayer(wide, BLOCK_SIZES)
        self._race_lanes = Lanes(RACE_UNITS)
        # Positions in one search often share a seat, or all of them.
        self._size_up, self._compare = lru_cache(256)(self._sized_up), lru_cache(64)(self._compared)

    def chances(self, seats: Sequence[SeatBlocks]) -> list[float]:
        """Of winning, by seat, at the start of a turn or at its buy."""
        scores = self.scores(seats)
        best = max(scores)
        odds = [exponential(score - best) for score in scores]
        total = 0.0
        for share in odds:  # sum() rounds differently from one Python to the next
            total += share
        return [share / total for share in odds]

    def scores(self, seats: Sequence[SeatBlocks]) -> Sequence[float]:
        """By seat. The difference between two is the logarithm of their odds against each other."""
        return self._compare(*map(self._size_up, map(self.inputs, seats)))

    def inputs(self, seat: SeatBlocks) -> Blocks:
        return seat + self.appraiser.blocks(*seat.shopper)

    def _compared(self, *sized_up: tuple[int, int]) -> Sequence[float]:
        table = sum([told for _, told in sized_up])
        races = [self._race_lanes.rectified(own + table - told) for own, told in sized_up]
        return [self._output.sums(self._last.units(race)) / (1 << SUM_BITS) for race in races]

    def _sized_up(self, blocks: Blocks) -> tuple[int, int]:
        """What a seat adds to its own race units, and to each other seat's."""
        return self._race_lanes.split(self._race.sums(self._summary.units(self._wide.units(blocks))))


def read_network(weights: bytes) -> Thought[Network]:
    return Network((yield from read_layers(weights, _FILE_SHAPES)))


def shipped_network() -> Network:
    return finished(shipped_network_in_steps())


def shipped_network_in_steps() -> Thought[Network]:
    """It takes steps only the first time."""
    if not _shipped:
        _shipped[:] = [(yield from read_network(shipped_beside(__name__, WEIGHTS_FILE.name)))]
    return _shipped[0]


def exponential(power: float) -> float:
    # From + - * / alone: math.exp may round differently from one machine to the next.
    small = max(-30.0, power) / 64
    result = (12 + small * (6 + small)) / (12 - small * (6 - small))
    for _ in range(6):
        result *= result
    return result
