"""Which planets to invade, when, and with which ships: those that it has, and those that it must buy."""

from collections.abc import Collection, Iterator
from math import sqrt
from typing import Literal, NamedTuple

from ....table.thinking import Thought
from ...economy.standard_offers import PURCHASE, investment_cost
from ...economy.tables import REFINING_COST
from ...model.resources import IOUS, ORE
from ...model.state import Planet, Unit
from ...model.units import UNITS, WARSHIPS
from ...vocabulary.values import HIGHEST_LEVEL, TECH, Hex, Kind
from ..chart import FAR
from ..economy import growth
from ..forces import BOAT
from .appraisal import Appraisal, Landing
from .forecast import Line, power
from .reasons import Reason, percent

MOST_INVASIONS, MOST_TARGETS, MOST_RECRUITS = 2, 5, 16
ESCORTS: tuple[Kind, ...] = ("battleship", "cruiser", "destroyer")
ORE_INCOME = 1.5  # about what a grown planet gets each turn
ORE_PROFIT = 1.5  # a die, less the cost of refining
LIKELY_GUARDS: tuple[Kind, ...] = ("region_station", "patrol_boat")
TURNS_TO_ARM = 3  # a planet is expected to buy guards for no longer than this

Funds = dict[str, int]  # by planet, the IOUs that it can spare now; below 0, what it owes from later income


class Purchase(NamedTuple):
    planet: str
    item: Kind | Literal["tech"]
    cost: int
    slack: int  # the turns for which it can wait


class Recruit(NamedTuple):
    ship: Unit
    delay: int  # the turns before it can first move


class Invasion(NamedTuple):
    planet: Planet
    turns: int  # 1 is this one
    chance: float
    pay: float
    recruits: list[Recruit]
    purchases: list[Purchase]

    def reason(self, view: Appraisal) -> Reason:
        return Reason("muster", view.hex_of(self.planet), percent(self.chance))


def spare_funds(view: Appraisal) -> Funds:
    """As they will be when the planets next buy."""
    return {planet.name: _spare(view, planet) for planet in view.planets}


def _spare(view: Appraisal, planet: Planet) -> int:
    later, step = not view.is_planning, view.row(BOAT).cost
    ious = planet.stock.get(IOUS, 0) + planet.industry * later
    if not view.standard:
        return planet.industry * (planet.industry == HIGHEST_LEVEL)
    spare = 0
    while spare < ious:
        more = min(ious, spare + step)
        if -growth.gain_from(view, planet, -more, next_turn=later) * step > view.policy.growth_given * more:
            break
        spare = more
    return spare


def recruits(view: Appraisal, ships: list[Unit]) -> list[Recruit]:
    """These ships, and those that are still in the yards."""
    found = [Recruit(ship, 0) for ship in ships]
    for planet in view.planets:
        found += [Recruit(ship, not view.is_planning) for ship in view.in_yard(planet)]
        ordered = view.state.sheet(planet.name).ordered
        found += [Recruit(view.imagined(kind, view.hex_of(planet)), 1) for kind in ordered]
    return [recruit for recruit in found if recruit.ship.kind in WARSHIPS]


def whole_fleet(view: Appraisal) -> list[Recruit]:
    return recruits(view, view.units)


def plan(
    view: Appraisal, free: list[Recruit], funds: Funds, taken: Collection[str] = ()
) -> Thought[list[Invasion]]:
    """The one that pays best, then the best for what is left. Each takes its share of `free` and `funds`."""
    found: list[Invasion] = []
    while len(found) < MOST_INVASIONS:
        skipped = [*taken, *(invasion.planet.name for invasion in found)]
        invasion = yield from best(view, free, funds, skipped, is_first=not found)
        if invasion is None:
            break
        found.append(invasion)
    return found


def best(
    view: Appraisal, free: list[Recruit], funds: Funds, taken: Collection[str] = (), *, is_first: bool = True
) -> Thought[Invasion | None]:
    """It takes its share of `free` and `funds`."""
    targets = [planet for planet in view.rival_planets if planet.name not in taken]
    ways: list[Invasion] = []
    for planet in sorted(targets, key=lambda planet: _nearness(view, planet, free))[:MOST_TARGETS]:
        ways += _ways(view, planet, free, funds, is_first=is_first)
        yield
    chosen = max(ways, key=lambda invasion: invasion.pay, default=None)
    if chosen:
        for recruit in chosen.recruits:
            free.remove(recruit)
        for purchase in chosen.purchases:
            funds[purchase.planet] -= purchase.cost
    return chosen


def _nearness(view: Appraisal, planet: Planet, free: list[Recruit]) -> int:
    starts = [recruit.ship.hex for recruit in free if recruit.ship.kind == BOAT]
    distances = view.board.distances(view.hex_of(planet))
    return min(distances.get(start, FAR) for start in (view.base, *starts))


