"""Errands that encounters and colonies bring: artifacts to carry, ships to fetch, natives to overawe."""

from ...advanced.decks.colonies import GUARDS
from ...model.state import Planet, Unit
from ...model.units import WARSHIPS
from ...model.values import HIGHEST_LEVEL
from .. import forces
from ..fleet.orders import Act, Order, send
from ..outlook import Outlook
from .errands import Errand, pair_off

FOR_PLANETS = ("crystal_artifact", "fabrication_artifact")
FOR_WARSHIPS = ("weapon_artifact", "shield_artifact")
PARADISE_GUARDS, PARADISE_WATCH = 2, 5  # patrol boats, and hexes
LONGEST_DELIVERY, LONGEST_RESCUE, LONGEST_POSTING = 5, 2, 6  # in turns


def arm_warships(outlook: Outlook) -> list[Order]:
    """A weapon or shield left on a planet goes to the best warship that calls there."""
    found: list[Order] = []
    for planet in outlook.planets:
        for card in planet.cards:
            if card in FOR_WARSHIPS and (ships := _warships_at(outlook, planet)):
                best = max(ships, key=lambda ship: forces.worth([ship]))
                found.append(Act(("hand_over", planet.name, best.id, card)))
    return found


def deliveries(outlook: Outlook) -> list[Errand]:
    """Arms go to the home world, where warships are built, and the rest to the nearest planet."""
    found = []
    for unit in outlook.units if outlook.planets else ():
        wanted = FOR_PLANETS if unit.kind in WARSHIPS else FOR_PLANETS + FOR_WARSHIPS
        if cards := [card for card in unit.cards if card in wanted]:
            planets = outlook.planets if cards[0] in FOR_PLANETS else outlook.planets[:1]
            turns, name = min((outlook.turns_to(unit, outlook.hex_of(one)), one.name) for one in planets)
            if turns <= LONGEST_DELIVERY:
                gifts = [Act(("hand_over", unit.id, name, card)) for card in cards]
                found.append(Errand([unit], [*send([unit], outlook.board.named[name]), *gifts]))
    return found


def rescues(outlook: Outlook) -> list[Errand]:
    """A scout frees a ship from stasis, or claims one whose crew has vanished."""
    places = [unit.hex for unit in outlook.units if "stasis" in unit.cards]
    places += [lost.unit.hex for lost in outlook.state.adrift if lost.card == "vanished"]
    safe = [place for place in places if outlook.supports(place) and place not in outlook.blockades]
    scouts = [scout for scout in outlook.of_kind("scout") if scout.hex not in places]
    return pair_off(outlook, scouts, safe, LONGEST_RESCUE)


def garrisons(outlook: Outlook) -> list[Errand]:
    guards = [unit for unit in outlook.units if unit.kind in GUARDS]
    return pair_off(outlook, guards, map(outlook.hex_of, _restless(outlook)), LONGEST_POSTING)


def garrisons_lacking(outlook: Outlook) -> int:
    return len(_restless(outlook)) - sum(outlook.owned[kind] for kind in GUARDS)


def paradise_needs_guards(outlook: Outlook, planet: Planet) -> bool:
    """Patrol boats have three times the fire there, so a few are kept once others' warships are about."""
    if "paradise" not in planet.cards:
        return False
    place = outlook.hex_of(planet)
    guards = len(_warships_at(outlook, planet)) + outlook.waiting(planet).count("patrol_boat")
    return guards < PARADISE_GUARDS and any(
        outlook.hexes_between(place, blockade) <= PARADISE_WATCH for blockade in outlook.blockades
    )


def _restless(outlook: Outlook) -> list[Planet]:
    return [
        planet
        for planet in outlook.planets
        if "hostile_natives" in planet.cards and planet.industry < HIGHEST_LEVEL
    ]


def _warships_at(outlook: Outlook, planet: Planet) -> list[Unit]:
    return [unit for unit in outlook.units if unit.hex == outlook.hex_of(planet) and unit.kind in WARSHIPS]
