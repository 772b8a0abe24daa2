"""Which planet to conquer, and what warships do about it."""

from math import ceil
from typing import NamedTuple

from ....table.thinking import Thought
from ...model.factions import TRADER
from ...model.state import Planet, Unit
from ...model.units import WARSHIPS
from ...turn.scoring import VP_PER_INDUSTRY
from ...vocabulary.values import Hex, UnitId
from .. import forces
from ..forces import BOAT
from ..survey import Survey, once_a_survey
from . import defence
from .orders import Order, is_free, send

MOST_BOATS = 12
STOPPING_A_WIN = 100  # beside `prize`, which is at most 30, or 78 for the Conquerors
LEAST_PREY = 6  # in IOUs


Reach = dict[UnitId, list[Hex]]  # by ship, the supported hexes where it can be this turn without risk


class Objective(NamedTuple):
    planet: Planet
    boats: int  # how many assault boats it takes
    turns: int  # until they can all be there


class Strike(NamedTuple):
    planet: Planet
    force: list[Unit]
    pay: int


def prize(survey: Survey, planet: Planet) -> int:
    """What taking a planet is worth: its industry and room to grow, and more if it sets the leader back."""
    leads = survey.vp_of_owner(planet) == max(survey.scores)
    is_new = planet.name not in survey.state.civilizations[survey.seat].held
    glory = (planet.industry + planet.tech) * (survey.card == "conquerors" and is_new)
    return (planet.industry + 2 + glory) * (3 if leads else 2)


def charting(survey: Survey) -> Thought[None]:
    """The ways to rivals' planets, one at a time. They are most of the work of `objective`, and are kept."""
    pace = survey.pace([survey.imagined(BOAT, survey.base)])
    for place in map(survey.hex_of, survey.rival_planets) if survey.doctrine.fights else ():
        if survey.hexes_between(survey.base, place) <= len(survey.board.tiles):
            survey.times(place, pace)
            yield


@once_a_survey
def objective(survey: Survey) -> Objective | None:
    """The planet that pays best for the turns it takes to build the boats and bring them there."""
    if not survey.doctrine.fights:
        return None
    newcomer = survey.imagined(BOAT, survey.base)
    boats = survey.of_kind(BOAT) or [newcomer]
    longest = survey.doctrine.campaign_turns + survey.state.turn // 8
    best, best_pay = None, 0
    for planet in survey.rival_planets:
        place = survey.hex_of(planet)
        if survey.hexes_between(survey.base, place) > len(survey.board.tiles):
            continue
        trips = sorted(survey.turns_to(boat, place) for boat in boats)
        if trips[0] > longest:
            continue
        needed = _boats_needed(survey, planet)
        turns = trips[:needed][-1]
        if needed > len(trips):
            turns = max(turns, survey.turns_to(newcomer, place))
        turns = max(turns, _turns_to_support(survey, place))
        if turns <= longest and needed <= MOST_BOATS:
            pay = 100 * prize(survey, planet) // (1 + turns + max(0, needed - survey.owned[BOAT]))
            if pay > best_pay:
                best, best_pay = Objective(planet, needed, turns), pay
    return best


def raiders_wanted(survey: Survey) -> int:
    """Patrol boats are the cheap way to stop a colony ship, if it passes near a planet of the seat."""
    if not survey.doctrine.fights:
        return 0
    rate = survey.pace([survey.imagined("patrol_boat", survey.base)]).rate
    has_prey = any(
        unit.kind == "colony_ship" and survey.hexes_between(survey.base, place) <= rate + 1
        for place, stack in survey.rival_stacks.items()
        for unit in stack
    )
    return survey.doctrine.raiders * has_prey


def orders(survey: Survey, aim: Objective | None) -> Thought[list[Order]]:
    """Conquer what can be conquered now; then defend, then hunt; the rest close in on the objective."""
    ships = [unit for unit in survey.units if unit.kind in WARSHIPS and is_free(unit)]
    if not ships:
        return []
    reach = _reach(survey, ships)
    yield
    found = _strikes(survey, ships, reach)
    yield
    found += defence.reinforce(survey, ships)
    yield
    found += _hunts(survey, ships, reach)
    fleet = [ship for ship in ships if ship.kind != "patrol_boat"]
    found += send(fleet, survey.hex_of(aim.planet), enters=False) if aim else send(fleet, survey.base)
    return found + defence.recall_patrols(survey, [ship for ship in ships if ship.kind == "patrol_boat"])


