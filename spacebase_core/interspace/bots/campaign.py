"""Which planet to conquer, and what warships do about it."""

from typing import NamedTuple

from ..movement.routes import Trip
from ..scoring import VP_TO_WIN
from ..state import Planet, Unit
from ..units import WARSHIPS
from ..values import Hex
from . import defence, forces
from .forces import BOAT
from .orders import Order, by_hex, is_free, send
from .outlook import Outlook

MOST_BOATS = 12
SAFE_BATTLE = 85  # in percent
LEAST_PREY = 6  # in IOUs


class Objective(NamedTuple):
    planet: Planet
    boats: int  # how many assault boats it takes


def prize(outlook: Outlook, planet: Planet) -> int:
    """What taking a planet is worth: its industry and room to grow, and more if it sets the leader back."""
    assert planet.owner is not None
    leads = outlook.scores[planet.owner] == max(outlook.scores)
    return (planet.industry + 2) * (3 if leads else 2)


def objective(outlook: Outlook) -> Objective | None:
    """The planet that pays best for the turns it takes to build the boats and bring them there."""
    if not outlook.doctrine.fights:
        return None
    boats = outlook.of_kind(BOAT) or [outlook.imagined(BOAT, outlook.base)]
    newcomer = outlook.imagined(BOAT, outlook.base)
    best, best_pay = None, 0
    for planet in outlook.rival_planets:
        place = outlook.hex_of(planet)
        if outlook.hexes_between(outlook.base, place) > len(outlook.board.tiles):
            continue
        needed = _boats_needed(outlook, planet)
        trips = sorted(outlook.turns_to(boat, place) for boat in boats)
        turns = trips[:needed][-1]
        if needed > len(trips):
            turns = max(turns, outlook.turns_to(newcomer, place))
        if not outlook.supports(place):
            turns += 1
        if turns <= outlook.doctrine.campaign_turns + outlook.state.turn // 8 and needed <= MOST_BOATS:
            pay = 100 * prize(outlook, planet) // (1 + turns + max(0, needed - outlook.owned[BOAT]))
            if pay > best_pay:
                best, best_pay = Objective(planet, needed), pay
    return best


def orders(outlook: Outlook, aim: Objective | None) -> list[Order]:
    """Conquer what can be conquered now; then defend, then hunt; the rest close in on the objective."""
    ships = [unit for unit in outlook.units if unit.kind in WARSHIPS and is_free(unit)]
    if not ships:
        return []
    reach = _reach(outlook, ships)
    found = _strikes(outlook, ships, reach) + defence.reinforce(outlook, ships)
    found += _hunts(outlook, ships, reach)
    fleet = [ship for ship in ships if ship.kind != "patrol_boat"]
    found += send(fleet, outlook.hex_of(aim.planet), enters=False) if aim else send(fleet, outlook.base)
    return found + defence.recall_patrols(outlook, [ship for ship in ships if ship.kind == "patrol_boat"])


def _boats_needed(outlook: Outlook, planet: Planet) -> int:
    place = outlook.hex_of(planet)
    garrison, boat = outlook.rival_stacks.get(place, []), outlook.imagined(BOAT, place)
    count = forces.boats_to_land(outlook.state, planet)
    while count <= MOST_BOATS and (
        forces.invasion_chance(outlook.state, planet, [boat] * count, garrison)
        < outlook.doctrine.strike_chance
    ):
        count += 1
    return count


def _reach(outlook: Outlook, ships: list[Unit]) -> dict[int, list[Hex]]:
    """By ship, the supported hexes where it can be this turn without risk."""
    alike: dict[tuple[Hex, str], list[Unit]] = {}
    for ship in ships:
        alike.setdefault((ship.hex, ship.kind), []).append(ship)
    found = {}
    for (start, _), group in alike.items():
        routes = Trip(outlook.state, group).routes()
        places = [start, *(place for place, route in routes.items() if not route.risk)]
        supported = [place for place in places if outlook.supports(place)]
        for ship in group:
            found[ship.id] = supported
    return found


def _able_to_reach(
    outlook: Outlook, ships: list[Unit], reach: dict[int, list[Hex]], place: Hex
) -> list[Unit]:
    """Assault boats first. A patrol boat that is already away must go home instead."""
    able = [
        ship
        for ship in ships
        if place in reach[ship.id] and not (ship.kind == "patrol_boat" and ship.id in outlook.state.away)
    ]
    return sorted(able, key=lambda ship: ship.kind != BOAT)


def _strikes(outlook: Outlook, ships: list[Unit], reach: dict[int, list[Hex]]) -> list[Order]:
    state, doctrine = outlook.state, outlook.doctrine
    arrived = by_hex(unit for unit in outlook.units if unit.kind in WARSHIPS and not is_free(unit))
    found: list[Order] = []
    for planet in sorted(outlook.rival_planets, key=lambda planet: -prize(outlook, planet)):
        place = outlook.hex_of(planet)
        able, garrison = _able_to_reach(outlook, ships, reach, place), outlook.rival_stacks.get(place, [])
        chances = [
            forces.invasion_chance(state, planet, arrived.get(place, []) + able[:count], garrison)
            for count in range(len(able) + 1)
        ]
        if chances[-1] >= _least_chance(outlook, planet):
            # One ship to spare, in case the battle goes badly.
            ample = (count + 1 for count, chance in enumerate(chances) if chance >= doctrine.ample_chance)
            force = able[: next(ample, len(able))]
            ships[:] = [ship for ship in ships if ship not in force]
            found += send(force, place)
    return found


def _least_chance(outlook: Outlook, planet: Planet) -> int:
    """Any chance will do against a rival who is about to win."""
    assert planet.owner is not None
    about_to_win = outlook.scores[planet.owner] >= VP_TO_WIN - (0 if outlook.standard else 4)
    return 1 if about_to_win else outlook.doctrine.strike_chance


def _hunts(outlook: Outlook, ships: list[Unit], reach: dict[int, list[Hex]]) -> list[Order]:
    found: list[Order] = []
    for place, prey in sorted(outlook.rival_stacks.items(), key=lambda stack: -forces.worth(stack[1])):
        if forces.worth(prey) < LEAST_PREY or outlook.board.terrain(place).slows:
            continue
        hunters = _able_to_reach(outlook, ships, reach, place)
        if all(unit.kind in ("scout", "transport") for unit in prey):
            # Small game is not worth turning an invasion aside.
            hunters = [ship for ship in hunters if ship.kind != BOAT]
        if forces.win_chance(outlook.state, hunters, prey) >= SAFE_BATTLE:
            ships[:] = [ship for ship in ships if ship not in hunters]
            found += send(hunters, place)
    return found
