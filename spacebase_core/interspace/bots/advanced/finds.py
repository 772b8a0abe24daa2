"""Errands that encounters and colonies bring: artifacts to carry, ships to fetch, natives to overawe."""

from ...advanced.decks.colonies import GUARDS
from ...model.state import Planet, Unit
from ...model.units import WARSHIPS
from ...vocabulary.values import HIGHEST_LEVEL
from .. import forces
from ..fleet.orders import Act, Order, send
from ..survey import Survey
from .errands import Errand, pair_off

FOR_PLANETS = ("crystal_artifact", "fabrication_artifact")
FOR_WARSHIPS = ("weapon_artifact", "shield_artifact")
PARADISE_GUARDS, PARADISE_WATCH = 2, 5  # patrol boats, and hexes
LONGEST_DELIVERY, LONGEST_RESCUE, LONGEST_POSTING = 5, 2, 6  # in turns


def arm_warships(survey: Survey) -> list[Order]:
    """A weapon or shield left on a planet goes to the best warship that calls there."""
    found: list[Order] = []
    for planet in survey.planets:
        for card in planet.cards:
            if card in FOR_WARSHIPS and (ships := _warships_at(survey, planet)):
                best = max(ships, key=lambda ship: forces.worth([ship]))
                found.append(Act(("hand_over", planet.name, best.id, card)))
    return found


def deliveries(survey: Survey) -> list[Errand]:
    """Arms go to the home world, where warships are built, and the rest to the nearest planet."""
    found = []
    for unit in survey.units if survey.planets else ():
        wanted = FOR_PLANETS if unit.kind in WARSHIPS else FOR_PLANETS + FOR_WARSHIPS
        if cards := [card for card in unit.cards if card in wanted]:
            planets = survey.planets if cards[0] in FOR_PLANETS else survey.planets[:1]
            turns, name = min((survey.turns_to(unit, survey.hex_of(one)), one.name) for one in planets)
            if turns <= LONGEST_DELIVERY:
                gifts = [Act(("hand_over", unit.id, name, card)) for card in cards]
                found.append(Errand([unit], [*send([unit], survey.board.named[name]), *gifts]))
    return found


def rescues(survey: Survey) -> list[Errand]:
    """A scout frees a ship from stasis, or claims one whose crew has vanished."""
    places = [unit.hex for unit in survey.units if "stasis" in unit.cards]
    places += [lost.unit.hex for lost in survey.state.adrift if lost.card == "vanished"]
    safe = [place for place in places if survey.supports(place) and place not in survey.blockades]
    scouts = [scout for scout in survey.of_kind("scout") if scout.hex not in places]
    return pair_off(survey, scouts, safe, LONGEST_RESCUE)


def garrisons(survey: Survey) -> list[Errand]:
    guards = [unit for unit in survey.units if unit.kind in GUARDS]
    return pair_off(survey, guards, map(survey.hex_of, _restless(survey)), LONGEST_POSTING)


def garrisons_lacking(survey: Survey) -> int:
    return len(_restless(survey)) - sum(survey.owned[kind] for kind in GUARDS)


def paradise_needs_guards(survey: Survey, planet: Planet) -> bool:
    """Patrol boats have three times the fire there, so a few are kept once others' warships are about."""
    if "paradise" not in planet.cards:
        return False
    place = survey.hex_of(planet)
    guards = len(_warships_at(survey, planet)) + survey.waiting(planet).count("patrol_boat")
    return guards < PARADISE_GUARDS and any(
        survey.hexes_between(place, blockade) <= PARADISE_WATCH for blockade in survey.blockades
    )


def _restless(survey: Survey) -> list[Planet]:
    return [
        planet
        for planet in survey.planets
        if "hostile_natives" in planet.cards and planet.industry < HIGHEST_LEVEL
    ]


def _warships_at(survey: Survey, planet: Planet) -> list[Unit]:
    return [unit for unit in survey.units if unit.hex == survey.hex_of(planet) and unit.kind in WARSHIPS]