def _turns_to_support(survey: Survey, place: Hex) -> int:
    if survey.supports(place):
        return 0
    stations = survey.stations() or [survey.imagined("system_station", survey.base)]
    return min(ceil(survey.shortfall(station, place) / survey.pace([station]).rate) for station in stations)


def _boats_needed(survey: Survey, planet: Planet) -> int:
    place = survey.hex_of(planet)
    garrison, boat = survey.rival_stacks.get(place, []), survey.imagined(BOAT, place)
    count = forces.boats_to_land(survey.state, planet)
    while count <= MOST_BOATS and (
        forces.invasion_chance(survey.state, planet, [boat] * count, garrison) < survey.doctrine.strike_chance
    ):
        count += 1
    return count


def _reach(survey: Survey, ships: list[Unit]) -> Reach:
    alike: dict[tuple[Hex, str], list[Unit]] = {}
    for ship in ships:
        alike.setdefault((ship.hex, ship.kind), []).append(ship)
    found: Reach = {}
    for group in alike.values():
        supported = [place for place in survey.safe_reach(group) if survey.supports(place)]
        found |= {ship.id: supported for ship in group}
    return found


def _able_to_reach(survey: Survey, ships: list[Unit], reach: Reach, place: Hex) -> list[Unit]:
    """Assault boats first. A patrol boat that is already away must go home instead."""
    able = [
        ship
        for ship in ships
        if place in reach[ship.id] and not (ship.kind == "patrol_boat" and ship.id in survey.state.away)
    ]
    return sorted(able, key=lambda ship: ship.kind != BOAT)


def _strikes(survey: Survey, ships: list[Unit], reach: Reach) -> list[Order]:
    """The landing that pays best, then the best for the ships left, and so on."""
    targets = list(survey.rival_planets)
    found: list[Order] = []
    while strikes := [strike for planet in targets if (strike := _strike(survey, planet, ships, reach))]:
        best = max(strikes, key=lambda strike: strike.pay)
        targets.remove(best.planet)
        ships[:] = [ship for ship in ships if ship not in best.force]
        found += send(best.force, survey.hex_of(best.planet))
    return found


def _strike(survey: Survey, planet: Planet, ships: list[Unit], reach: Reach) -> Strike | None:
    place, doctrine = survey.hex_of(planet), survey.doctrine
    able = _able_to_reach(survey, ships, reach, place)
    if not able:
        return None
    arrived = [unit for unit in survey.units_at(place) if not is_free(unit)]
    garrison = survey.rival_stacks.get(place, [])
    chances = [
        forces.invasion_chance(survey.state, planet, arrived + able[:count], garrison)
        for count in range(len(able) + 1)
    ]
    last_hope = _stops_a_win(survey, planet)
    if chances[-1] < (1 if last_hope else doctrine.strike_chance):
        return None
    # One ship to spare, in case the battle goes badly.
    ample = (count + 1 for count, chance in enumerate(chances) if chance >= doctrine.ample_chance)
    pay = chances[-1] * (prize(survey, planet) + STOPPING_A_WIN * last_hope)
    return Strike(planet, able[: next(ample, len(able))], pay)


def _stops_a_win(survey: Survey, planet: Planet) -> bool:
    """Whether its owner wins as the turn ends, unless the planet is taken."""
    vp = survey.vp_of_owner(planet)
    if planet.owner in survey.state.cup and not survey.standard:
        vp += VP_PER_INDUSTRY * 2  # its economics are still to come
    return vp - survey.vp_per_level(planet.owner or 0) * planet.industry < survey.state.settings.goal <= vp


def _hunts(survey: Survey, ships: list[Unit], reach: Reach) -> list[Order]:
    found: list[Order] = []
    for place, prey in sorted(survey.rival_stacks.items(), key=lambda stack: -forces.worth(stack[1])):
        if forces.worth(prey) < LEAST_PREY or survey.board.terrain(place).slows:
            continue
        if all(unit.seat == TRADER for unit in prey):
            continue
        hunters = _able_to_reach(survey, ships, reach, place)
        if all(unit.kind in ("scout", "transport") for unit in prey) and survey.card != "xenophobes":
            # Small game is not worth turning an invasion aside.
            hunters = [ship for ship in hunters if ship.kind != BOAT]
        if forces.win_chance(survey.state, hunters, prey) >= survey.doctrine.safe_battle:
            ships[:] = [ship for ship in ships if ship not in hunters]
            found += send(hunters, place)
    return found
