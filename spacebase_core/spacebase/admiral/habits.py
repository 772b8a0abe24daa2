"""Quick answers that carry an imagined game forward where a search would cost too much."""

from collections.abc import Sequence

from ..payout.board import BELOW
from ..payout.plain import plainly_best  # noqa: F401 - the first release offered it here
from ..payout.routes import OFFSET
from ..state import State
from ..vocabulary.options import Decision, Follow, Option, Take
from .fleet import fleet_of

LATE_FROM_VP = 22


def habit(state: State, decision: Decision) -> Option:
    """Takes the dice and follows arrows the way that pays most, and otherwise passes if it can."""
    ways = [way for way in decision.options if way[0] == "dice" or way[0] == "sum" or way[0] == "follow"]
    if not ways:
        return decision.options[0]
    hauls = hauls_of(state, decision.seat, ways)
    return ways[hauls.index(max(hauls))]


def hauls_of(state: State, seat: int, ways: Sequence[Take | Follow]) -> list[int]:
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
