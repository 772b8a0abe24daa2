"""A quick look for assault boats near a seat's planets, which says whether the coach need look closer."""

from typing import Final

from ..model import ratings
from ..model.factions import is_faction
from ..model.state import State, Unit
from ..vocabulary.values import PlanetName, UnitId

BOAT: Final = "assault_boat"
FREE_HEXES = 1  # a neutron star or a star gate may lengthen a move


def raiders_near(state: State, seat: int) -> dict[PlanetName, list[int]]:
    """By planet, the rivals with a boat within one move of it, or within two during an economy."""
    named, moves = state.board.named, 1 + (state.phase == "economy")
    boats = [unit for unit in state.units.values() if unit.kind == BOAT]
    boats += [
        Unit(UnitId(0), planet.owner, BOAT, named[name])
        for name, planet in state.planets.items()
        if planet.owner is not None and BOAT in planet.yard
    ]
    fleets = {
        (boat.seat, boat.hex): boat for boat in boats if boat.seat != seat and not is_faction(boat.seat)
    }
    found: dict[PlanetName, list[int]] = {}
    for (rival, start), boat in fleets.items():
        reach = moves * ratings.movement_rate(state, boat) + FREE_HEXES
        for planet in state.planets_of(seat):
            hexes = state.board.distances(named[planet.name]).get(start, reach + 1)
            if hexes <= reach and rival not in found.setdefault(planet.name, []):
                found[planet.name].append(rival)
    return found
