"""A unit's numbers as they stand in this game. Every rule reads them here, so a modifier has one home."""

from .state import State, Unit
from .units import MOVEMENT_RATES, UNITS

STRANDED_RATING = 1


def movement_rate(state: State, unit: Unit, *, stranded: bool = False) -> int:
    if stranded:
        return STRANDED_RATING
    return MOVEMENT_RATES[UNITS[unit.kind].movement][state.civilizations[unit.seat].level - 1]


def combat_rating(state: State, unit: Unit, *, stranded: bool = False) -> int:
    rating = UNITS[unit.kind].combat
    return min(rating, STRANDED_RATING) if stranded else rating


def shield_rating(state: State, unit: Unit, *, stranded: bool = False) -> int:
    return 0 if stranded else UNITS[unit.kind].shields


def capacity(state: State, unit: Unit) -> int:
    return UNITS[unit.kind].capacity


def needs_support(state: State, unit: Unit) -> bool:
    return state.settings.standard and UNITS[unit.kind].needs_support


def can_explore(state: State, unit: Unit) -> bool:
    return UNITS[unit.kind].explores if state.settings.standard else unit.kind == "scout"
