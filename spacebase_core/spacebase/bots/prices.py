"""What resources and effects are worth in VP, with so many rounds left to put them to work."""

from ..effects import worth
from ..payout.board import Board
from ..turn.miners import rolls_a_round
from .horizon import Horizon
from .weights import Weights


def prices_for(horizon: Horizon, weights: Weights, *, later: bool) -> worth.Prices:
    """With an empty board. `later` prices a gain at some time in the rest of the game, not one made now."""
    rounds = horizon.buys * (weights.later_share if later else 1.0)
    glut = weights.credit_glut / (weights.credit_glut + horizon.credit_flow)
    credit = weights.credit_floor * min(1.0, rounds) + weights.credit_slope * rounds * glut
    mean_credit = weights.credit_floor + weights.credit_slope * rounds * glut * weights.later_share
    ship_credit = credit * min(1.0, rounds / 4)  # a ship is worth its price only while there is time to pay
    return worth.Prices(
        rounds,
        rivals=horizon.players - 1,
        board=Board([]),
        credit=credit,
        income=max(0.0, rounds - 1) * weights.income_use * mean_credit,
        token=max(0.0, rounds - 1) * rolls_a_round(horizon.players) * weights.token,
        extra_buy=weights.extra_buy * ship_credit,
        ship=ship_credit,
        charge=weights.charge,
        claim=weights.claim,
        shift=weights.shift,
        dice_control=weights.dice_control,
        double=weights.double,
        swap=weights.swap,
    )
