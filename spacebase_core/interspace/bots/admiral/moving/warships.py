"""What the warships do in a Movement Step: invade, guard, hunt, bombard, escort, or close in."""

from typing import NamedTuple

from .....table.thinking import Thought, all_found
from ....combat.invasion import levels_lost
from ....model.dice import FACES
from ....model.factions import TRADER, is_faction
from ....model.state import Planet, Unit
from ....model.units import STATIONS, UNITS, WARSHIPS
from ....movement.patrols import havens
from ....vocabulary.values import Hex, UnitId
from ... import forces
from ...fleet import defence
from ...fleet.orders import is_free, send
from ...forces import BOAT
from .. import invasions, threats
from ..appraisal import Appraisal, Landing
from ..reasons import Reason, percent
from .travel import Task, tasks

SPARING = 5  # ships are priced this much higher in a second try at sharing them between planets
IDLE_TIME = 1  # in IOUs
LAST_HOPE, LATE_CHANCE = 0.02, 0.25
SAFE_HUNT = 0.6
NEAR = 2  # in moves: assault boats this near a planet of the seat are worth killing for their own sake
ESCORT_WORTH = 2  # times the cost of what is escorted, since its work is lost with it


class Strike(NamedTuple):
    planet: Planet
    force: list[Unit]
    chance: float
    pay: float


def orders(view: Appraisal) -> Thought[list[Task]]:
    ships = [unit for unit in view.units if unit.kind in WARSHIPS and is_free(unit)]
    return (yield from _Fleet(view, ships).orders()) if ships else []


