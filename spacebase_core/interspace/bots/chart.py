"""Rough travel times over the known hexes, in movement points."""

from heapq import heappop, heappush
from typing import NamedTuple

from ...table.caches import game_cache
from ..advanced.breakthroughs.travel_tech import NAVIGATED
from ..map.board import Board
from ..map.terrain import TERRAINS
from ..vocabulary.values import Hex

FAR = 10**4
# What a hex costs beyond its movement points, in turns. A pulsar's is the price put on the risk.
DELAYS = {"black_hole": 3, "nebula": 1}
PULSAR_DELAY, BLOCKADE_DELAY = 6, 2


class Pace(NamedTuple):
    rate: int
    frail: bool  # has no shields against a pulsar
    navigates: bool = False  # has Nav Computers


def delay(board: Board, place: Hex, pace: Pace) -> int:
    """The movement points that being in a hex is likely to waste."""
    terrain = board.tiles[place].terrain if place in board.tiles else ""
    if pace.navigates and terrain == "black_hole":
        return 0
    return pace.rate * (PULSAR_DELAY if terrain == "pulsar" and pace.frail else DELAYS.get(terrain, 0))


@game_cache(256)
def times(board: Board, start: Hex, pace: Pace, blockades: frozenset[Hex]) -> dict[Hex, int]:
    """From a hex to each other, or back: only the hexes between count in full, so both ways are alike."""
    tolls = _tolls(board, pace, blockades)
    found = {start: 0}
    queue = [(1, start)]
    while queue:
        time, place = heappop(queue)
        for onward in board.exits(place):
            if onward not in found:
                found[onward] = time
                if onward in tolls:
                    heappush(queue, (time + tolls[onward], onward))
    return found


@game_cache(32)
def _tolls(board: Board, pace: Pace, blockades: frozenset[Hex]) -> dict[Hex, int]:
    tolls = {}
    for place, tile in board.tiles.items():
        if tile.terrain != "null_space":
            terrain = board.terrain(place, NAVIGATED if pace.navigates else TERRAINS)
            toll = pace.rate if terrain.stops else min(terrain.cost, pace.rate)
            # A free hex still counts, or a ship beside it would see no progress in entering.
            tolls[place] = max(1, toll) + delay(board, place, pace)
            tolls[place] += pace.rate * BLOCKADE_DELAY * (place in blockades)
    return tolls
