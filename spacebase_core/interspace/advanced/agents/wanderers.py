"""The Berserker, the Ion Storm and the Space Amoeba, which move by the die."""

from ...combat import invasion
from ...combat.battle import begin_battle
from ...model import dice, ratings
from ...model.factions import BERSERKER
from ...model.losses import destroy
from ...model.state import STEPS, State, Unit
from ...vocabulary.values import NO_ID, Hex, UnitId
from ..breakthroughs import grid
from ..common import blight, gain, is_even, roll, took_effect
from ..decks.drawing import when_drawn
from ..decks.encounters import destroy_explorers
from . import turns
from .madness import mad_ships
from .turns import depart, drift, gaps_from, next_hex, on_its_turn, record_of, shift, whereabouts

STORM, AMOEBA = "ion_storm", "space_amoeba"
SCENT = 2  # how many hexes off the amoeba notices a colony ship

# Berserker


@when_drawn("berserker")
def awaken(state: State, place: Hex) -> None:
    destroy_explorers(state, place, "berserker")
    gain(state, BERSERKER, "battleship", place, "berserker")


@on_its_turn("berserker")
def rampage(state: State, number: UnitId) -> None:
    drift(state, "berserker", number, state.units[number].hex)
    place = whereabouts(state, "berserker", number)
    if place is None or state.board.has(place, "nebula"):
        return
    state.then(("berserker_bombards", number))
    if state.others_at(place, BERSERKER):
        took_effect(state, BERSERKER, "berserker")
        begin_battle(state, place, BERSERKER)


@STEPS.step("berserker_bombards")
def bombard(state: State, number: UnitId) -> None:
    place = whereabouts(state, "berserker", number)
    if place and not state.others_at(place, BERSERKER) and (planet := grid.exposed_planet(state, place)):
        took_effect(state, BERSERKER, "berserker")
        invasion.bombard(state, planet.name, [state.units[number]])


# Ion Storm


@on_its_turn(STORM)
def blow(state: State, number: UnitId) -> None:
    _rage(state, turns.hex_of_piece(state, STORM))
    drift(state, STORM, number, turns.hex_of_piece(state, STORM))
    if STORM in state.agents:
        _rage(state, turns.hex_of_piece(state, STORM))


def _rage(state: State, place: Hex) -> None:
    mad = [ship for ship in mad_ships(state) if ship.hex == place]
    units = [
        unit for unit in grid.exposed_units(state, place) + mad if not ratings.shield_rating(state, unit)
    ]
    miners = record_of(state, "rogue_miners").hex == place
    if units or miners:
        took_effect(state, None, STORM)
    for unit, die in zip(units, roll(state, None, STORM, len(units)), strict=True):
        if is_even(die) and unit in mad:
            depart(state, "madness", unit.id, destroyed=True)
        elif is_even(die):
            destroy(state, unit, STORM)
    if miners and is_even(roll(state, None, STORM)[0]):
        depart(state, "rogue_miners", NO_ID, destroyed=True)


# Space Amoeba


@on_its_turn(AMOEBA)
def ooze(state: State, number: UnitId) -> None:
    place = turns.hex_of_piece(state, AMOEBA)
    gaps = gaps_from(state, place)
    scented = [ship for near, gap in gaps.items() if gap <= SCENT for ship in _food(state, near)]
    nearest = [ship for ship in scented if gaps[ship.hex] == gaps[scented[0].hex]]
    if not nearest:
        drift(state, AMOEBA, number, place)
        return
    ship = nearest[dice.roll_among(state, AMOEBA, len(nearest))]
    if onward := next_hex(state, place, ship.hex):
        shift(state, AMOEBA, number, place, onward)
    if turns.hex_of_piece(state, AMOEBA) == ship.hex:
        took_effect(state, None, AMOEBA)
        destroy(state, ship, AMOEBA)


def feed_on_planet(state: State) -> None:
    if AMOEBA in state.agents and (planet := grid.exposed_planet(state, turns.hex_of_piece(state, AMOEBA))):
        took_effect(state, None, AMOEBA)
        blight(state, planet, AMOEBA)


def _food(state: State, place: Hex) -> list[Unit]:
    return [unit for unit in grid.exposed_units(state, place) if ratings.numbers(state, unit).settles]
