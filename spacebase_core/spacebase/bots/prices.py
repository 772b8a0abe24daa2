"""What resources and effects are worth in VP, with so many rounds left to put them to work."""

from collections.abc import Iterable

from ..cards.model import LEVELS, Effect
from ..turn.miners import rolls_dice
from .horizon import Horizon
from .weights import Weights

USUAL_COST = dict(zip(LEVELS, (3.5, 7.5, 12.0), strict=True))
WIN = 40.0


class Prices:
    def __init__(self, horizon: Horizon, weights: Weights, *, later: bool) -> None:
        """`later` prices a gain at some time in the rest of the game, instead of one made now."""
        share = weights.later_share if later else 1.0
        self.rounds = rounds = horizon.buys * share
        glut = weights.credit_glut / (weights.credit_glut + horizon.credit_flow)
        self.credit = weights.credit_floor * min(1.0, rounds) + weights.credit_slope * rounds * glut
        mean_credit = weights.credit_floor + weights.credit_slope * rounds * glut * weights.later_share
        self.income = max(0.0, rounds - 1) * weights.income_use * mean_credit
        mining_rolls = horizon.players - 1 + rolls_dice(horizon.players, own_turn=True)
        self.token = max(0.0, rounds - 1) * mining_rolls * weights.token
        # A ship is worth its price only while there is time for it to pay.
        self._ship_credit = self.credit * min(1.0, rounds / 4)
        self._weights = weights
        self._each = {
            "credits": self.credit,
            "income": self.income,
            "vp": 1.0,
            "tokens": self.token,
            "attack": 0.9,
            "buy": weights.extra_buy * self._ship_credit,
        }
        self._whole = {
            "buy_into": 2 * weights.extra_buy * self._ship_credit,
            "peek": weights.extra_buy * self._ship_credit,
            "exchange": 0.1 * weights.charge * rounds,
            "place_charge": weights.charge,
            "move_charge": 0.2 * weights.charge,
            "win": WIN,
        }

    def of(self, parts: Iterable[Effect]) -> float:
        """The worth of effects, but for those that depend on the console: routes, swaps and the dice."""
        total = 0.0
        for kind, values in parts:
            if kind in self._each:
                total += self._each[kind] * values[0]
            elif kind == "claim":
                for level in values:
                    total += USUAL_COST.get(level, 0.0) * self._ship_credit * self._weights.claim
            else:
                total += self._whole.get(kind, 0.0)
        return total