def _ways(
    view: Appraisal, planet: Planet, free: list[Recruit], funds: Funds, *, is_first: bool
) -> Iterator[Invasion]:
    """The soonest invasion, and the next if that is not sure. Only the first can count on the stations."""
    place, policy = view.hex_of(planet), view.policy
    longest = policy.longest_campaign + view.state.turn // 8
    if _nearness(view, planet, free) == FAR or not view.landing_chances(planet)[-1]:
        return
    arrivals = sorted((_arrival(view, recruit, place), index) for index, recruit in enumerate(free))
    trips = {yard.name: view.turns_to(view.imagined(BOAT, view.hex_of(yard)), place) for yard in view.planets}
    first = min([FAR, *(turns for turns, _ in arrivals), *(trip + 1 for trip in trips.values())])
    supported = 0 if view.supports(place) else _turns_to_support(view, place) if is_first else FAR
    for turns in range(max(1, first), longest + 1):
        muster = _Muster(view, planet, turns, funds, trips)
        if turns < supported and not muster.buy_a_station():
            continue
        if muster.gather([free[index] for arrival, index in arrivals if arrival <= turns]):
            invasion = muster.invasion()
            if invasion.pay > 0:
                yield invasion
            longest = min(longest, turns + (invasion.chance < policy.ample_chance))
        if turns >= longest:
            return


def _arrival(view: Appraisal, recruit: Recruit, place: Hex) -> int:
    ship = recruit.ship
    turns = view.turns_to(ship, place)
    # A patrol boat must strike in one move from a base.
    return FAR if ship.kind == "patrol_boat" and turns > 1 else recruit.delay + turns


def _turns_to_support(view: Appraisal, place: Hex) -> int:
    later = view.state.phase == "movement"  # stations are the first to move
    stations = [Recruit(unit, later and unit.moved) for unit in view.stations()]
    for planet in view.planets:
        waiting = [kind for kind in view.waiting(planet) if UNITS[kind].support]
        stations += [Recruit(view.imagined(kind, view.hex_of(planet)), 1) for kind in waiting]
    return min((delay + _turns_to_cover(view, station, place) for station, delay in stations), default=FAR)