class _Fleet:
    """Each use takes the ships that it needs off the list."""

    def __init__(self, view: Appraisal, ships: list[Unit]) -> None:
        self._view, self._ships = view, ships
        self._reach: dict[UnitId, list[Hex]] = {}
        alike: dict[tuple[Hex, bool], list[Unit]] = {}
        for ship in ships:
            alike.setdefault((ship.hex, ship.kind == "patrol_boat"), []).append(ship)
        for group in alike.values():
            places = [place for place in view.safe_reach(group) if view.supports(place)]
            self._reach |= {ship.id: places for ship in group}
        self._havens = havens(view.state, view.seat)

    def orders(self) -> Thought[list[Task]]:
        view = self._view
        is_winning = view.scores[view.seat] >= view.goal
        found = self._guard() if is_winning else []
        yield
        strikes = max((yield from self._strikes(1)), (yield from self._strikes(SPARING)), key=_total)
        for strike in strikes:
            place = view.hex_of(strike.planet)
            found += self._send(strike.force, Reason("invade", place, percent(strike.chance)))
        yield
        menaces = [place for place, stack in view.rival_stacks.items() if _menace(view, stack)]
        found += yield from self._hunt(menaces)
        found += [] if is_winning else self._guard()
        yield
        prey = dict.fromkeys([*view.rival_stacks, *map(view.hex_of, view.players_planets)])
        aims = [task.reason.place for task in found]
        found += yield from self._hunt([place for place in prey if place not in aims])
        found += self._escort()
        yield
        return found + (yield from self._close_in([strike.planet.name for strike in strikes]))

    def _send(self, force: list[Unit], reason: Reason, *, enters: bool = True) -> list[Task]:
        assert reason.place is not None
        self._ships = [ship for ship in self._ships if ship not in force]
        return tasks(send(force, reason.place, enters=enters), reason)

    def _able(self, ships: list[Unit], place: Hex) -> list[Unit]:
        """A patrol boat that is already away must go to a base instead."""
        away = () if place in self._havens else self._view.state.away
        return [
            ship
            for ship in ships
            if place in self._reach[ship.id] and not (ship.kind == "patrol_boat" and ship.id in away)
        ]

    def _time_of(self, ships: list[Unit]) -> float:
        """Patrol boats have nowhere else to be, and nor has any ship while there is no boat to escort."""
        if not self._view.owned[BOAT]:
            return IDLE_TIME * sum(ship.kind != "patrol_boat" for ship in ships)
        return self._view.policy.ship_time * forces.worth([s for s in ships if s.kind != "patrol_boat"])

    # Invading

    def _strikes(self, price: float) -> Thought[list[Strike]]:
        """The landing that pays best, then the best for the ships left. Any still left go where they help."""
        ships, targets, found = list(self._ships), list(self._view.rival_planets), []
        while strikes := (yield from all_found(self._strike(planet, ships, price) for planet in targets)):
            found.append(max(strikes, key=lambda strike: strike.pay - price * self._time_of(strike.force)))
            targets = [strike.planet for strike in strikes if strike is not found[-1]]
            ships = [ship for ship in ships if ship not in found[-1].force]
        for ship in ships:
            yield
            joined = [
                (self._priced(strike.planet, [*strike.force, ship]), index)
                for index, strike in enumerate(found)
                if self._able([ship], self._view.hex_of(strike.planet))
            ]
            if joined:
                strike, index = max(joined, key=lambda each: each[0].pay - found[each[1]].pay)
                if strike.pay - found[index].pay > self._time_of([ship]) / SPARING:
                    found[index] = strike
        return found

    def _strike(self, planet: Planet, ships: list[Unit], price: float) -> Strike | None:
        view = self._view
        able = self._able(ships, view.hex_of(planet))
        if not any(ship.kind == BOAT for ship in able):
            return None
        least = LATE_CHANCE if view.turns_left == 1 else view.policy.strike_chance
        least = LAST_HOPE if view.stops_a_win(planet) else least
        boats = [ship for ship in able if ship.kind == BOAT]
        escorts = sorted(
            (ship for ship in able if ship.kind != BOAT), key=lambda ship: -UNITS[ship.kind].cost
        )
        needed = forces.boats_to_land(view.state, planet)
        able = boats[:needed] + escorts + boats[needed:]
        strikes = [self._priced(planet, able[:count]) for count in range(1, len(able) + 1)]
        return max(
            (strike for strike in strikes if strike.chance >= least and strike.pay > 0),
            key=lambda strike: strike.pay - price * self._time_of(strike.force),
            default=None,
        )

    def _priced(self, planet: Planet, force: list[Unit]) -> Strike:
        view, place = self._view, self._view.hex_of(planet)
        arrived = [unit for unit in view.units_at(place) if not is_free(unit)]
        fleet, garrison = (
            view.line(arrived + force, attacking=True),
            view.line(view.rival_stacks.get(place, ())),
        )
        landing = view.landing(planet, fleet, garrison)
        return Strike(planet, force, landing.chance, pay_of(view, planet, landing))

    # Defending

    def _guard(self) -> list[Task]:
        view, found = self._view, []
        for threat in threats.threats(view, moves=1):
            place = view.hex_of(threat.planet)
            garrison = [
                unit for unit in view.units_at(place) if unit.kind not in WARSHIPS or not is_free(unit)
            ]
            near = sorted(
                self._able(self._ships, place),
                key=lambda ship: (ship.kind != "patrol_boat", ship.hex != place),
            )
            intruders = view.rival_stacks.get(place, [])
            sizes = [
                (threats.harm(view, threat, garrison + near[:count]) + self._time_of(near[:count]), count)
                for count in range(len(near) + 1)
                if not (count and intruders) or view.battle(near[:count], intruders).win >= SAFE_HUNT
            ]
            reason = Reason("guard", place, percent(threats.risk(view, threat, garrison)))
            found += self._send(near[: min(sizes)[1]], reason)
        return found

    def _escort(self) -> list[Task]:
        """Colony ships and stations have moved by now."""
        view, found = self._view, []
        wards = (unit for unit in view.units if unit.kind == "colony_ship" or unit.kind in STATIONS)
        for place in dict.fromkeys(unit.hex for unit in wards):
            stack = [unit for unit in view.units_at(place) if unit.kind not in WARSHIPS or not is_free(unit)]
            near = [] if place in view.rival_stacks else self._able(self._ships, place)
            stake = view.alarm * ESCORT_WORTH * forces.worth(stack)
            risks = [threats.exposure(view, stack + near[:count], place) for count in range(len(near) + 1)]
            count = min(
                range(len(risks)), key=lambda count: stake * risks[count] + self._time_of(near[:count])
            )
            found += self._send(near[:count], Reason("guard", place, percent(risks[0])))
        return found

    # Hunting and bombarding

    def _hunt(self, places: list[Hex]) -> Thought[list[Task]]:
        found = []
        while raids := (yield from all_found(map(self._raid, places))):
            _, force, reason = max(raids, key=lambda raid: raid[0])
            places = [raid[2].place for raid in raids if raid[2].place and raid[2] != reason]
            found += self._send(force, reason)
        return found

    def _raid(self, place: Hex) -> tuple[float, list[Unit], Reason] | None:
        view, prey = self._view, self._view.rival_stacks.get(place, [])
        hunters = sorted(
            self._able(self._ships, place), key=lambda ship: (ship.kind != "patrol_boat", ship.kind == BOAT)
        )
        if not hunters or view.board.terrain(place).slows or any(unit.seat == TRADER for unit in prey):
            return None
        if any(unit.kind in WARSHIPS and not is_free(unit) for unit in view.units_at(place)):
            return None
        planet, menace, best = view.state.planet_at(place), _menace(view, prey), None
        for count in range(1, len(hunters) + 1):
            force = hunters[:count]
            battle = view.battle(force, prey)
            ruin = ruin_of(view, planet, force) if planet else 0.0
            pay = battle.kills - battle.losses + battle.win * (menace + ruin) - self._time_of(force)
            pay -= view.alarm * threats.exposure(view, force, place) * forces.worth(force)
            if battle.win >= SAFE_HUNT and pay > (best[0] if best else 0):
                best = (pay, force, Reason("bombard" if ruin else "hunt", place, percent(battle.win)))
        return best

    # Closing in

    def _close_in(self, taken: list[str]) -> Thought[list[Task]]:
        view, found = self._view, []
        patrols = [ship for ship in self._ships if ship.kind == "patrol_boat"]
        free = invasions.recruits(view, [ship for ship in self._ships if ship not in patrols])
        planned = (yield from invasions.plan(view, free, invasions.spare_funds(view), taken)) if free else []
        for invasion in planned[1:]:
            force = [recruit.ship for recruit in invasion.recruits if recruit.ship in self._ships]
            found += self._send(force, invasion.reason(view), enters=False)
        rest = [ship for ship in self._ships if ship not in patrols]
        if planned:
            found += self._send(rest, planned[0].reason(view), enters=False)
        elif view.planets:
            found += self._send(rest, Reason("guard", frontier_post(view)))
        return found + tasks(defence.recall_patrols(view, patrols), Reason("recall"))


