"""Patrol boat raids. The Warriors look for guns to die by, and the Xenophobes for bounties."""

from ...advanced.decks.objectives import BOUNTIES
from ...model.state import Unit
from ...model.units import STATIONS
from ...model.values import Hex
from ...movement.patrols import havens
from ...movement.routes import Trip
from .. import forces
from ..fleet.orders import by_hex, is_free, send
from ..outlook import Outlook
from .errands import Errand, post

FURTHEST_QUARRY = 12  # in hexes
STAGING_RANGE = 2  # a station this near the quarry is a haven from which boats can strike


def bounty(stack: list[Unit]) -> int:
    return sum(BOUNTIES.get(unit.kind, 0) for unit in stack)


def quarry(outlook: Outlook) -> Hex | None:
    """The stack that pays best for its distance from the seat's planets."""
    if not outlook.doctrine.raiding_boats:
        return None
    pack = [outlook.imagined("patrol_boat", outlook.base)] * outlook.doctrine.raiding_boats
    ranked = []
    for place in outlook.rival_stacks:
        gaps = (outlook.hexes_between(outlook.hex_of(planet), place) for planet in outlook.planets)
        gap = min(gaps, default=FURTHEST_QUARRY + 1)
        if gap <= FURTHEST_QUARRY and (pay := _pay(outlook, pack, place)):
            ranked.append((100 * pay // (gap + 1) ** 2, place))
    return max(ranked)[1] if ranked else None


def boats_lacking(outlook: Outlook) -> int:
    lacking = outlook.doctrine.raiding_boats - outlook.owned["patrol_boat"]
    return lacking if lacking > 0 and quarry(outlook) else 0


def errands(outlook: Outlook) -> list[Errand]:
    """Boats at a haven strike what they can reach, or move up to the haven nearest the quarry."""
    goal = quarry(outlook)
    if goal is None:
        return []
    found = _staging(outlook, goal)
    rested = [
        boat for boat in outlook.of_kind("patrol_boat") if is_free(boat) and boat.id not in outlook.state.away
    ]
    safe = havens(outlook.state, outlook.seat)
    for start, pack in by_hex(rested).items():
        routes = Trip(outlook.state, pack).routes()
        places = [start, *(place for place, route in routes.items() if not route.risk)]
        pay, target = max((_pay(outlook, pack, place) * outlook.supports(place), place) for place in places)
        if not pay:
            # A boat may be away for one turn, so the next haven may be two moves off.
            near = [place for place in safe if outlook.turns_to(pack[0], place) <= 2] or [start]
            target = min((outlook.hexes_between(goal, place), place != start, place) for place in near)[-1]
        if pay or target != start:
            found.append(Errand(pack, send(pack, target)))
    return found


def _pay(outlook: Outlook, pack: list[Unit], place: Hex) -> int:
    """About how many VP an attack would score."""
    stack = outlook.rival_stacks.get(place, [])
    if not stack or outlook.board.terrain(place).slows:
        return 0
    if outlook.card == "warriors":
        # Each boat fires one hit in six rounds, and the stack shoots until it has taken enough of them.
        return min(len(pack), forces.strength(outlook.state, stack) // max(1, len(pack) // 3))
    return bounty(stack) * (forces.win_chance(outlook.state, pack, stack) >= outlook.doctrine.safe_battle)


def _staging(outlook: Outlook, goal: Hex) -> list[Errand]:
    stations = [unit for unit in outlook.units if unit.kind in STATIONS]
    if not (stations and outlook.owned["patrol_boat"]):
        return []
    station = min(stations, key=lambda unit: outlook.hexes_between(goal, unit.hex))
    is_near = outlook.hexes_between(goal, station.hex) <= STAGING_RANGE
    return [post(station, station.hex if is_near else goal, enters=False)]
