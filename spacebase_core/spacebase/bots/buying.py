"""Captain's purchases: the normal buy, those at exact cost, claims, peeks, the draft and mining dice."""

from collections.abc import Iterable
from itertools import combinations

from ...table.decision import Option
from ..cards.model import VACANT, WINNING_VP
from ..payout.odds import expected_gain
from ..turn.miners import DICE, PRICES
from ..vocabulary.options import PASS
from .horizon import best_colony
from .situation import Situation

WORTH_WAITING = 1.6
"""Tokens are saved for a die that gives this many times more for each of them."""


def normal_buy(situation: Situation) -> Option:
    buys = situation.options_to("buy")
    if not buys:
        return PASS
    if winning := _winning_colony(situation, buys):
        return winning
    best, purse = max(buys, key=situation.gain), situation.purse
    saving = purse.after_buy(situation.console.credits) - purse.after_buy(0)
    return best if situation.gain(best) > saving * situation.weights.thrift else PASS


def exact_buy(situation: Situation) -> Option:
    """A buy at exact cost, which leaves the other credits for the normal buy."""
    gain, option = best_exact_buy(situation, situation.options_to("buy"), situation.console.credits)
    return option if gain > 0 else PASS


def best_exact_buy(situation: Situation, buys: Iterable[Option], credits: int) -> tuple[float, Option]:
    """The best of these buys with so many credits, and what it gains over making none."""
    worth_left = {}
    best = 0.0, PASS
    for option in buys:
        card = situation.card(option[1])
        if card.cost > credits:
            continue
        if card not in worth_left:
            worth_left[card] = situation.credits_worth(credits - card.cost, without=card)
        gain = situation.gain(option) + worth_left[card] - situation.credits_worth(credits)
        if gain > best[0]:
            best = gain, option
    return best


def claim(situation: Situation) -> Option:
    best = max(situation.options_to("claim"), key=situation.gain)
    return best if situation.gain(best) > 0 else PASS


def first_ship(situation: Situation) -> Option:
    return max(situation.options, key=situation.gain)


def draft(situation: Situation) -> Option:
    """The light-speed start: of the sets of ships it can afford, it begins on the best."""
    best_place: dict[str, Option] = {}
    for option in sorted(situation.options_to("buy"), key=situation.gain):
        best_place[option[1]] = option
    best, best_surplus = PASS, 0.0
    for size in range(1, len(best_place) + 1):
        for chosen in combinations(best_place.values(), size):
            cost = sum(situation.card(option[1]).cost for option in chosen)
            surplus = -cost * situation.now.prices.credit
            for option in chosen:
                surplus += situation.gain(option)
            if cost <= situation.console.credits and surplus > best_surplus:
                best, best_surplus = chosen[0], surplus
    return best


def peek_or_bonus_roll(situation: Situation) -> Option:
    def worth(option: Option) -> float:
        if option[0] == "bonus_roll":
            return situation.now.mean_own_roll()
        return _peek_worth(situation, option[1])

    return max(situation.options, key=worth)


def die_to_buy(situation: Situation) -> Option | None:
    options = situation.options_to("buy_die")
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


def _peek_worth(situation: Situation, level: int) -> float:
    """The mean gain of the better of two ships, taking the row on sale as a sample of its deck."""
    credits, price = situation.console.credits, situation.now.prices.credit
    gains = [
        max(0.0, situation.best_gain(card) - card.cost * price) if card.cost <= credits else 0.0
        for card in situation.state.rows[level]
        if card is not VACANT
    ]
    total = 0.0
    for one in gains:
        for other in gains:
            total += max(one, other)
    return total / max(1, len(gains) * len(gains))


def _winning_colony(situation: Situation, buys: list[Option]) -> Option | None:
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
