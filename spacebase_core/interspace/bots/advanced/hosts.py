"""Inhabited planets that a colony ship may be sent to: to infest them, or as a nova bomb."""

from ...advanced.breakthroughs import grid
from ...model.factions import is_faction
from ...model.state import Planet, Unit
from ..outlook import Outlook


def is_target(outlook: Outlook, planet: Planet) -> bool:
    place = outlook.hex_of(planet)
    if planet.owner is None or grid.keeper(outlook.state, place) is not None:
        return False
    if outlook.holds("nova_bombs"):
        # A bomb must be alone in its hex.
        is_rivals = planet.owner != outlook.seat and not is_faction(planet.owner)
        return is_rivals and place not in outlook.rival_stacks
    return outlook.card == "parasites" and outlook.seat not in planet.strains


def suits(outlook: Outlook, ship: Unit, planet: Planet | None) -> bool:
    """A ship without the strain can only settle."""
    return (
        planet is None or planet.owner is None or outlook.holds("nova_bombs") or outlook.seat in ship.strains
    )


def should_detonate(outlook: Outlook, number: int) -> bool:
    planet = outlook.state.planet_at(outlook.state.units[number].hex)
    return planet is not None and is_target(outlook, planet)