def _turns_to_cover(view: Appraisal, station: Unit, place: Hex) -> int:
    return max(0, -(-view.shortfall(station, place) // view.pace([station]).rate))


class _Muster:
    """The fleet for one planet on one turn, as it is put together."""

    def __init__(
        self, view: Appraisal, target: Planet, turns: int, funds: Funds, trips: dict[str, int]
    ) -> None:
        self._view, self._target, self._turns = view, target, turns
        self._place, self._garrison = view.hex_of(target), _garrison(view, target, turns)
        self._fleet: Line = ()
        self._recruits: list[Recruit] = []
        self._purchases: list[Purchase] = []
        self._funds, self._trips = funds, trips
        self._lead = 2 - view.is_planning  # the turns before what is next bought can move

    def gather(self, in_time: list[Recruit]) -> bool:
        """Whether enough can be there. Ships that exist are used before any is bought."""
        view, wanted = self._view, self._view.policy.ample_chance
        while self._landing(self._fleet).chance < wanted:
            lacks_boats = self._unopposed(self._fleet) < view.policy.muster_chance
            suitable = [each for each in in_time if each.ship.kind == BOAT or not lacks_boats]
            if suitable:
                recruit = max(suitable, key=lambda each: UNITS[each.ship.kind].cost)
                in_time.remove(recruit)
                self._recruits.append(recruit)
                self._fleet = self._with(recruit.ship)
            elif len(self._purchases) < MOST_RECRUITS and (offers := self._offers(lacks_boats)):
                purchases = max(offers, key=lambda offer: self._use_of(offer[-1]))
                self._purchases += purchases
                self._fleet = self._with(self._ship(purchases[-1]))
            else:
                least = view.policy.muster_chance if self._purchases else view.policy.strike_chance
                return self._landing(self._fleet).chance >= least
        return True

    def buy_a_station(self) -> bool:
        """The cheapest whose support can reach the planet in time."""
        view, offers = self._view, []
        for yard in view.planets:
            for kind in ("system_station", "region_station", "galaxy_station"):
                wait = _turns_to_cover(view, view.imagined(kind, view.hex_of(yard)), self._place)
                if view.row(kind).tech <= yard.tech and (offer := self._offer(yard, kind, max(1, wait))):
                    offers.append(offer)
        self._purchases += min(offers, key=lambda offer: offer[-1].cost, default=[])
        return bool(offers)

    def invasion(self) -> Invasion:
        view, landing = self._view, self._landing(self._fleet)
        pay = landing.chance * view.prize(self._target) + landing.kills - landing.losses
        pay -= view.policy.thrift * sum(each.cost for each in self._purchases if each.item != TECH)
        for turn in range(self._turns):
            pay *= view.policy.haste * (view.policy.lateness if turn >= view.turns_left else 1)
        return Invasion(self._target, self._turns, landing.chance, pay, self._recruits, self._purchases)

    def _landing(self, fleet: Line) -> Landing:
        return self._view.landing(self._target, fleet, self._garrison)

    def _unopposed(self, fleet: Line) -> float:
        chances = self._view.landing_chances(self._target)
        return chances[min(len(chances) - 1, sum(unit.lands for unit in fleet))]

    def _with(self, ship: Unit) -> Line:
        return tuple(sorted((*self._fleet, self._view.fighter(ship))))

    def _ship(self, purchase: Purchase) -> Unit:
        assert purchase.item != TECH
        return self._view.imagined(purchase.item, self._place)

    def _use_of(self, purchase: Purchase) -> float:
        """For each IOU: what it adds to the chance, saves in losses, and adds to the fleet's power."""
        fleet = self._with(self._ship(purchase))
        now, then = self._landing(self._fleet), self._landing(fleet)
        chance = (
            then.chance - now.chance + max(0.0, now.losses - then.losses) / self._view.prize(self._target)
        )
        strength = (sqrt(power(fleet)) - sqrt(power(self._fleet))) / sqrt(1 + power(self._garrison))
        return (chance + strength * bool(self._garrison)) / purchase.cost

    def _offers(self, lacks_boats: bool) -> list[list[Purchase]]:
        """For each kind of ship, the first planet that can have one there in time."""
        view, found = self._view, []
        kinds: tuple[Kind, ...] = (BOAT,) if lacks_boats or not self._garrison else (BOAT, *ESCORTS)
        for kind in kinds:
            offers = (self._offer(yard, kind, self._trips[yard.name]) for yard in view.planets)
            if offer := next(filter(None, offers), None):
                found.append(offer)
        return found

    def _offer(self, yard: Planet, kind: Kind, trip: int) -> list[Purchase] | None:
        """A unit, after the tech that its planet must first reach."""
        view, slack, row = self._view, self._turns - trip - self._lead, self._view.row(kind)
        steps = row.tech - yard.tech
        if slack < (view.state.sheet(yard.name).stage != PURCHASE) or kind in view.policy.barred:
            return None
        if steps > 0 and (steps > 1 or slack < 1 or kind != BOAT):
            return None
        ordered = [each for each in self._purchases if each.planet == yard.name]
        spare, spent = self._funds[yard.name], sum(each.cost for each in ordered)
        offer = [Purchase(yard.name, kind, row.cost, slack)]
        if steps > 0 and not ordered:
            cost = investment_cost(view.state, view.seat, yard, TECH) * view.standard
            if cost > _savings(view, yard, spare, slack - 1):
                return None
            offer.insert(0, Purchase(yard.name, TECH, cost, slack - 1))
        spent += sum(each.cost for each in offer)
        return offer if spent <= _savings(view, yard, spare, slack) else None


def _savings(view: Appraisal, planet: Planet, spare: float, turns: int) -> float:
    """What a planet can spare after so many turns in which it buys nothing."""
    if planet.industry < HIGHEST_LEVEL:
        return spare + (turns * planet.industry * view.policy.colony_levy if view.standard else 0)
    ore: float = planet.stock.get(ORE, 0)
    for _ in range(turns):
        refined = min(ore, max(0, spare) / REFINING_COST)
        spare += planet.industry + refined * ORE_PROFIT
        ore += ORE_INCOME * view.standard - refined
    return spare


def _garrison(view: Appraisal, planet: Planet, turns: int) -> Line:
    """What a planet is likely to have by then."""
    place = view.hex_of(planet)
    units = list(view.rival_stacks.get(place, ()))
    if turns > 1 or view.is_planning:
        units += view.in_yard(planet)
    if turns > 1 and view.is_great_war:
        units += [
            unit
            for start, stack in view.rival_stacks.items()
            for unit in stack
            if start != place and unit.seat == planet.owner and unit.kind in WARSHIPS
            if view.rival_turns_to(unit, place) <= 1
        ]
    if planet.owner in view.enmities and planet.tech >= UNITS["patrol_boat"].tech:
        # Guards are placed a turn after they are bought, so a fleet that is seen two moves off meets none.
        seen = any(view.turns_to(boat, place) <= 2 for boat in view.of_kind(BOAT))
        warned = turns - 1 if seen else turns - 3
        ious = view.policy.expected_guards * min(TURNS_TO_ARM, turns - 1)
        ious = planet.industry * (ious + view.policy.alerted_guards * max(0, min(TURNS_TO_ARM, warned)))
        kinds = [kind for kind in LIKELY_GUARDS if UNITS[kind].tech <= planet.tech]
        if len(kinds) > 1 and warned > 0:
            ious += planet.stock.get(IOUS, 0) * view.policy.alerted_guards
        for kind in kinds:
            count, ious = divmod(ious, UNITS[kind].cost)
            units += [view.imagined(kind, place)._replace(seat=planet.owner)] * int(count)
    return view.line(units)
