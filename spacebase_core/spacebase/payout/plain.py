"""A shortcut for the most common choice of all: each die or the sum, when both pay only resources."""

from ..cards.model import DEPLOYED, STATION
from ..state import State
from ..vocabulary.options import Decision, Option


def plainly_best(state: State, decision: Decision) -> Option | None:
    """The way to take the dice that is no worse in any respect, when neither way leads to anything more."""
    console = state.consoles[decision.seat]
    if decision.kind != "take" or len(decision.options) != 2 or state.shift or console.has_double:
        return None
    each_die, the_sum = decision.options
    assert each_die[0] == "dice"
    assert the_sum[0] == "sum"
    side = STATION if state.is_roller(decision.seat) else DEPLOYED
    credits = income = vp = tokens = 0  # by how much the dice lead the sum
    for sector, sign in ((each_die[1], 1), (each_die[2], 1), (the_sum[1], -1)):
        for card in console.cards_at(side, sector):
            showing = card.side(side)
            if showing.ability or not showing.is_plain:
                return None
            reward = showing.pays(each_die[1] == each_die[2])
            credits += sign * reward.credits
            income += sign * reward.income
            vp += sign * reward.vp
            tokens += sign * reward.tokens
    if min(credits, income, vp, tokens) >= 0:
        return each_die
    return the_sum if max(credits, income, vp, tokens) <= 0 else None
