"""The map of the Great Powers, drawn from the data in `great_powers.py`."""

from typing import NamedTuple

from ..map import geometry
from ..map.terrain import EMPTY, HOME_HEXES, HOME_WORLDS, Tile, tiles_for
from ..vocabulary.values import Hex, TerrainName
from . import great_powers

_ORIGIN = geometry.hex_at(0, 0, 0)


class Region(NamedTuple):
    home: Hex
    facing: int
    colonies: tuple[Hex, ...]


def regions(players: int) -> list[Region]:
    """In order around the ring."""
    table = great_powers.TABLES[players]
    homes = [(geometry.hex_at(0, q, r), facing) for q, r, facing in table.homes]
    return [
        Region(home, facing, tuple(_seen_from(home, facing, offset) for offset in table.colonies))
        for home, facing in homes
    ]


def terrains(players: int) -> dict[Hex, TerrainName]:
    """Every explored hex. Planets and home worlds get their names when the game is dealt."""
    table = great_powers.TABLES[players]
    frontier = [geometry.hex_at(0, q, r) for q, r in table.frontier]
    explored = [place for middle in frontier for place in _around(middle, great_powers.FRONTIER_RADIUS)]
    named: dict[Hex, TerrainName] = dict.fromkeys(frontier, table.prize)
    for home, facing, colonies in regions(players):
        explored += _around(home, great_powers.REGION_RADIUS)
        named |= {_seen_from(home, facing, at): terrain for at, terrain in great_powers.TERRAIN.items()}
        named |= dict.fromkeys(colonies, "planet")
        named[home] = "home"
    return dict.fromkeys(explored, EMPTY.terrain) | named


def supply(players: int, extra_space: int) -> tuple[Tile, ...]:
    """The hexes of one game: all twelve planets, and the map's plain hexes on top of the usual ones."""
    homes = [Tile("home", name) for name in HOME_WORLDS[HOME_HEXES:players]]
    plain = [Tile(terrain) for terrain in terrains(players).values() if terrain not in ("home", "planet")]
    return tuple(sorted((*tiles_for(HOME_HEXES, extra_space), *homes, *plain)))


def tiles(seats: list[Region], planet_names: list[str]) -> dict[Hex, Tile]:
    """The map, given each seat's region and the names to give its planets."""
    names = iter(planet_names)
    laid = {
        place: Tile(terrain, next(names) if terrain == "planet" else "")
        for place, terrain in terrains(len(seats)).items()
    }
    return laid | {region.home: Tile("home", HOME_WORLDS[seat]) for seat, region in enumerate(seats)}


def _seen_from(home: Hex, facing: int, offset: geometry.Vector) -> Hex:
    return geometry.carried(geometry.hex_at(0, *offset), _ORIGIN, home, facing)


def _around(middle: Hex, radius: int) -> list[Hex]:
    span = range(-radius, radius + 1)
    return [_seen_from(middle, 0, (q, r)) for q in span for r in span if abs(q + r) <= radius]
