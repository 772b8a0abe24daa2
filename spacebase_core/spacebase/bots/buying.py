"""Captain's purchases: the normal buy, the first ship, the draft and mining dice."""

from collections.abc import Iterable
from itertools import combinations

from ..cards.model import WINNING_VP
from ..payout.odds import expected_gain
from ..turn.miners import DICE, PRICES
from ..vocabulary.options import PASS, Buy, Option
from .horizon import best_colony
from .weighing import Weighing

WORTH_WAITING = 1.6
"""Tokens are saved for a die that gives this many times more for each of them."""


def normal_buy(weighing: Weighing) -> Option:
    buys = _buys(weighing)
    if not buys:
        return PASS
    if winning := _winning_colony(weighing, buys):
        return winning
    best, purse = max(buys, key=buys.__getitem__), weighing.purse
    saving = purse.after_buy(weighing.console.credits) - purse.after_buy(0)
    return best if buys[best] > saving * weighing.weights.thrift else PASS


def first_ship(weighing: Weighing) -> Option:
    buys = _buys(weighing)
    return max(buys, key=buys.__getitem__)


def draft(weighing: Weighing) -> Option:
    """The light-speed start: of the sets of ships it can afford, it begins on the best."""
    buys = _buys(weighing)
    best_place = {option[1]: option for option in sorted(buys, key=buys.__getitem__)}
    best: Option = PASS
    best_surplus = 0.0
    for size in range(1, len(best_place) + 1):
        for chosen in combinations(best_place.values(), size):
            cost = sum(weighing.card(option[1]).cost for option in chosen)
            surplus = -cost * weighing.now.prices.credit
            for option in chosen:
                surplus += buys[option]
            if cost <= weighing.console.credits and surplus > best_surplus:
                best, best_surplus = chosen[0], surplus
    return best


def die_to_buy(weighing: Weighing) -> Option | None:
    options = [option for option in weighing.options if option[0] == "buy_die"]
    if not options:
        return None
    market = weighing.state.market
    per_token = {
        space: weighing.later.effects_worth(DICE[die].reward.parts) / PRICES[space]
        for space, die in enumerate(market)
        if die
    }
    best = max(options, key=lambda option: per_token[option[1]])
    console, edition = weighing.console, weighing.state.settings.edition
    own, others = (expected_gain(console, own_roll=is_own, edition=edition) for is_own in (True, False))
    tokens_a_round = own.tokens + others.tokens * (console.players - 1)
    for space, worth in per_token.items():
        missing = PRICES[space] - console.tokens
        in_time = missing < tokens_a_round * weighing.horizon.buys / 3
        if in_time and worth > WORTH_WAITING * per_token[best[1]]:
            return None
    return best


def _buys(weighing: Weighing) -> dict[Buy, float]:
    """Each with what it would add."""
    return {option: weighing.gain(*option[1:]) for option in weighing.options if option[0] == "buy"}


def _winning_colony(weighing: Weighing, buys: Iterable[Buy]) -> Option | None:
    """The colony that ends the game with a lead that those still to play are unlikely to close."""
    state = weighing.state
    best = max(buys, key=lambda option: weighing.card(option[1]).colony_vp)
    colony_vp = weighing.card(best[1]).colony_vp
    total = weighing.console.vp + colony_vp
    if not colony_vp or total < WINNING_VP:
        return None
    order = state.settings.seats_from[state.first]
    to_play = order[order.index(weighing.seat) + 1 :]
    for seat, rival in enumerate(state.consoles):
        theirs = float(rival.vp)
        if seat in to_play:
            roll = expected_gain(rival, own_roll=True, edition=state.settings.edition)
            theirs += roll.vp + best_colony(state, rival, rival.credits + int(roll.credits))
        if seat != weighing.seat and theirs >= total:
            return None
    return best
