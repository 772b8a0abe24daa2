"""Quick answers that carry an imagined game forward where a search would cost too much."""

from ...table.decision import Decision, Option
from ..cards.model import DEPLOYED, STATION
from ..payout.routes import OFFSET
from ..state import State
from .fleet import BELOW, fleet_of

LATE_FROM_VP = 22


def habit(state: State, decision: Decision) -> Option:
    """Takes the dice and follows arrows the way that pays most, and otherwise passes if it can."""
    if decision.kind not in ("take", "arrow", "any"):
        return decision.options[0]
    ways = [option for option in decision.options if option[0] != "use"]
    hauls = hauls_of(state, decision.seat, ways)
    return ways[hauls.index(max(hauls))]


def hauls_of(state: State, seat: int, ways: list[Option]) -> list[int]:
    ships = fleet_of(state.consoles[seat], state.settings.edition)
    is_late = max([console.vp for console in state.consoles]) >= LATE_FROM_VP
    board = ships.late if is_late else ships.early
    spots = board.spots(*state.current_dice())
    offset = 0 if state.is_roller(seat) else BELOW
    return [
        board.each_die(way[1], way[2], offset)
        if way[0] == "dice"
        else spots[way[-1] + (OFFSET[way[1]] if way[0] == "follow" else offset)]
        for way in ways
    ]


def plainly_best(state: State, decision: Decision) -> Option | None:
    """The way to take the dice that is no worse in any respect, when neither way leads to anything more."""
    console = state.consoles[decision.seat]
    if decision.kind != "take" or len(decision.options) != 2 or state.shift or console.has_double:
        return None
    each_die, the_sum = decision.options
    side = STATION if state.is_roller(decision.seat) else DEPLOYED
    credits = income = vp = tokens = 0  # by how much the dice lead the sum
    for sector, sign in ((each_die[1], 1), (each_die[2], 1), (the_sum[1], -1)):
        for card in console.cards_at(side, sector):
            showing = card.side(side)
            if showing.ability or not showing.is_plain:
                return None
            reward = showing.on_doubles if each_die[1] == each_die[2] else showing.reward
            credits += sign * reward.credits
            income += sign * reward.income
            vp += sign * reward.vp
            tokens += sign * reward.tokens
    if min(credits, income, vp, tokens) >= 0:
        return each_die
    return the_sum if max(credits, income, vp, tokens) <= 0 else None
