"""Quick answers that carry an imagined game forward where a search would cost too much."""

from ...table.decision import Decision, Option
from ..cards.model import DEPLOYED, STATION
from ..state import State
from .fleet import BELOW, fleet_of
from .hauls import amounts

LATE_FROM_VP = 22


def habit(state: State, decision: Decision) -> Option:
    """Takes the dice and follows arrows the way that pays most, and otherwise passes if it can."""
    if decision.kind not in ("take", "arrow", "any"):
        return decision.options[0]
    ways = [option for option in decision.options if option[0] != "use"]
    hauls = hauls_of(state, decision.seat, ways)
    return ways[hauls.index(max(hauls))]


def hauls_of(state: State, seat: int, ways: list[Option]) -> list[int]:
    ships = fleet_of(state.consoles[seat])
    is_late = max([console.vp for console in state.consoles]) >= LATE_FROM_VP
    spots = (ships.late if is_late else ships.early).spots(*state.current_dice())
    offset = 0 if state.is_roller(seat) else BELOW
    return [
        spots[way[2] + BELOW * (way[1] == DEPLOYED)]
        if way[0] == "follow"
        else sum([spots[offset + sector] for sector in way[1:]])
        for way in ways
    ]


def plainly_best(state: State, decision: Decision) -> Option | None:
    """The way to take the dice that is no worse in any respect, when neither way leads to anything more."""
    if decision.kind != "take" or len(decision.options) != 2 or state.shift:
        return None
    console, (each_die, the_sum) = state.consoles[decision.seat], decision.options
    side = STATION if state.is_roller(decision.seat) else DEPLOYED
    for sector in (*each_die[1:], the_sum[1]):
        for card in console.cards_at(side, sector):
            if card.side(side).ability or not card.side(side).is_plain:
                return None
    if console.has_double:
        return None
    one, other = map(amounts, hauls_of(state, decision.seat, [each_die, the_sum]))
    if all(one[kind] >= other[kind] for kind in range(4)):
        return each_die
    return the_sum if all(one[kind] <= other[kind] for kind in range(4)) else None
