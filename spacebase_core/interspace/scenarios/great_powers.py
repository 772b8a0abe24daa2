"""The Great Powers scenario, as data. Every number here is ours.

The home worlds stand in a ring, six hexes from each neighbour, with a frontier hex between the two. Each
has the same region around it, turned to face the middle. A region's hexes are written as `(q, r)` from its
home world, facing east.
"""

from typing import NamedTuple

from ..map.geometry import Vector
from ..vocabulary.values import Kind, TerrainName


class World(NamedTuple):
    industry: int
    tech: int
    ious: int


class Table(NamedTuple):
    goal: int
    homes: tuple[tuple[int, int, int], ...]  # q, r and the direction that the region faces, around the ring
    colonies: tuple[Vector, ...]  # in each region
    frontier: tuple[Vector, ...]  # between neighbours
    prize: TerrainName  # what lies in each frontier hex: there are only twelve planets


TURN_LIMIT = (
    25  # unless the players choose another: fleets that are well matched can hold each other for long
)
HOME = World(industry=8, tech=8, ious=40)
COLONY = World(industry=6, tech=7, ious=16)
HOME_UNITS: tuple[Kind, ...] = ("scout", "transport", "transport", "region_station", *("assault_boat",) * 4)
COLONY_UNITS: tuple[Kind, ...] = ("region_station",)

REGION_RADIUS, FRONTIER_RADIUS = 2, 1  # what is explored, and is empty space unless it is named here
TERRAIN: dict[Vector, TerrainName] = {
    (-1, 0): "asteroids",
    (-2, 0): "nebula",
    (-1, -1): "dust_cloud",
    (-2, 1): "dust_cloud",
}

_FLANKS, _AHEAD = ((1, -2), (-1, 2)), ((2, 0),)
# By the number of players.
TABLES = {
    2: Table(100, ((-3, 0, 0), (3, 0, 3)), _FLANKS, ((1, -2), (-1, 2)), "planet"),
    3: Table(82, ((4, -2, 3), (-2, 4, 5), (-2, -2, 1)), _FLANKS, ((1, 1), (-2, 1), (1, -2)), "planet"),
    4: Table(
        82,
        ((0, 0, 1), (6, 0, 2), (3, 6, 4), (-3, 6, 5)),
        _FLANKS,
        ((3, 0), (5, 3), (0, 6), (-2, 3)),
        "planet",
    ),
    5: Table(
        60,
        ((3, 2, 3), (-3, 5, 5), (-5, 1, 0), (0, -5, 1), (5, -4, 2)),
        _AHEAD,
        ((0, 3), (-4, 3), (-3, -2), (2, -4), (4, -1)),
        "planet",
    ),
    6: Table(
        60,
        ((6, 0, 3), (0, 6, 4), (-6, 6, 5), (-6, 0, 0), (0, -6, 1), (6, -6, 2)),
        _AHEAD,
        ((3, 3), (-3, 6), (-6, 3), (-3, -3), (3, -6), (6, -3)),
        "planet",
    ),
    7: Table(
        60,
        ((6, 0, 3), (1, 6, 4), (-5, 7, 5), (-7, 3, 0), (-4, -3, 0), (2, -7, 1), (7, -6, 2)),
        _AHEAD,
        ((3, 3), (-2, 6), (-6, 5), (-6, 0), (-1, -5), (4, -6), (6, -3)),
        "asteroids",
    ),
    8: Table(
        60,
        ((5, 3, 3), (-1, 8, 4), (-7, 8, 5), (-8, 3, 0), (-5, -3, 0), (1, -8, 1), (7, -8, 2), (8, -3, 3)),
        _AHEAD,
        ((2, 5), (-4, 8), (-8, 6), (-7, 0), (-2, -6), (4, -8), (7, -5), (6, 0)),
        "asteroids",
    ),
}
