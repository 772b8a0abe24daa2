"""Inhabited planets that a colony ship may be sent to: to infest them, or as a nova bomb."""

from ...advanced.breakthroughs import grid
from ...model.factions import is_faction
from ...model.state import Planet, Unit
from ...vocabulary.values import UnitId
from ..survey import Survey


def is_target(survey: Survey, planet: Planet) -> bool:
    place = survey.hex_of(planet)
    if planet.owner is None or grid.keeper(survey.state, place) is not None:
        return False
    if survey.holds("nova_bombs"):
        # A bomb must be alone in its hex.
        is_rivals = planet.owner != survey.seat and not is_faction(planet.owner)
        return is_rivals and place not in survey.rival_stacks
    return survey.card == "parasites" and survey.seat not in planet.strains


def suits(survey: Survey, ship: Unit, planet: Planet | None) -> bool:
    """A ship without the strain can only settle."""
    return planet is None or planet.owner is None or survey.holds("nova_bombs") or survey.seat in ship.strains


def should_detonate(survey: Survey, number: UnitId) -> bool:
    planet = survey.state.planet_at(survey.state.units[number].hex)
    return planet is not None and is_target(survey, planet)
