"""Pirates, Raiders and Rogue Miners."""

from ...model import dice
from ...model.factions import PIRATES, RAIDERS
from ...model.losses import destroy
from ...model.planets import pay_in
from ...model.resources import IOUS, NOTHING, size
from ...model.state import State, Unit
from ...model.units import WARSHIPS
from ...vocabulary.values import Hex, UnitId
from ..breakthroughs import grid
from ..common import blight, gain, is_even, roll, took_effect
from ..decks.drawing import when_drawn
from .pursuit import BLOCK, LET_PASS, Pursuit, note_visit, pursues, unvisited
from .turns import record_of

MINING_PENALTY = 2

# Pirates


@when_drawn("pirates")
def pirates(state: State, place: Hex) -> None:
    gain(state, PIRATES, "cruiser", place, "pirates")


def _prey(state: State, place: Hex) -> list[Unit]:
    return [unit for unit in grid.exposed_units(state, place) if unit.kind == "transport"]


def _hunting_grounds(state: State, start: Hex) -> list[Hex]:
    return [place for place in state.stacks() if place != start and _prey(state, place)]


def _plunder(state: State, number: UnitId, place: Hex) -> None:
    prey = _prey(state, place)
    if not prey:
        return
    victim = prey[dice.roll_among(state, "pirates' prey", len(prey))]
    took_effect(state, PIRATES, "pirates", size(victim.cargo))
    if victim.cargo:
        state.change_unit(victim.id, cargo=NOTHING)
    elif is_even(roll(state, PIRATES, "pirates")[0]):
        destroy(state, victim, "pirates")


pursues("pirates", Pursuit(_hunting_grounds, _plunder, (BLOCK, LET_PASS)))

# Raiders


@when_drawn("raiders")
def raiders(state: State, place: Hex) -> None:
    gain(state, RAIDERS, "cruiser", place, "raiders")


def _planets_to_raid(state: State, start: Hex) -> list[Hex]:
    return [place for place in unvisited(state, "raiders") if grid.exposed_planet(state, place)]


def _raid(state: State, number: UnitId, place: Hex) -> None:
    planet = state.planets[state.board.tiles[place].name]
    ious = planet.stock.get(IOUS, 0)
    note_visit(state, "raiders", place)
    took_effect(state, RAIDERS, "raiders", ious)
    if ious:
        pay_in(state, planet.name, IOUS, -ious)
    elif is_even(roll(state, RAIDERS, "raiders")[0]) and planet.industry > 1:
        blight(state, planet, "raiders")


pursues("raiders", Pursuit(_planets_to_raid, _raid, (BLOCK, LET_PASS)))

# Rogue Miners


def _quiet_asteroids(state: State, start: Hex) -> list[Hex]:
    guarded = {unit.hex for unit in state.units.values() if unit.kind in WARSHIPS}
    return [place for place in state.board.find("asteroids") if place not in guarded]


def _dig(state: State, number: UnitId, place: Hex) -> None:
    took_effect(state, None, "rogue_miners")


def crowd_out(state: State, bonus: int, seat: int, place: Hex) -> int:
    return bonus - MINING_PENALTY if record_of(state, "rogue_miners").hex == place else bonus


pursues("rogue_miners", Pursuit(_quiet_asteroids, _dig))
