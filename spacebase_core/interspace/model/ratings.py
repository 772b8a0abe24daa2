"""A unit's numbers as they stand in this game. Every rule reads them here, so a modifier has one home."""

from .. import hooks
from ..map.terrain import TERRAINS, Terrain
from ..vocabulary.values import Guise, Kind, TerrainName
from .factions import is_faction
from .state import State, Unit
from .units import GUISES, MOVEMENT_RATES, UNITS, UnitType

STRANDED_RATING = 1


def unit_type(state: State, seat: int, kind: Kind) -> UnitType:
    """The row of the Unit Table as it reads for a seat."""
    return dict(hooks.UNIT_TABLE.apply(state, (), seat)).get(kind) or UNITS[kind]


def numbers(state: State, unit: Unit) -> UnitType:
    if not state.settings.advanced:
        return UNITS[unit.kind]
    return hooks.UNIT_NUMBERS.apply(state, unit_type(state, unit.seat, unit.kind), unit)


def guise(row: UnitType) -> Guise:
    return next(guise for guise, name in GUISES.items() if name == row.name)


def movement_rate(state: State, unit: Unit, *, stranded: bool = False) -> int:
    if stranded or is_faction(unit.seat):
        return STRANDED_RATING
    level = state.civilizations[unit.seat].level
    if not state.settings.advanced:
        return MOVEMENT_RATES[UNITS[unit.kind].movement][level - 1]
    variable = hooks.VARIABLE_RATE.apply(state, MOVEMENT_RATES["V"][level - 1], unit.seat)
    rate = {"V": variable, "V+1": variable + 1, "V/2": (variable + 1) // 2}[numbers(state, unit).movement]
    return hooks.MOVEMENT_RATE.apply(state, rate, unit)


def combat_rating(state: State, unit: Unit, *, stranded: bool = False) -> int:
    rating = numbers(state, unit).combat
    return min(rating, STRANDED_RATING) if stranded else rating


def shield_rating(state: State, unit: Unit, *, stranded: bool = False) -> int:
    return 0 if stranded else numbers(state, unit).shields


def capacity(state: State, unit: Unit) -> int:
    return numbers(state, unit).capacity


def needs_support(state: State, unit: Unit) -> bool:
    return state.settings.standard and UNITS[unit.kind].needs_support and not is_faction(unit.seat)


def can_explore(state: State, unit: Unit) -> bool:
    return UNITS[unit.kind].explores if state.settings.standard else unit.kind == "scout"


def terrains(state: State, unit: Unit) -> dict[TerrainName, Terrain]:
    """The Terrain Effects Table as it reads for a unit."""
    return hooks.TERRAIN.apply(state, TERRAINS, unit)
