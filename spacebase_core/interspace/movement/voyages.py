"""The way to a hex that may be several turns off, for standing orders."""

from collections.abc import Hashable, Iterator, Sequence
from heapq import heappop, heappush
from itertools import islice

from ...table.caches import game_cache
from ..map.board import Board
from ..model import ratings
from ..model.state import State
from ..model.units import CIVILIANS
from ..vocabulary.values import Hex, UnitId
from . import support
from .routes import Trip

BLACK_HOLE_DELAY = 2  # in turns, about what it takes to roll an escape
GUARD_DELAY = 2  # in turns, the longest detour that is worth making around armed rivals

Voyage = tuple[Hex, tuple[Hex, ...]]
"""A goal, and the hexes to enter on the way there."""


def voyage(state: State, ids: Sequence[UnitId], goal: Hex) -> tuple[Hex, ...] | None:
    """The hexes to enter on the safest way, and of those about the quickest; None if there is none.

    It keeps to known hexes and to support as it stands. It goes around armed rivals if the detour is short.
    """
    return next((way for place, way in voyages(state, ids) if place == goal), None)


def voyages(state: State, ids: Sequence[UnitId], start: Hex | None = None) -> Iterator[Voyage]:
    """Each hex with its voyage, from where the group stands or from another start."""
    group = state.group(ids)
    trip, seat = Trip(state, group), group[0].seat
    rate = min(ratings.movement_rate(state, unit) for unit in group)
    tethered = any(ratings.needs_support(state, unit) for unit in group) and not support.best_range(group)
    covered = support.support_range(state, seat) if tethered else frozenset()
    terms = start or group[0].hex, rate, covered, frozenset(guarded_against(state, seat))
    known = _found_under(trip.ground, terms)
    yield from (earlier := known[:])
    for index, found in islice(enumerate(_search(state.board, trip, *terms)), len(earlier), None):
        known[index : index + 1] = [found]
        yield found


@game_cache(16)
def _found_under(ground: Hashable, terms: Hashable) -> list[Voyage]:
    """For `voyages` to fill, as far as it has been asked. The table asks again after every move."""
    return []


def _search(
    board: Board, trip: Trip, start: Hex, rate: int, covered: frozenset[Hex], guarded: frozenset[Hex]
) -> Iterator[Voyage]:
    reached: set[Hex] = set()
    queue: list[tuple[int, int, tuple[Hex, ...]]] = [(0, 0, (start,))]
    while queue:
        perils, time, path = heappop(queue)  # time counts movement points, used or wasted
        place = path[-1]
        if place in reached:
            continue
        reached.add(place)
        yield place, path[1:]
        if place not in board.tiles:
            continue
        time += rate * BLACK_HOLE_DELAY * trip.terrain(place).traps
        time += rate * GUARD_DELAY * (place in guarded)
        for onward in trip.exits(place):
            if board.has(onward, "null_space") or (place in covered and onward not in covered):
                continue
            arrival = time + min(trip.price(place, onward), rate)
            if trip.terrain(onward).stops or trip.terrain(place).slows:
                arrival += -arrival % rate
            heappush(queue, (perils + trip.is_hazard(onward), arrival, (*path, onward)))


def guarded_against(state: State, seat: int) -> set[Hex]:
    return {unit.hex for unit in state.units.values() if unit.seat != seat and unit.kind not in CIVILIANS}
