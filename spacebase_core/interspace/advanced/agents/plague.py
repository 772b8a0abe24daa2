"""The Plague."""

from ...model.factions import DOOM, PLAGUE, REBELS
from ...model.state import State, Unit
from ...movement.exploring import explorers_at
from ...vocabulary.values import Hex, UnitId
from ..breakthroughs import grid
from ..common import blight, defect, is_even, roll, took_effect
from ..decks.drawing import when_drawn
from .turns import drift, on_its_turn, whereabouts

CARD, CONTAGION = "plague", 0.25  # the chance of two even dice
IMMUNE = (PLAGUE, DOOM, REBELS)  # the last two never leave their hexes, so they cannot become drifters


@when_drawn(CARD, told=True)
def break_out(state: State, place: Hex) -> None:
    for unit in explorers_at(state, place):
        defect(state, unit, PLAGUE)


@on_its_turn(CARD)
def wander(state: State, number: UnitId) -> None:
    start = state.units[number].hex
    drift(state, CARD, number, start)
    if whereabouts(state, CARD, number) != start:
        state.then(("hail", CARD, number))


def contaminate(state: State, group: list[Unit], trail: tuple[Hex, ...]) -> None:
    place, newcomers = trail[-1], [unit.id for unit in group]
    if not any(unit.seat == PLAGUE for unit in state.units_at(place)):
        return
    for unit in grid.exposed_units(state, place):
        at_risk = unit.seat not in IMMUNE and (group[0].seat == PLAGUE or unit.id in newcomers)
        if at_risk and all(map(is_even, roll(state, unit.seat, CARD, 2))):
            took_effect(state, unit.seat, CARD)
            defect(state, unit, PLAGUE)


def warn(state: State, waypoints: dict[Hex, float]) -> dict[Hex, float]:
    return waypoints | {
        unit.hex: max(CONTAGION, waypoints.get(unit.hex, 0.0)) for unit in state.units_of(PLAGUE)
    }


def sicken_planets(state: State) -> None:
    for place in dict.fromkeys(unit.hex for unit in state.units_of(PLAGUE)):
        if planet := grid.exposed_planet(state, place):
            blight(state, planet, CARD)
