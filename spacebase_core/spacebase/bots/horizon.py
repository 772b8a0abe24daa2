"""How much of the game is left for a seat."""

from functools import lru_cache
from typing import NamedTuple

from ..cards.model import WINNING_VP
from ..console import Console
from ..payout.odds import expected_gain
from ..state import State
from ..turn.miners import DICE, FACES, rolls_a_round
from ..turn.phases import buy_is_open
from .weights import Weights

MOST_ROUNDS = 30
STEPS_A_ROUND = 4
"""Estimates are rounded, so that work done for one decision serves the next."""


class Horizon(NamedTuple):
    players: int
    own_rolls: float  # still to be thrown
    other_rolls: float
    buys: float  # normal buys, counting the one that may be open now
    credit_flow: int  # credits a round
    edition: int = 2022


def horizon_of(state: State, seat: int, weights: Weights) -> Horizon:
    players = state.settings.players
    order = state.settings.seats_from[state.first]
    now = order.index(state.active)
    to_roll = order[now + (state.dice is not None) :]
    to_buy = order[now + (state.turn > 0 and not buy_is_open(state)) :]

    rounds = _rounds_after_this(state, to_roll, to_buy, weights)
    console = state.consoles[seat]
    return Horizon(
        players,
        own_rolls=rounds + (seat in to_roll),
        other_rolls=rounds * (players - 1) + len(to_roll) - (seat in to_roll),
        buys=rounds + (seat in to_buy),
        credit_flow=int(_flow(console, state.settings.edition)[0]),
        edition=state.settings.edition,
    )


def _rounds_after_this(
    state: State, to_roll: tuple[int, ...], to_buy: tuple[int, ...], weights: Weights
) -> float:
    """Until the first player reaches 40 VP, at today's pace and the usual growth."""
    if state.ending or any(console.vp >= WINNING_VP for console in state.consoles):
        return 0.0
    rounds = float(max(0, min(MOST_ROUNDS, (state.settings.turn_limit or 10**6) - state.round)))
    share_left = len(to_roll) / state.settings.players
    for seat, console in enumerate(state.consoles):
        credits, vp = _flow(console, state.settings.edition)
        pace = vp + credits * weights.credit_pace
        missing = WINNING_VP - console.vp - pace * share_left - console.credits * weights.credit_pace
        # The round is played out, which adds half of one on average.
        needed = _rounds_to_score(missing, pace, weights.pace_growth * state.settings.players) + 0.5
        if seat in to_buy and console.vp + best_colony(state, console, console.credits) >= WINNING_VP:
            needed = 0.0
        rounds = min(rounds, max(needed, 0.25 * (needed > 0)))
    steps = STEPS_A_ROUND if rounds < 5 else 1
    return int(rounds * steps + 0.5) / steps


def best_colony(state: State, console: Console, credits: int) -> int:
    """The most VP that so many credits buy at once."""
    best = 0
    for card in state.colonies:
        if card.cost <= credits and card.colony_vp > best and not all(map(console.is_closed, card.sectors)):
            best = card.colony_vp
    return best


def _rounds_to_score(missing: float, pace: float, growth: float) -> float:
    for rounds in range(MOST_ROUNDS):
        pace += growth
        if missing <= pace:
            return rounds + max(missing / pace, -0.49)
        missing -= pace
    return MOST_ROUNDS


def _flow(console: Console, edition: int) -> tuple[float, float]:
    """Credits and VP a round."""
    own = expected_gain(console, own_roll=True, edition=edition)
    others = expected_gain(console, own_roll=False, edition=edition)
    rivals = console.players - 1
    credits, vp = _mining_yield(console.dice, console.players)
    return credits + own.credits + rivals * others.credits + console.income, vp + own.vp + rivals * others.vp


@lru_cache(maxsize=256)
def _mining_yield(dice: tuple[str, ...], players: int) -> tuple[float, float]:
    """Credits and VP a round from Shy Plutonium dice."""
    hits = rolls_a_round(players) / FACES
    rewards = [DICE[die].reward for die in dice]
    return hits * sum(reward.credits for reward in rewards), hits * sum(reward.vp for reward in rewards)
