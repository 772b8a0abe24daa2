"""Quick answers that carry an imagined game forward where a search would cost too much."""

from ...table.decision import Decision, Option
from ..payout.board import BELOW
from ..payout.routes import OFFSET
from ..state import State
from .fleet import fleet_of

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
