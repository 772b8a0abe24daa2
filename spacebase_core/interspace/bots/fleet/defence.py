"""Which planets are threatened, and the patrol boats that guard them."""

from typing import NamedTuple

from ...map import support
from ...model.factions import is_faction
from ...model.state import Planet, Unit
from ...model.units import WARSHIPS
from ...model.values import Hex
from ...movement.patrols import havens
from .. import forces
from ..outlook import Outlook
from .orders import Order, is_free, send

TOLERABLE_RISK = 35  # in percent
WORTHWHILE_CUT = 30  # in the risk, for guards that cannot bring it down that far
MOST_GUARDS = 8  # a planet that needs more patrol boats than this is not worth them


class Threat(NamedTuple):
    planet: Planet
    ships: list[Unit]


def threats(outlook: Outlook) -> list[Threat]:
    """Planets that a rival could take if they stood empty, the most industrial first."""
    warships = [unit for stack in outlook.rival_stacks.values() for unit in stack if unit.kind in WARSHIPS]
    invaders = list(dict.fromkeys(unit.seat for unit in warships if unit.kind == forces.BOAT))
    found = []
    for planet in sorted(outlook.planets, key=lambda planet: -planet.industry) if invaders else ():
        place = outlook.hex_of(planet)
        near = [
            ship
            for ship in warships
            if ship.kind != "patrol_boat"
            and outlook.hexes_between(place, ship.hex)
            <= outlook.pace([ship]).rate * outlook.doctrine.warning_turns
        ]
        if outlook.doctrine.calls_bluffs:
            near = [ship for ship in near if _is_in_earnest(outlook, ship, place)]
        fleets = [Threat(planet, [ship for ship in near if ship.seat == seat]) for seat in invaders]
        worst = max(fleets, key=lambda threat: forces.worth(threat.ships))
        if not holds(outlook, worst, []):
            found.append(worst)
    return found


def _is_in_earnest(outlook: Outlook, ship: Unit, place: Hex) -> bool:
    """Whether the ship could attack there by next turn, and has no planet of the seat much closer."""
    turns = outlook.turns_to(ship, place)
    nearest = min(outlook.turns_to(ship, outlook.hex_of(planet)) for planet in outlook.planets)
    if turns > min(outlook.doctrine.warning_turns, max(1, nearest)):
        return False
    # A station may move up by a hex in each of those turns.
    return is_faction(ship.seat) or any(
        outlook.hexes_between(base, place) <= reach + turns * (reach > support.PLANET_RANGE)
        for base, reach in support.bases(outlook.state, ship.seat)
    )


def risk(outlook: Outlook, threat: Threat, garrison: list[Unit]) -> int:
    return forces.invasion_chance(outlook.state, threat.planet, threat.ships, garrison)


def holds(outlook: Outlook, threat: Threat, garrison: list[Unit]) -> bool:
    return risk(outlook, threat, garrison) <= TOLERABLE_RISK


def guards_lacking(outlook: Outlook, threat: Threat) -> int:
    """The patrol boats that the planet needs beyond what it has and has bought; 0 if it is hopeless."""
    place = outlook.hex_of(threat.planet)
    garrison = [unit for unit in outlook.units if unit.hex == place]
    garrison += [outlook.imagined(kind, place) for kind in outlook.waiting(threat.planet)]
    guard = outlook.imagined("patrol_boat", place)
    enough = (count for count in range(MOST_GUARDS + 1) if holds(outlook, threat, garrison + [guard] * count))
    return next(enough, 0)


def reinforce(outlook: Outlook, ships: list[Unit]) -> list[Order]:
    """Keep or send what it takes to hold each threatened planet. Those ships are taken off the list."""
    found: list[Order] = []
    for threat in threats(outlook):
        place = outlook.hex_of(threat.planet)
        garrison = [unit for unit in outlook.units if unit.hex == place and unit not in ships]
        near = sorted(
            (ship for ship in ships if outlook.turns_to(ship, place) <= 1),
            key=lambda ship: (ship.kind != "patrol_boat", ship.hex != place),
        )
        risks = [risk(outlook, threat, garrison + near[:count]) for count in range(len(near) + 1)]
        enough = (count for count, left in enumerate(risks) if left <= TOLERABLE_RISK)
        guards = near[: next(enough, len(near) if risks[0] - risks[-1] >= WORTHWHILE_CUT else 0)]
        guards += [ship for ship in near if _is_on_guard(ship, place) and ship not in guards]
        if forces.win_chance(outlook.state, guards, outlook.rival_stacks.get(place, [])) >= forces.EVEN:
            ships[:] = [ship for ship in ships if ship not in guards]
            found += send(guards, place)
    return found


def recall_patrols(outlook: Outlook, boats: list[Unit]) -> list[Order]:
    """Patrol boats are lost after two turns away from a planet or station."""
    safe = havens(outlook.state, outlook.seat)
    found: list[Order] = []
    for boat in boats:
        if safe and boat.hex not in safe and is_free(boat):
            found += send([boat], min((outlook.turns_to(boat, place), place) for place in safe)[1])
    return found


def _is_on_guard(ship: Unit, place: Hex) -> bool:
    return ship.kind == "patrol_boat" and ship.hex == place
