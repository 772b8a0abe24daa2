"""Heavy Transports, Nav Computers and Star Gates."""

from itertools import pairwise

from ...map.terrain import TERRAINS, Terrain
from ...model.state import State, Unit
from ...model.units import STATIONS, UNITS, UnitType
from ...movement.support import range_from
from ...vocabulary.values import Hex, TerrainName
from ..common import has, holds, took_effect

HEAVY_CAPACITY = 9
NAVIGATED: dict[TerrainName, Terrain] = {
    **TERRAINS,
    "asteroids": TERRAINS["asteroids"]._replace(stops=False),
    "black_hole": TERRAINS["black_hole"]._replace(stops=False, slows=False, traps=False),
    "pulsar": TERRAINS["pulsar"]._replace(burns=False),
}


def enlarge_hold(state: State, row: UnitType, unit: Unit) -> UnitType:
    is_heavy = row.capacity and has(state, unit, "heavy_transports")
    return row._replace(capacity=HEAVY_CAPACITY) if is_heavy else row


def mine_heavily(state: State, bonus: int, seat: int, place: Hex) -> int:
    return bonus + state.civilizations[seat].breakthroughs.count("heavy_transports")


def tell_of_heavy_mining(state: State, seat: int, place: Hex) -> None:
    if bonus := mine_heavily(state, 0, seat, place):
        took_effect(state, seat, "heavy_transports", bonus)


def navigate(state: State, table: dict[TerrainName, Terrain], unit: Unit) -> dict[TerrainName, Terrain]:
    return NAVIGATED if has(state, unit, "nav_computers") else table


def tell_of_navigation(state: State, group: list[Unit], trail: tuple[Hex, ...]) -> None:
    board = state.board
    eased = any(board.terrain(place, NAVIGATED) != board.terrain(place) for place in trail[1:-1])
    if (eased or board.has(trail[-1], "pulsar")) and has(state, group[0], "nav_computers"):
        took_effect(state, group[0].seat, "nav_computers")


def open_gates(
    state: State, shortcuts: dict[Hex, tuple[Hex, ...]], group: list[Unit]
) -> dict[Hex, tuple[Hex, ...]]:
    """A station that is itself on the move is no gate."""
    seat, moving = group[0].seat, [unit.id for unit in group]
    if not holds(state, seat, "star_gates"):
        return shortcuts
    ranges: dict[Hex, frozenset[Hex]] = {}
    for unit in state.units_of(seat):
        if unit.kind in STATIONS and unit.id not in moving:
            reach = range_from(state, unit.hex, UNITS[unit.kind].support)
            ranges[unit.hex] = ranges.get(unit.hex, frozenset()) | reach
    return shortcuts | {
        start: tuple(end for end in ranges if end != start and end in ranges[start] and start in ranges[end])
        for start in ranges
    }


def tell_of_jump(state: State, group: list[Unit], trail: tuple[Hex, ...]) -> None:
    if any(end not in state.board.exits(start) for start, end in pairwise(trail)):
        took_effect(state, group[0].seat, "star_gates")
