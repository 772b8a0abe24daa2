"""The fleet for one invasion: the ships that can be there in time, and the best ones to buy."""

from functools import cached_property
from math import sqrt
from typing import Literal, NamedTuple

from ...economy.standard_offers import PURCHASE, investment_cost
from ...economy.tables import REFINING_COST
from ...model.resources import IOUS, ORE
from ...model.state import Planet, Unit
from ...model.units import UNITS, WARSHIPS
from ...vocabulary.values import HIGHEST_LEVEL, TECH, Hex, Kind
from ..chart import FAR
from ..forces import BOAT
from .appraisal import Appraisal, Landing
from .forecast import Line, power
from .reasons import Reason, percent

MOST_RECRUITS = 16
ESCORTS: tuple[Kind, ...] = ("battleship", "cruiser", "destroyer")
ORE_INCOME = 1.5  # about what a grown planet gets each turn
ORE_PROFIT = 1.5  # a die, less the cost of refining
SUPPORTS: tuple[Kind, ...] = ("system_station", "region_station", "galaxy_station")
IOUS_SQUARED_TO_POWER = 50  # for battleships, which give the most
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


class Muster:
    """The fleet for one planet on one turn, as it is put together."""

    def __init__(
        self, view: Appraisal, target: Planet, turns: int, funds: Funds, trips: dict[str, int]
    ) -> None:
        self._view, self._target, self._turns, self._trips = view, target, turns, trips
        self._place, self._garrison = view.hex_of(target), _garrison(view, target, turns)
        self._prize = view.prize(target)
        self._fleet: Line = ()
        self._landing = Landing(0.0, 0.0, 0.0)
        self._recruits: list[Recruit] = []
        self._purchases: list[Purchase] = []
        self._funds = dict(funds)  # less these purchases
        self._lead = 2 - view.is_planning  # the turns before what is next bought can move
        self._gains = {yard.name: _gains(view, yard, funds[yard.name], turns) for yard in view.planets}

    def gather(self, in_time: list[Recruit]) -> bool:
        """Whether enough can be there. Ships that exist are used before any is bought."""
        policy = self._view.policy
        if self._is_hopeless(in_time):
            return False
        in_time.sort(key=lambda each: -UNITS[each.ship.kind].cost)
        while self._landing.chance < policy.ample_chance:
            lacks_boats = sum(unit.lands for unit in self._fleet) < self._least_boats
            if recruit := next((each for each in in_time if each.ship.kind == BOAT or not lacks_boats), None):
                in_time.remove(recruit)
                self._recruits.append(recruit)
                self._fleet, self._landing = self._with(recruit.ship)
            elif len(self._purchases) < MOST_RECRUITS and (offers := self._offers(lacks_boats)):
                trials = [(offer, *self._with(self._ship(offer[-1]))) for offer in offers]
                offer, self._fleet, self._landing = max(trials, key=lambda trial: self._use_of(*trial))
                self._order(offer)
            else:
                least = policy.muster_chance if self._purchases else policy.strike_chance
                return self._landing.chance >= least
        return True

    def buy_a_station(self) -> bool:
        """The cheapest whose support can reach the planet in time."""
        view, offers = self._view, []
        for yard in view.planets:
            for kind in SUPPORTS:
                wait = turns_to_cover(view, view.imagined(kind, view.hex_of(yard)), self._place)
                if offer := self._offer(yard, kind, max(1, wait)):
                    offers.append(offer)
        self._order(min(offers, key=lambda offer: offer[-1].cost, default=[]))
        return bool(offers)

    def invasion(self) -> Invasion:
        chance, losses, kills = self._landing
        cost = self._view.policy.thrift * sum(each.cost for each in self._purchases if each.item != TECH)
        pay = (chance * self._prize + kills - losses - cost) * discount(self._view, self._turns)
        return Invasion(self._target, self._turns, chance, pay, self._recruits, self._purchases)

    @cached_property
    def _least_boats(self) -> int:
        """With fewer, no escort would make the landing likely."""
        chances = self._view.landing_chances(self._target)
        return next((n for n, chance in enumerate(chances) if chance >= self._view.policy.muster_chance), FAR)

    def _is_hopeless(self, in_time: list[Recruit]) -> bool:
        """A quick test, by the most power that all the IOUs to be had could buy."""
        ious: float = sum(UNITS[each.ship.kind].cost for each in in_time)
        for name, trip in self._trips.items():
            if (slack := self._turns - trip - self._lead) >= 0:
                ious += max(0, self._funds[name] + self._gains[name][slack])
        most_power = ious * (ious + UNITS["battleship"].cost) / IOUS_SQUARED_TO_POWER
        return ious < (self._least_boats - 1) * self._view.row(BOAT).cost or most_power < power(
            self._garrison
        )

    def _order(self, purchases: list[Purchase]) -> None:
        self._purchases += purchases
        for purchase in purchases:
            self._funds[purchase.planet] -= purchase.cost

    def _with(self, ship: Unit) -> tuple[Line, Landing]:
        fleet = tuple(sorted((*self._fleet, self._view.fighter(ship))))
        return fleet, self._view.landing(self._target, fleet, self._garrison)

    def _ship(self, purchase: Purchase) -> Unit:
        assert purchase.item != TECH
        return self._view.imagined(purchase.item, self._place)

    def _use_of(self, offer: list[Purchase], fleet: Line, landing: Landing) -> float:
        """For each IOU: what a ship adds to the chance, saves in losses, and adds to the fleet's power."""
        use = (
            landing.chance
            - self._landing.chance
            + max(0.0, self._landing.losses - landing.losses) / self._prize
        )
        if self._garrison:
            use += (sqrt(power(fleet)) - sqrt(power(self._fleet))) / sqrt(1 + power(self._garrison))
        return use / offer[-1].cost

    def _offers(self, lacks_boats: bool) -> list[list[Purchase]]:
        """For each kind of ship, the first planet that can have one there in time."""
        view, found = self._view, []
        escorts = [kind for kind in ESCORTS if UNITS[kind].tech <= view.level and self._garrison]
        kinds: list[Kind] = [BOAT] if lacks_boats else [BOAT, *escorts]
        for kind in kinds:
            offers = (self._offer(yard, kind, self._trips[yard.name]) for yard in view.planets)
            if offer := next(filter(None, offers), None):
                found.append(offer)
        return found

    def _offer(self, yard: Planet, kind: Kind, trip: int) -> list[Purchase] | None:
        """A unit, after the level of tech that its planet may first need for an assault boat."""
        view, name, slack = self._view, yard.name, self._turns - trip - self._lead
        if slack < (view.state.sheet(name).stage != PURCHASE) or kind in view.policy.barred:
            return None
        row = view.row(kind)
        steps, offer = row.tech - yard.tech, [Purchase(name, kind, row.cost, slack)]
        if steps > 0 and (steps > 1 or slack < 1 or kind != BOAT):
            return None
        if steps > 0 and all(each[:2] != (name, TECH) for each in self._purchases):
            cost = investment_cost(view.state, view.seat, yard, TECH) * view.standard
            if cost > self._funds[name] + self._gains[name][slack - 1]:
                return None
            offer.insert(0, Purchase(name, TECH, cost, slack - 1))
        return (
            offer
            if sum(each.cost for each in offer) <= self._funds[name] + self._gains[name][slack]
            else None
        )


def _gains(view: Appraisal, planet: Planet, spare: int, turns: int) -> list[float]:
    """What a planet adds to its spare IOUs if it buys nothing for no turn, for one turn, and so on."""
    if planet.industry < HIGHEST_LEVEL:
        levy = planet.industry * view.policy.colony_levy if view.standard else 0.0
        return [turn * levy for turn in range(turns)]
    gains, ore = [0.0], float(planet.stock.get(ORE, 0))
    for _ in range(turns):
        refined = min(ore, max(0.0, spare + gains[-1]) / REFINING_COST)
        gains.append(gains[-1] + planet.industry + refined * ORE_PROFIT)
        ore += ORE_INCOME * view.standard - refined
    return gains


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


def discount(view: Appraisal, turns: int) -> float:
    share = 1.0
    for turn in range(turns):
        share *= view.policy.haste * (view.policy.lateness if turn >= view.turns_left else 1)
    return share


def turns_to_cover(view: Appraisal, station: Unit, place: Hex) -> int:
    return max(0, -(-view.shortfall(station, place) // view.pace([station]).rate))