def pay_of(view: Appraisal, planet: Planet, landing: Landing) -> float:
    prize = view.prize(planet) + view.stops_a_win(planet) * view.goal * view.vp_price
    return landing.chance * prize + landing.kills - landing.losses


def ruin_of(view: Appraisal, planet: Planet, force: list[Unit]) -> float:
    """What it is worth to bombard a planet with the battleships of a force."""
    guns = [view.fighter(ship).fire for ship in force if ship.kind == "battleship"]
    if not (guns and view.standard) or planet.owner not in view.enmities or planet.owner is None:
        return 0.0
    levels = min(planet.industry, levels_lost(round(len(guns) * guns[0] + 1 - 1 / FACES)))
    vp = view.enmity(planet.owner) * view.vp_per_level(planet.owner) + (view.card == "xenophobes")
    return levels * vp * view.vp_price * (1 + SPARING * view.stops_a_win(planet))


def frontier_post(view: Appraisal) -> Hex:
    """The seat's planet that is nearest to a rival's."""
    rivals = [view.hex_of(planet) for planet in view.players_planets]
    places = map(view.hex_of, view.planets)
    return min(
        places, key=lambda place: min((view.hexes_between(place, rival) for rival in rivals), default=0)
    )


def _menace(view: Appraisal, prey: list[Unit]) -> int:
    """What it is worth to be rid of warships that could turn on the seat's planets."""
    boats = [unit for unit in prey if unit.kind == BOAT and not is_faction(unit.seat)]
    is_near = boats and any(view.rival_turns_to(boats[0], view.hex_of(own)) <= NEAR for own in view.planets)
    return forces.worth([unit for unit in prey if unit.kind in WARSHIPS]) if is_near else 0


def _total(strikes: list[Strike]) -> float:
    total = 0.0
    for strike in strikes:
        total += strike.pay
    return total
