"""The numbers behind captain's judgement. `python -m benchmarks.tune_captain` searches for better ones.

Worth is counted in VP. The bots use only + - * / on floats, never sum() or math, whose results
differ between Python versions.
"""

from typing import NamedTuple


class Weights(NamedTuple):
    # How long the game will last
    credit_pace: float = 0.165  # VP that a player scores for each credit coming in
    pace_growth: float = 0.0767  # rise in a player's VP a round, each round, for each seat at the table
    doubt: float = 1.4  # the spread, in rounds, of the guess at the last turn
    # What resources are worth
    credit_floor: float = 0.17  # a credit near the end, when it can only buy a colony
    credit_slope: float = 0.0326  # and what each round left adds to that
    credit_glut: float = 24.9  # the credits a round at which that addition is halved
    later_share: float = 0.581  # the share of the rounds left that a future gain still has to work in
    income_use: float = 0.838  # the share of turns on which income is paid in full
    token: float = 0.0871  # a patrol token, for each roll left of the die it helps to buy
    # What cards are worth
    deployed: float = 1.1  # deployed rewards against station rewards
    redeploy: float = 0.0784  # how much of a new ship's deployed side will come into play
    closure: float = 0.0226  # shutting a sector with a colony, for each round left
    potential: float = 0.127  # the share of a reward that counts even where the other way is better now
    patience: float = 0.931  # a credit kept beyond the next turns, against one spent
    future_market: float = 0.834  # the shipyard of later turns, against today's
    thrift: float = 0.807  # the plan's case for saving, against buying now
    # What abilities are worth
    shift: float = 0.735
    shift_reach: float = 0.407  # how often a shift is charged when it is wanted
    dice_control: float = 1.04
    double: float = 0.763
    swap: float = 0.209
    extra_buy: float = 1.89  # in credits
    claim: float = 0.778  # against the ship's price
    charge: float = 0.798
    reserve: float = 0.443  # the share of its usual worth that a charge must earn to be spent


TUNED = Weights()
