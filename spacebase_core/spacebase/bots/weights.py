"""The numbers behind captain's judgement. `python -m benchmarks.tune_captain` searches for better ones.

Worth is counted in VP. The bots use only + - * / on floats, never sum() or math, whose results
differ between Python versions.
"""

from typing import NamedTuple


class Weights(NamedTuple):
    # How long the game will last
    credit_pace: float = 0.2  # VP that a player scores for each credit coming in
    pace_growth: float = 0.09  # rise in a player's VP a round, each round
    # What resources are worth
    credit_floor: float = 0.22  # a credit near the end, when it can only buy a colony
    credit_slope: float = 0.04  # and what each round left adds to that
    credit_glut: float = 14.0  # the credits a round at which that addition is halved
    later_share: float = 0.45  # the share of the rounds left that a future gain still has to work in
    income_use: float = 0.7  # the share of turns on which income is paid in full
    token: float = 0.09  # a patrol token, for each roll left of the die it helps to buy
    # What cards are worth
    deployed: float = 1.0  # deployed rewards against station rewards
    redeploy: float = 0.2  # how much of a new ship's deployed side will come into play
    closure: float = 0.08  # shutting a sector with a colony, for each round left
    potential: float = 0.15  # the share of a reward that counts even where the other way is better now
    patience: float = 0.9  # a credit kept beyond the next turns, against one spent
    future_market: float = 0.9  # the shipyard of later turns, against today's
    # What abilities are worth
    shift: float = 0.6
    shift_reach: float = 0.5  # how often a shift is charged when it is wanted
    dice_control: float = 0.7
    double: float = 1.0
    swap: float = 0.4
    extra_buy: float = 2.0  # in credits
    claim: float = 0.7  # against the ship's price
    charge: float = 1.0
    reserve: float = 0.7  # the share of its usual worth that a charge must earn to be spent


TUNED = Weights()
