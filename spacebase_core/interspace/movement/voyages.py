"""The way to a hex that may be several turns off, for standing orders."""

from collections.abc import Sequence
from heapq import heappop, heappush

from .. import ratings
from ..map import support
from ..state import State
from ..values import Hex
from .routes import Trip

BLACK_HOLE_DELAY = 2  # in turns, about what it takes to roll an escape


def voyage(state: State, ids: Sequence[int], goal: Hex) -> tuple[Hex, ...] | None:
    """The hexes to enter on the safest way, and of those about the quickest; None if there is none.

    It keeps to known hexes and to support as it stands, and takes no account of rivals, who move.
    """
    board, group = state.board, state.group(ids)
    rate = min(ratings.movement_rate(state, unit) for unit in group)
    trip = Trip(state, group)
    tethered = any(ratings.needs_support(state, unit) for unit in group) and not support.best_range(group)
    covered = support.support_range(state, group[0].seat)
    reached: set[Hex] = set()
    queue: list[tuple[int, int, tuple[Hex, ...]]] = [(0, 0, (group[0].hex,))]
    while queue:
        perils, time, path = heappop(queue)  # time counts movement points, used or wasted
        place = path[-1]
        if place == goal:
            return path[1:]
        if place in reached or place not in board.tiles:
            continue
        reached.add(place)
        time += rate * BLACK_HOLE_DELAY * trip.terrain(place).traps
        for onward in trip.exits(place):
            if board.has(onward, "null_space") or (tethered and place in covered and onward not in covered):
                continue
            arrival = time + min(trip.price(place, onward), rate)
            if trip.terrain(onward).stops or trip.terrain(place).slows:
                arrival += -arrival % rate
            heappush(queue, (perils + (trip.peril(onward) > 0), arrival, (*path, onward)))
    return None
