"""A small network that guesses what each ship on sale would add to a fleet's chance of winning.

One layer reads what a fleet needs, and two read what a ship offers. The gain is the product of the two.
It tells the value network what the shipyard holds for each seat, and the search which ships to try.
"""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from itertools import compress
from operator import attrgetter, mul

from ...table.caches import game_cache
from ..cards.model import LEVELS, SECTORS, VACANT, Card, Side
from .fleet import BLOCK_SIZES as FLEET_BLOCK_SIZES
from .fleet import Fleet
from .hauls import EARLY, KINDS, amounts, side_haul
from .layers import UNIT_BITS, Block, Layer
from .market import SHIP_FEATURES, Market, ship_features

_SIDE_TRAITS = len(KINDS) + 4
TRAITS = SHIP_FEATURES + len(SECTORS) + 2 * _SIDE_TRAITS + 1
NEED_UNITS, TRAIT_UNITS = 32, 64
SHAPES = ((sum(FLEET_BLOCK_SIZES), NEED_UNITS), (TRAITS, TRAIT_UNITS), (TRAIT_UNITS, NEED_UNITS))
GAIN_BITS = 6
"""The binary places of a gain, which is in log-odds."""
_MOST_GAIN = 4 << GAIN_BITS
_CREDITS_TO_COME, _FOR_A_SECOND_SHIP = (0, 1, 2, 3, 5, 7, 10), (0, 3, 7)
BLOCK_SIZES = (3 * len(LEVELS), len(_CREDITS_TO_COME) + len(_FOR_A_SECOND_SHIP))
_cost = attrgetter("cost")


class Appraiser:
    def __init__(self, layers: Sequence[Layer]) -> None:
        self._needs, self._traits, self._offers = layers
        self._offer = lru_cache(maxsize=1024)(self._read_offer)

    @game_cache(256)
    def gains(self, ships: Fleet) -> Callable[[Card], int]:
        """What each ship would gain this fleet."""
        needs, open_sectors = self._needs.units(sum(ships.blocks, ())), ships.openings[EARLY]

        firing = [*filter(None, needs)]

        @cache
        def gain(card: Card) -> int:
            if card is VACANT or card.sector not in open_sectors:
                return 0
            product: int = sum(map(mul, firing, compress(self._offer(card, ships.players), needs)))
            return min(product >> 2 * UNIT_BITS - GAIN_BITS, _MOST_GAIN) if product > 0 else 0

        return gain

    def _read_offer(self, card: Card, players: int) -> list[int]:
        return self._offers.lanes.signed(self._offers.sums(self._traits.units(ship_traits(card, players))))

    @game_cache(256)
    def _ranked(self, ships: Fleet, market: Market) -> tuple[Block, list[tuple[int, int]]]:
        """Each row's best two gains and its total; and every ship's gain and cost, the best first."""
        gain, by_row, offers = self.gains(ships), list[int](), [(0, 0), (0, 0)]
        for row in market.rows:
            gains = [*map(gain, row), 0, 0]
            offers += zip(gains, map(_cost, row), strict=False)
            gains.sort()
            by_row += gains[-1], gains[-2], sum(gains)
        offers.sort(reverse=True)
        return tuple(by_row), offers

    def blocks(self, ships: Fleet, market: Market, credits: int) -> tuple[Block, Block]:
        """The gains by row, and then the best two within reach of a few more credits."""
        by_row, offers = self._ranked(ships, market)
        best, seconds, first = list[int](), list[int](), 0
        for more in reversed(_CREDITS_TO_COME):
            while offers[first][1] > credits + more:
                first += 1
            best.append(offers[first][0])
            if more in _FOR_A_SECOND_SHIP:
                second = first + 1
                while offers[second][1] > credits + more:
                    second += 1
                seconds.append(offers[second][0])
        return by_row, (*reversed(best), *reversed(seconds))


def ship_traits(card: Card, players: int) -> Block:
    return (
        *ship_features(card, players),
        *[int(sector in card.sectors) for sector in SECTORS],
        *_side_traits(card.station, players),
        *_side_traits(card.deployed, players),
        players,
    )


def _side_traits(side: Side, players: int) -> Block:
    """What it pays, then how many of its routes lead left, either way, right and anywhere else."""
    routes = side.reward.routes
    arrows = [route.values[0] for route in routes if route.kind == "arrow"]
    ways = [arrows.count(way) for way in (-1, 0, 1)]
    return (*amounts(side_haul(side, players, EARLY)), *ways, len(routes) - len(arrows))
