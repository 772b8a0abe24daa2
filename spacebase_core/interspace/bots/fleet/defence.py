"""Which planets are threatened, and the patrol boats that guard them."""

from typing import NamedTuple

from ...model import ratings
from ...model.factions import is_faction
from ...model.state import Planet, Unit
from ...model.units import WARSHIPS
from ...movement import support
from ...movement.patrols import havens
from ...vocabulary.values import Hex
from .. import forces
from ..survey import Survey, once_a_survey
from .orders import Order, is_free, send

TOLERABLE_RISK = 35  # in percent
WORTHWHILE_CUT = 30  # in the risk, for guards that cannot bring it down that far
MOST_GUARDS = 8  # a planet that needs more patrol boats than this is not worth them


class Threat(NamedTuple):
    planet: Planet
    ships: list[Unit]


@once_a_survey
def threats(survey: Survey) -> list[Threat]:
    """Planets that a rival could take if they stood empty, the most industrial first."""
    warships = [unit for stack in survey.rival_stacks.values() for unit in stack if unit.kind in WARSHIPS]
    invaders = list(dict.fromkeys(unit.seat for unit in warships if unit.kind == forces.BOAT))
    if not invaders:
        return []
    ranges = [
        (ship, ratings.movement_rate(survey.state, ship) * survey.doctrine.warning_turns)
        for ship in warships
        if ship.kind != "patrol_boat"
    ]
    found = []
    for planet in sorted(survey.planets, key=lambda planet: -planet.industry):
        place = survey.hex_of(planet)
        near = [ship for ship, reach in ranges if survey.hexes_between(place, ship.hex) <= reach]
        if survey.doctrine.calls_bluffs:
            near = [ship for ship in near if _is_in_earnest(survey, ship, place)]
        fleets = [Threat(planet, [ship for ship in near if ship.seat == seat]) for seat in invaders]
        worst = max(fleets, key=lambda threat: forces.worth(threat.ships))
        if not holds(survey, worst, []):
            found.append(worst)
    return found


def _is_in_earnest(survey: Survey, ship: Unit, place: Hex) -> bool:
    """Whether the ship could attack there by next turn, and has no planet of the seat much closer."""
    turns = survey.turns_to(ship, place)
    nearest = min(survey.turns_to(ship, survey.hex_of(planet)) for planet in survey.planets)
    if turns > min(survey.doctrine.warning_turns, max(1, nearest)):
        return False
    # A station may move up by a hex in each of those turns.
    return is_faction(ship.seat) or any(
        survey.hexes_between(base, place) <= reach + turns * (reach > support.PLANET_RANGE)
        for base, reach in support.bases(survey.state, ship.seat)
    )


def risk(survey: Survey, threat: Threat, garrison: list[Unit]) -> int:
    return forces.invasion_chance(survey.state, threat.planet, threat.ships, garrison)


def holds(survey: Survey, threat: Threat, garrison: list[Unit]) -> bool:
    return risk(survey, threat, garrison) <= TOLERABLE_RISK


def guards_lacking(survey: Survey, threat: Threat) -> int:
    """The patrol boats that the planet needs beyond what it has and has bought; 0 if it is hopeless."""
    place = survey.hex_of(threat.planet)
    garrison = survey.units_at(place)
    garrison += [survey.imagined(kind, place) for kind in survey.waiting(threat.planet)]
    guard = survey.imagined("patrol_boat", place)
    enough = (count for count in range(MOST_GUARDS + 1) if holds(survey, threat, garrison + [guard] * count))
    return next(enough, 0)


def reinforce(survey: Survey, ships: list[Unit]) -> list[Order]:
    """Keep or send what it takes to hold each threatened planet. Those ships are taken off the list."""
    found: list[Order] = []
    for threat in threats(survey):
        place = survey.hex_of(threat.planet)
        garrison = [unit for unit in survey.units if unit.hex == place and unit not in ships]
        near = sorted(
            (ship for ship in ships if survey.turns_to(ship, place) <= 1),
            key=lambda ship: (ship.kind != "patrol_boat", ship.hex != place),
        )
        risks = [risk(survey, threat, garrison + near[:count]) for count in range(len(near) + 1)]
        enough = (count for count, left in enumerate(risks) if left <= TOLERABLE_RISK)
        guards = near[: next(enough, len(near) if risks[0] - risks[-1] >= WORTHWHILE_CUT else 0)]
        on_guard = [ship for ship in near if ship.kind == "patrol_boat" and ship.hex == place]
        guards += [ship for ship in on_guard if ship not in guards]
        if forces.win_chance(survey.state, guards, survey.rival_stacks.get(place, [])) >= forces.EVEN:
            ships[:] = [ship for ship in ships if ship not in guards]
            found += send(guards, place)
    return found


def recall_patrols(survey: Survey, boats: list[Unit]) -> list[Order]:
    """Patrol boats are lost after two turns away from a planet or station."""
    safe = havens(survey.state, survey.seat)
    found: list[Order] = []
    for boat in boats:
        if safe and boat.hex not in safe and is_free(boat):
            found += send([boat], min((survey.turns_to(boat, place), place) for place in safe)[1])
    return found
