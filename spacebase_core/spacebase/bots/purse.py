"""What holding so many credits is worth, given that a normal buy takes them all."""

from collections.abc import Sequence
from itertools import accumulate

from ..cards.model import Card
from .horizon import Horizon
from .weights import Weights

TURNS_PLANNED = 2
"""Turns after the coming buy that are planned one by one."""
MOST_CREDITS = 48
"""The plan's tables end here. Only a custom card costs more, and the coming buy still sees it."""

Offer = tuple[Card, float]
"""A card on sale, and what it would add."""


class Purse:
    """Weighs buying now against saving, by planning the next turns against today's shipyard."""

    def __init__(
        self, offers: Sequence[Offer], income: int, horizon: Horizon, credit: float, weights: Weights
    ) -> None:
        self._offers = offers
        self._income = min(income, MOST_CREDITS)
        rolled = max(1, horizon.credit_flow - income)
        takings = [min(MOST_CREDITS, amount) for amount in (rolled // 3, rolled, rolled + rolled * 2 // 3)]
        colonies, ships = _best_by_credits(offers, colonies=True), _best_by_credits(offers, colonies=False)
        # kept[credits]: the worth of ending a turn with them
        leftover = credit * weights.patience * _chance_of_turn(horizon, TURNS_PLANNED + 1, weights)
        kept = [leftover * credits for credits in range(MOST_CREDITS + 1)]
        for turn in range(TURNS_PLANNED, 0, -1):
            chance = _chance_of_turn(horizon, turn, weights)
            if not chance:
                continue
            fading = weights.future_market * max(0.0, 1 - turn / max(horizon.own_rolls, 1.0))
            floor = kept[self._income]
            held = [
                max(floor + ship * fading * chance, floor + colony * chance, saved)
                for ship, colony, saved in zip(ships, colonies, kept, strict=True)
            ]
            held += held[-1:] * MOST_CREDITS
            few, usual, many = (held[amount:] for amount in takings)
            kept = [(few[count] + usual[count] + many[count]) / 3 for count in range(MOST_CREDITS + 1)]
        self._kept = kept

    def after_buy(self, credits: int) -> float:
        """The worth of credits that will be carried into the next turn."""
        return self._kept[min(max(credits, self._income), MOST_CREDITS)]

    def before_buy(self, credits: int, without: Card | None = None) -> float:
        """The worth of credits with the normal buy still to come, and perhaps one card gone by then."""
        gains = [gain for card, gain in self._offers if card.cost <= credits and card is not without]
        return max(max(gains, default=0.0) + self.after_buy(0), self.after_buy(credits))


def _chance_of_turn(horizon: Horizon, turn: int, weights: Weights) -> float:
    if horizon.buys <= 1:
        return 0.0
    return min(1.0, max(0.0, 0.5 + (horizon.buys - turn - 0.5) / weights.doubt))


def _best_by_credits(offers: Sequence[Offer], *, colonies: bool) -> list[float]:
    best = [0.0] * (MOST_CREDITS + 1)
    for card, gain in offers:
        if card.is_colony == colonies and card.cost <= MOST_CREDITS and gain > best[card.cost]:
            best[card.cost] = gain
    return list(accumulate(best, max))
