"""What is on sale, in numbers, and what the best of it would add to a fleet."""

from ...table.caches import game_cache
from ..cards.model import VACANT, WINNING_VP, Card
from .fleet import WAYS, Fleet
from .hauls import EARLY, LATE, amounts, side_haul, weight

MOST_CREDITS = 60
_COMPARED, _ADDED = 9, 18
"""Of a ship's features, a row shows the most of each of the first, and the sum of each of the rest."""
SHIP_FEATURES = _COMPARED + _ADDED
ROW_FEATURES, OFFER_FEATURES, COLONY_FEATURES = 1 + SHIP_FEATURES, 6, 5
_BRACKETS = (12, 18, 27, MOST_CREDITS)
_Offer = tuple[int, int, int, int]
"""A ship's sector, the ways to roll it, the weight of its station side, and its cost."""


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


@game_cache(64)
def colonies_on_sale(cards: tuple[Card, ...]) -> Colonies:
    return Colonies(cards)


class Market:
    """The shipyard's rows and the colonies. Positions share one, so it is hashed by its identity."""

    __slots__ = ("blocks", "colonies", "rows")

    def __init__(self, rows: tuple[tuple[Card, ...], ...], colonies: tuple[Card, ...], players: int) -> None:
        self.rows, self.colonies = rows, colonies_on_sale(colonies)
        self.blocks = (*[row_features(row, players) for row in rows], self.colonies.features)


market_of = game_cache(256)(Market)


@game_cache(256)
def row_features(row: tuple[Card, ...], players: int) -> tuple[int, ...]:
    """The gaps in a row, the most that one of its ships offers in each respect, and what all of them pay."""
    ships = [ship_features(card, players) for card in row if card is not VACANT]
    columns = list(zip(*ships, strict=True)) or [(0,)] * SHIP_FEATURES
    return (max(0, 6 - len(ships)), *map(max, columns[:_COMPARED]), *map(sum, columns[_COMPARED:]))


@game_cache(1024)
def offer_features(row: tuple[Card, ...], ships: Fleet, credits: int, players: int) -> tuple[int, ...]:
    """Early and late: what a row's best ship would add, its second best, and the best within the credits."""
    features = list[int]()
    for offers, openings in zip(_row_offers(row, players), ships.openings, strict=True):
        best = second = affordable = 0
        for sector, ways, station, cost in offers:
            if sector in openings:
                gain = ways * (station + openings[sector]) // 12
                if gain > second:
                    best, second = (gain, best) if gain > best else (best, gain)
                if gain > affordable and cost <= credits:
                    affordable = gain
        features += best, second, affordable
    return tuple(features)


@game_cache(256)
def _row_offers(row: tuple[Card, ...], players: int) -> list[tuple[_Offer, ...]]:
    """By stage."""
    offers = [_offers(card, players) for card in row if card is not VACANT]
    return list(zip(*offers, strict=True)) or [(), ()]


@game_cache(2048)
def ship_features(card: Card, players: int) -> tuple[int, ...]:
    ways = max(WAYS[sector] for sector in card.sectors)
    station = amounts(side_haul(card.station, players, EARLY) * ways)
    deployed = amounts(side_haul(card.deployed, players, EARLY) * ways)
    routes = len(card.station.reward.routes) * ways
    pays, nothing = (*station[:3], station[4], sum(station[5:]), routes), (0,) * 6
    zone = (card.sector > 6) + (card.sector > 9)
    return (*pays, deployed[0], deployed[2], ways, *nothing * zone, *pays, *nothing * (2 - zone))


@game_cache(2048)
def _offers(card: Card, players: int) -> list[_Offer]:
    return [
        (card.sector, WAYS[card.sector], weight(side_haul(card.station, players, stage)), card.cost)
        for stage in (EARLY, LATE)
    ]
