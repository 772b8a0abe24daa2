"""Quick estimates of battles and invasions, in whole numbers."""

from collections.abc import Sequence
from math import isqrt
from typing import Final

from ..advanced.common import has, patron
from ..combat.invasion import conquest_chance
from ..economy.tables import half_up
from ..model import ratings
from ..model.state import Planet, State, Unit
from ..model.units import CIVILIANS, STATIONS, UNITS, WARSHIPS

CERTAIN, EVEN = 100, 50  # in percent
BOAT: Final = "assault_boat"


def firepower(rating: int) -> int:
    """Hits in six rounds: a die up to the rating scores its own number."""
    return rating * (rating + 1) // 2


def strength(state: State, units: Sequence[Unit], *, attacking: bool = False) -> int:
    """Fire times the hits it takes to silence it, as in Lanchester's square law."""
    fighters = [unit for unit in units if unit.kind in WARSHIPS] if attacking else units
    fire = hits = 0
    for unit, count in _alike(fighters):
        row = ratings.numbers(state, unit)
        fire += count * (firepower(row.combat) + _added_fire(state, unit, row.combat))
        hits += count * (row.shields + 1)
    if any(unit.kind == "scout" and has(state, unit, "jamming") for unit in units):
        hits += hits // 2
    return fire * hits


def _alike(units: Sequence[Unit]) -> list[tuple[Unit, int]]:
    """One of each sort, with how many there are. Applying the cards to every unit would be slow."""
    sorts: dict[tuple[object, ...], list[Unit]] = {}
    for unit in units:
        sorts.setdefault((unit.seat, patron(unit), unit.kind, unit.hex, unit.cards), []).append(unit)
    return [(sort[0], len(sort)) for sort in sorts.values()]


def _added_fire(state: State, unit: Unit, rating: int) -> int:
    """Plasma is a die for each point of the rating. Missiles add a round to a battle of about three."""
    plasma = unit.kind in STATIONS and has(state, unit, "plasma_cannons")
    missiles = unit.kind not in CIVILIANS and has(state, unit, "lrms")
    return firepower(rating) * (rating - 1) * plasma + firepower(rating) // 3 * missiles


def win_chance(state: State, attackers: Sequence[Unit], defenders: Sequence[Unit]) -> int:
    """In percent."""
    return _odds(strength(state, attackers, attacking=True), strength(state, defenders))


def _odds(attack: int, defence: int) -> int:
    return CERTAIN * attack**2 // (attack**2 + 2 * defence**2) if attack else 0


def invasion_chance(state: State, planet: Planet, ships: Sequence[Unit], garrison: Sequence[Unit]) -> int:
    """In percent: of beating the garrison, and then taking the planet with the boats that are left."""
    boats = sum(ship.kind == BOAT for ship in ships)
    attack, defence = strength(state, ships, attacking=True), strength(state, garrison)
    if not boats or attack <= defence:
        return 0
    surviving = isqrt(CERTAIN**2 * (attack - defence) // attack)
    boats = (boats * surviving + CERTAIN // 2) // CERTAIN
    return int(_odds(attack, defence) * conquest_chance(state, planet.name, boats))


def boats_to_land(state: State, planet: Planet) -> int:
    """About how many must survive the garrison."""
    if not state.settings.standard:
        return half_up(planet.industry)
    return 1 + (planet.industry * half_up(planet.tech) + 3) // 6


def worth(units: Sequence[Unit]) -> int:
    return sum(UNITS[unit.kind].cost + sum(unit.cargo.values()) for unit in units)
