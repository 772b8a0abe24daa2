"""The value network: from a position to each seat's chance of winning.

Two layers sum up each seat by itself. A third sets that against the other seats, a fourth and fifth make a
score of it, and the scores share out the win.
"""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from ...table.caches import game_cache
from ...table.files.shipped import shipped_beside
from ...table.thinking import Thought, finished
from ..state import State
from . import appraiser, features, fleet
from .features import Seat, SeatBlocks, own_blocks, seats_of
from .layers import (  # noqa: F401 - the first release offered UNIT_BITS and row_layout here
    SUM_BITS,
    UNIT_BITS,
    Block,
    Blocks,
    Lanes,
    Layer,
    RunningSums,
    read_layers,
    row_layout,
)
from .market import Market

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
_OWN_FROM, _APPRAISALS_FROM = sum(fleet.BLOCK_SIZES), sum(features.BLOCK_SIZES)
_MARKET_FROM = _OWN_FROM + sum(features.OWN_SIZES)
_shipped: list["Network"] = []


class Network:
    def __init__(self, weights: bytes | list[Layer]) -> None:
        """From a file's bytes, or from its layers if they were read in steps."""
        layers = weights if isinstance(weights, list) else finished(read_layers(weights, _FILE_SHAPES))
        *appraising, wide, self._summary, self._race, self._last, self._output = layers
        self.appraiser = appraiser.Appraiser(appraising)
        self._wide, rows = wide, wide.rows
        of_fleet, of_market = rows[:_OWN_FROM], rows[_MARKET_FROM:_APPRAISALS_FROM]
        own = rows[_OWN_FROM:_MARKET_FROM] + rows[_APPRAISALS_FROM:]
        # A seat is most like itself in the last position, so each place at the table has sums of its own.
        self._fleet_sums = defaultdict[int, RunningSums](lambda: RunningSums(of_fleet))
        self._own_sums = defaultdict[int, RunningSums](lambda: RunningSums(own))
        self._market_sums = RunningSums(of_market)
        self._race_lanes = Lanes(RACE_UNITS)

    def chances(self, seats: Sequence[SeatBlocks]) -> list[float]:
        """Of winning, by seat, at the start of a turn or at its buy."""
        return _shared_out(self._compared(*[blocks.seat for blocks in seats]))

    def judge(self, state: State) -> list[float]:
        """The same, without making the blocks of a seat that has been judged lately."""
        return _shared_out(self.scores(state))

    def scores(self, state: State) -> Sequence[float]:
        """By seat. The difference between two is the logarithm of their odds against each other."""
        return self._compared(*seats_of(state))

    def inputs(self, blocks: SeatBlocks) -> Blocks:
        return blocks + self._appraisals(blocks.seat)

    def _appraisals(self, seat: Seat) -> Blocks:
        return self.appraiser.blocks(seat.ships, seat.market, seat.purse[1])

    # Positions in one search often share a fleet, a market, a seat, or all of them.
    @game_cache(1024)
    def _compared(self, *seats: Seat) -> Sequence[float]:
        sized_up = [*map(self._sized_up, seats)]
        table = sum([told for _, told in sized_up])
        races = [self._race_lanes.rectified(own + table - told) for own, told in sized_up]
        return [self._output.sums(self._last.units(race)) / (1 << SUM_BITS) for race in races]

    @game_cache(1024)
    def _sized_up(self, seat: Seat) -> tuple[int, int]:
        """What a seat adds to its own race units, and to each other seat's."""
        sums = (
            self._wide.bias
            + self._of_fleet(seat.ships, seat.place)
            + self._of_market(seat.market, seat.table)
        )
        sums += self._own_sums[seat.place].of(own_blocks(seat) + self._appraisals(seat))
        return self._race_lanes.split(self._race.sums(self._summary.units(self._wide.lanes.rectified(sums))))

    @game_cache(128)
    def _of_fleet(self, ships: fleet.Fleet, place: int) -> int:
        return self._fleet_sums[place].of(ships.blocks)

    @game_cache(128)
    def _of_market(self, market: Market, table: Block) -> int:
        return self._market_sums.of((*market.blocks, table))


def _shared_out(scores: Sequence[float]) -> list[float]:
    best = max(scores)
    odds = [exponential(score - best) for score in scores]
    total = 0.0
    for share in odds:  # sum() rounds differently from one Python to the next
        total += share
    return [share / total for share in odds]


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
