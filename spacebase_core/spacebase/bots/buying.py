"""Captain's purchases: the normal buy, those at exact cost, claims, peeks, the draft and mining dice."""

from collections.abc import Iterable
from itertools import combinations

from ...table.decision import Option
from ..cards.model import VACANT, WINNING_VP
from ..payout.odds import expected_gain
from ..state import PASS
from ..turn.miners import DICE, PRICES
from .horizon import best_colony
from .outlook import Outlook

WORTH_WAITING = 1.6
"""Tokens are saved for a die that gives this many times more for each of them."""


def normal_buy(outlook: Outlook) -> Option:
    buys = outlook.options_to("buy")
    if not buys:
        return PASS
    if winning := _winning_colony(outlook, buys):
        return winning
    best, purse = max(buys, key=outlook.gain), outlook.purse
    saving = purse.after_buy(outlook.console.credits) - purse.after_buy(0)
    return best if outlook.gain(best) > saving * outlook.weights.thrift else PASS


def exact_buy(outlook: Outlook) -> Option:
    """A buy at exact cost, which leaves the other credits for the normal buy."""
    gain, option = best_exact_buy(outlook, outlook.options_to("buy"), outlook.console.credits)
    return option if gain > 0 else PASS


def best_exact_buy(outlook: Outlook, buys: Iterable[Option], credits: int) -> tuple[float, Option]:
    """The best of these buys with so many credits, and what it gains over making none."""
    worth_left = {}
    best = 0.0, PASS
    for option in buys:
        card = outlook.card(option[1])
        if card.cost > credits:
            continue
        if card not in worth_left:
            worth_left[card] = outlook.credits_worth(credits - card.cost, without=card)
        gain = outlook.gain(option) + worth_left[card] - outlook.credits_worth(credits)
        if gain > best[0]:
            best = gain, option
    return best


def claim(outlook: Outlook) -> Option:
    best = max(outlook.options_to("claim"), key=outlook.gain)
    return best if outlook.gain(best) > 0 else PASS


def first_ship(outlook: Outlook) -> Option:
    return max(outlook.options, key=outlook.gain)


def draft(outlook: Outlook) -> Option:
    """The light-speed start: of the sets of ships it can afford, it begins on the best."""
    best_place: dict[str, Option] = {}
    for option in sorted(outlook.options_to("buy"), key=outlook.gain):
        best_place[option[1]] = option
    best, best_surplus = PASS, 0.0
    for size in range(1, len(best_place) + 1):
        for chosen in combinations(best_place.values(), size):
            cost = sum(outlook.card(option[1]).cost for option in chosen)
            surplus = -cost * outlook.now.prices.credit
            for option in chosen:
                surplus += outlook.gain(option)
            if cost <= outlook.console.credits and surplus > best_surplus:
                best, best_surplus = chosen[0], surplus
    return best


def peek_or_bonus_roll(outlook: Outlook) -> Option:
    def worth(option: Option) -> float:
        if option[0] == "bonus_roll":
            return outlook.now.mean_own_roll()
        return _peek_worth(outlook, option[1])

    return max(outlook.options, key=worth)


def die_to_buy(outlook: Outlook) -> Option | None:
    options = outlook.options_to("buy_die")
    if not options:
        return None
    market = outlook.state.market
    per_token = {
        space: outlook.later.effects_worth(DICE[die].reward.parts) / PRICES[space]
        for space, die in enumerate(market)
        if die
    }
    best = max(options, key=lambda option: per_token[option[1]])
    edition = outlook.state.settings.edition
    tokens_a_round = expected_gain(outlook.console, own_roll=True, edition=edition).tokens
    tokens_a_round += expected_gain(outlook.console, own_roll=False, edition=edition).tokens * (
        outlook.horizon.players - 1
    )
    for space, worth in per_token.items():
        missing = PRICES[space] - outlook.console.tokens
        in_time = missing < tokens_a_round * outlook.horizon.buys / 3
        if in_time and worth > WORTH_WAITING * per_token[best[1]]:
            return None
    return best


def _peek_worth(outlook: Outlook, level: int) -> float:
    """The mean gain of the better of two ships, taking the row on sale as a sample of its deck."""
    credits, price = outlook.console.credits, outlook.now.prices.credit
    gains = [
        max(0.0, outlook.best_gain(card) - card.cost * price) if card.cost <= credits else 0.0
        for card in outlook.state.rows[level]
        if card is not VACANT
    ]
    total = 0.0
    for one in gains:
        for other in gains:
            total += max(one, other)
    return total / max(1, len(gains) * len(gains))


def _winning_colony(outlook: Outlook, buys: list[Option]) -> Option | None:
    """The colony that ends the game with a lead that those still to play are unlikely to close."""
    state = outlook.state
    best = max(buys, key=lambda option: outlook.card(option[1]).colony_vp)
    colony_vp = outlook.card(best[1]).colony_vp
    total = outlook.console.vp + colony_vp
    if not colony_vp or total < WINNING_VP:
        return None
    order = state.settings.seats_from[state.first]
    to_play = order[order.index(outlook.seat) + 1 :]
    for seat, rival in enumerate(state.consoles):
        theirs = float(rival.vp)
        if seat in to_play:
            roll = expected_gain(rival, own_roll=True, edition=state.settings.edition)
            theirs += roll.vp + best_colony(state, rival, rival.credits + int(roll.credits))
        if seat != outlook.seat and theirs >= total:
            return None
    return best
