"""Quick answers that carry an imagined game forward where a search would cost too much."""

from ..payout.board import BELOW
from ..payout.routes import OFFSET
from ..state import State
from ..vocabulary.options import Decision, Option
from .fleet import fleet_of

LATE_FROM_VP = 22


def habit(state: State, decision: Decision) -> Option:
    """Takes the dice and follows arrows the way that pays most, and otherwise passes if it can."""
    ways = [option for option in decision.options if option[0] in ("dice", "sum", "follow")]
    if not ways:
        return decision.options[0]
    ships = fleet_of(state.consoles[decision.seat], state.settings.edition)
    is_late = max([console.vp for console in state.consoles]) >= LATE_FROM_VP
    board = ships.late if is_late else ships.early
    spots = board.spots(*state.current_dice())
    offset = 0 if state.is_roller(decision.seat) else BELOW
    hauls = [
        board.each_die(way[1], way[2], offset)
        if way[0] == "dice"
        else spots[way[-1] + (OFFSET[way[1]] if way[0] == "follow" else offset)]
        for way in ways
    ]
    return ways[hauls.index(max(hauls))]
