"""Patrol boat raids. The Warriors look for guns to die by, and the Xenophobes for bounties."""

from ...advanced.decks.objectives import BOUNTIES
from ...model.state import Unit, by_hex
from ...movement.patrols import havens
from ...vocabulary.values import Hex
from .. import forces
from ..fleet.orders import is_free, send
from ..survey import Survey
from .errands import Errand, post

FURTHEST_QUARRY = 12  # in hexes
STAGING_RANGE = 2  # a station this near the quarry is a haven from which boats can strike


def bounty(stack: list[Unit]) -> int:
    return sum(BOUNTIES.get(unit.kind, 0) for unit in stack)


def quarry(survey: Survey) -> Hex | None:
    """The stack that pays best for its distance from the seat's planets."""
    if not survey.doctrine.raiding_boats:
        return None
    pack = [survey.imagined("patrol_boat", survey.base)] * survey.doctrine.raiding_boats
    ranked = []
    for place in survey.rival_stacks:
        gaps = (survey.hexes_between(survey.hex_of(planet), place) for planet in survey.planets)
        gap = min(gaps, default=FURTHEST_QUARRY + 1)
        if gap <= FURTHEST_QUARRY and (pay := _pay(survey, pack, place)):
            ranked.append((100 * pay // (gap + 1) ** 2, place))
    return max(ranked)[1] if ranked else None


def boats_lacking(survey: Survey) -> int:
    lacking = survey.doctrine.raiding_boats - survey.owned["patrol_boat"]
    return lacking if lacking > 0 and quarry(survey) else 0


def errands(survey: Survey) -> list[Errand]:
    """Boats at a haven strike what they can reach, or move up to the haven nearest the quarry."""
    goal = quarry(survey)
    if goal is None:
        return []
    found = _staging(survey, goal)
    rested = [
        boat for boat in survey.of_kind("patrol_boat") if is_free(boat) and boat.id not in survey.state.away
    ]
    safe = havens(survey.state, survey.seat)
    for start, pack in by_hex(rested).items():
        places = survey.safe_reach(pack)
        pay, target = max((_pay(survey, pack, place) * survey.supports(place), place) for place in places)
        if not pay:
            # A boat may be away for one turn, so the next haven may be two moves off.
            near = [place for place in safe if survey.turns_to(pack[0], place) <= 2] or [start]
            target = min((survey.hexes_between(goal, place), place != start, place) for place in near)[-1]
        if pay or target != start:
            found.append(Errand(pack, send(pack, target)))
    return found


def _pay(survey: Survey, pack: list[Unit], place: Hex) -> int:
    """About how many VP an attack would score."""
    stack = survey.rival_stacks.get(place, [])
    if not stack or survey.board.terrain(place).slows:
        return 0
    if survey.card == "warriors":
        # Each boat fires one hit in six rounds, and the stack shoots until it has taken enough of them.
        return min(len(pack), forces.strength(survey.state, stack) // max(1, len(pack) // 3))
    return bounty(stack) * (forces.win_chance(survey.state, pack, stack) >= survey.doctrine.safe_battle)


def _staging(survey: Survey, goal: Hex) -> list[Errand]:
    stations = survey.stations()
    if not (stations and survey.owned["patrol_boat"]):
        return []
    station = min(stations, key=lambda unit: survey.hexes_between(goal, unit.hex))
    is_near = survey.hexes_between(goal, station.hex) <= STAGING_RANGE
    return [post(station, station.hex if is_near else goal, enters=False)]
