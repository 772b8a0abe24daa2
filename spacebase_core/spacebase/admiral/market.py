"""What is on sale, in numbers that do not depend on who would buy it."""

from functools import lru_cache

from ..cards.model import VACANT, WINNING_VP, Card
from .fleet import WAYS
from .hauls import EARLY, amounts, side_haul

MOST_CREDITS = 60
ROW_FEATURES, COLONY_FEATURES = 10, 5
_BRACKETS = (12, 18, 27, MOST_CREDITS)


class Colonies:
    __slots__ = ("best_vp", "features", "price_of")

    def __init__(self, cards: tuple[Card, ...]) -> None:
        offers = [(card.cost, min(card.colony_vp, WINNING_VP)) for card in cards]
        # By credits held, and by VP wanted.
        self.best_vp = [0] * (MOST_CREDITS + 1)
        self.price_of = [0] + [2 * MOST_CREDITS] * WINNING_VP
        for cost, vp in sorted(offers, key=lambda offer: offer[1]):
            self.best_vp[cost:] = [vp] * len(self.best_vp[cost:])
        for cost, vp in sorted(offers, reverse=True):
            self.price_of[1 : vp + 1] = [min(cost, 2 * MOST_CREDITS)] * vp
        counts = [min(12, sum(cost <= top for cost, _ in offers)) for top in _BRACKETS]
        self.features = (*counts, min(self.price_of[1], MOST_CREDITS))


@lru_cache(maxsize=64)
def colonies_on_sale(cards: tuple[Card, ...]) -> Colonies:
    return Colonies(cards)


@lru_cache(maxsize=256)
def row_features(row: tuple[Card, ...], players: int) -> tuple[int, ...]:
    """The gaps in a row, and the most that any one of its ships offers in each respect."""
    ships = [_ship_features(card, players) for card in row if card is not VACANT]
    best = [max(column) for column in zip(*ships, strict=True)] if ships else [0] * (ROW_FEATURES - 1)
    return (max(0, 6 - len(ships)), *best)


@lru_cache(maxsize=2048)
def _ship_features(card: Card, players: int) -> tuple[int, ...]:
    ways = max(WAYS[sector] for sector in card.sectors)
    station = amounts(side_haul(card.station, players, EARLY) * ways)
    deployed = amounts(side_haul(card.deployed, players, EARLY) * ways)
    routes = len(card.station.reward.routes) * ways
    return (*station[:3], station[4], sum(station[5:]), deployed[0], deployed[2], routes, ways)
