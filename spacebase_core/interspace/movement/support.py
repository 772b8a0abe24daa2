"""Support range: how far from friendly planets and stations a ship may work."""

from collections.abc import Collection, Iterable

from ..map.board import Source
from ..model import ratings
from ..model.state import State, Unit
from ..model.units import STATIONS, UNITS
from ..vocabulary.values import Hex, UnitId

PLANET_RANGE = 2


def bases(state: State, seat: int, without: Collection[UnitId] = ()) -> list[Source]:
    """The planets and stations friendly to a seat, each with its range."""
    friendly, named = state.civilizations[seat].friendly, state.board.named
    found = [
        (named[name], PLANET_RANGE)
        for name, planet in state.planets.items()
        if planet.owner == seat or (name in friendly and planet.owner is not None)
    ]
    return found + [
        (unit.hex, UNITS[unit.kind].support)
        for unit in state.units.values()
        if unit.kind in STATIONS and (unit.seat == seat or unit.id in friendly) and unit.id not in without
    ]


def support_range(state: State, seat: int, without: Collection[UnitId] = ()) -> frozenset[Hex]:
    """The hexes, unknown ones included, where the seat's ships are supported, leaving some stations out."""
    board = state.board
    return board.covered(
        tuple(base for base in bases(state, seat, without) if not board.has(base[0], "nebula"))
    )


def range_from(state: State, place: Hex, reach: int) -> frozenset[Hex]:
    """What a station of this range would support from a hex."""
    if not reach or state.board.has(place, "nebula"):
        return frozenset()
    return state.board.covered(((place, reach),))


def best_range(group: Iterable[Unit]) -> int:
    return max((UNITS[unit.kind].support for unit in group), default=0)


def is_stranded(state: State, unit: Unit) -> bool:
    return ratings.needs_support(state, unit) and unit.hex not in support_range(state, unit.seat)


def stranded_among(state: State, units: Iterable[Unit]) -> list[UnitId]:
    ships = [unit for unit in units if ratings.needs_support(state, unit)]
    ranges = {seat: support_range(state, seat) for seat in {ship.seat for ship in ships}}
    return [ship.id for ship in ships if ship.hex not in ranges[ship.seat]]
