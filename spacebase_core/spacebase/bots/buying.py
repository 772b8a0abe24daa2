"""Captain's purchases: the normal buy, the first ship, the draft and mining dice."""

from collections.abc import Iterable
from itertools import combinations

from ..cards.model import WINNING_VP
from ..payout.odds import expected_gain
from ..turn.miners import DICE, PRICES
from ..vocabulary.options import PASS, Buy, Option
from .horizon import best_colony
from .situation import Situation

WORTH_WAITING = 1.6
"""Tokens are saved for a die that gives this many times more for each of them."""


def normal_buy(situation: Situation) -> Option:
    buys = _buys(situation)
    if not buys:
        return PASS
    if winning := _winning_colony(situation, buys):
        return winning
    best, purse = max(buys, key=buys.__getitem__), situation.purse
    saving = purse.after_buy(situation.console.credits) - purse.after_buy(0)
    return best if buys[best] > saving * situation.weights.thrift else PASS


def first_ship(situation: Situation) -> Option:
    buys = _buys(situation)
    return max(buys, key=buys.__getitem__)


def draft(situation: Situation) -> Option:
    """The light-speed start: of the sets of ships it can afford, it begins on the best."""
    buys = _buys(situation)
    best_place = {option[1]: option for option in sorted(buys, key=buys.__getitem__)}
    best: Option = PASS
    best_surplus = 0.0
    for size in range(1, len(best_place) + 1):
        for chosen in combinations(best_place.values(), size):
            cost = sum(situation.card(option[1]).cost for option in chosen)
            surplus = -cost * situation.now.prices.credit
            for option in chosen:
                surplus += buys[option]
            if cost <= situation.console.credits and surplus > best_surplus:
                best, best_surplus = chosen[0], surplus
    return best


def die_to_buy(situation: Situation) -> Option | None:
    options = [option for option in situation.options if option[0] == "buy_die"]
    if not options:
        return None
    market = situation.state.market
    per_token = {
        space: situation.later.effects_worth(DICE[die].reward.parts) / PRICES[space]
        for space, die in enumerate(market)
        if die
    }
    best = max(options, key=lambda option: per_token[option[1]])
    edition = situation.state.settings.edition
    tokens_a_round = expected_gain(situation.console, own_roll=True, edition=edition).tokens
    tokens_a_round += expected_gain(situation.console, own_roll=False, edition=edition).tokens * (
        situation.horizon.players - 1
    )
    for space, worth in per_token.items():
        missing = PRICES[space] - situation.console.tokens
        in_time = missing < tokens_a_round * situation.horizon.buys / 3
        if in_time and worth > WORTH_WAITING * per_token[best[1]]:
            return None
    return best


def _buys(situation: Situation) -> dict[Buy, float]:
    """Each with what it would add."""
    return {option: situation.gain(*option[1:]) for option in situation.options if option[0] == "buy"}


def _winning_colony(situation: Situation, buys: Iterable[Buy]) -> Option | None:
    """The colony that ends the game with a lead that those still to play are unlikely to close."""
    state = situation.state
    best = max(buys, key=lambda option: situation.card(option[1]).colony_vp)
    colony_vp = situation.card(best[1]).colony_vp
    total = situation.console.vp + colony_vp
    if not colony_vp or total < WINNING_VP:
        return None
    order = state.settings.seats_from[state.first]
    to_play = order[order.index(situation.seat) + 1 :]
    for seat, rival in enumerate(state.consoles):
        theirs = float(rival.vp)
        if seat in to_play:
            roll = expected_gain(rival, own_roll=True, edition=state.settings.edition)
            theirs += roll.vp + best_colony(state, rival, rival.credits + int(roll.credits))
        if seat != situation.seat and theirs >= total:
            return None
    return best
