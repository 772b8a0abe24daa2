"""What admiral buys under the Standard rules, and for which of its plans."""

from typing import NamedTuple

from ....table.thinking import Thought
from ...advanced.common import has_counters
from ...advanced.decks import objectives
from ...economy.standard_offers import PURCHASE, investment_cost
from ...economy.tables import REFINING_COST
from ...model.resources import IOUS, ORE
from ...model.state import Planet
from ...movement import exploring
from ...vocabulary.options import Option
from ...vocabulary.values import HIGHEST_LEVEL, TECH, Hex, Kind
from ..advanced import finds, gates, raiding, research
from ..economy import growth, spending
from ..fleet import scouting, settling, shipping
from ..forces import BOAT
from . import hauling, invasions, threats
from .appraisal import Appraisal
from .reasons import Reason, percent

GUARDS: tuple[Kind, ...] = ("patrol_boat", "system_station", "region_station", "galaxy_station")
WORTH_A_COLONY_SHIP = 12  # the growth, in tenths of a level, that a colony gives up to build one
BOATS_IN_RESERVE = 6  # with so many, spare IOUs go on larger warships
LAST_INVESTMENT = 4  # in turns before the expected end: for what takes long to pay


class Choice(NamedTuple):
    option: Option
    reason: Reason


def shopping_list(view: Appraisal) -> Thought[list[Choice]]:
    """The purchases, and then the tech that is raised for more than a planet's own growth."""
    return (yield from _Purse(view).spend()) if view.planets else []


def scrap(view: Appraisal, planet: Planet) -> Choice | None:
    """Scouts with nothing left to find and colony ships with nowhere to go fetch half their cost."""
    place = view.hex_of(planet)
    kinds = [unit.kind for unit in view.units_at(place) if not unit.cards]
    idle: list[Kind] = []
    if "scout" in kinds and not scouting.scouts_wanted(view) and not view.holds("jamming"):
        idle += ["scout"] * all(threat.planet != planet for threat in threats.threats(view, moves=2))
    if "colony_ship" in kinds and not scouting.planets_in_box(view) and settling.ships_needed(view) < 0:
        idle += ["colony_ship"] * all(ship.hex != place for ship, _ in settling.assignments(view))
    return Choice(("scrap", planet.name, idle[0]), Reason("scrap", place)) if idle else None


class _Purse:
    """Plans take their IOUs in order of worth. One that a planet cannot yet afford takes what there is."""

    def __init__(self, view: Appraisal) -> None:
        self._view, self._home = view, view.planets[0]
        self._spare = invasions.spare_funds(view)
        self._cash = {planet.name: planet.stock.get(IOUS, 0) for planet in view.planets}
        self._room = {planet.name: self._purchases_left(planet) for planet in view.planets}
        self._bought: list[Choice] = []
        self._raised: dict[str, Choice] = {}
        self._owned = view.owned.copy()

    def spend(self) -> Thought[list[Choice]]:
        view, policy = self._view, self._view.policy
        self._score(0)
        if view.is_closing:
            self._spare[self._home.name] -= hauling.funds_wanted(view)
        self._guards()
        self._objective()
        self._score(view.vp_price)
        yield
        if self._home.stock.get(ORE, 0) >= policy.refines_first and view.turns_left > 3 and view.level >= 4:
            kept = min(8, self._cash[self._home.name])
            self._spare[self._home.name] -= kept
            self._cash[self._home.name] -= kept
        self._colony_ships(policy.settle_first)
        if view.state.settings.crowded:  # it begins with no scout, and far from the tech for war
            self._scouts()
        if view.level < policy.early_tech and policy.early_tech > view.row(BOAT).tech:
            self._study(self._home, saves=True)
        free = invasions.whole_fleet(view)
        first = yield from invasions.best(view, free, self._spare)
        self._muster(first)
        self._colony_ships(policy.settle_least)
        if self._home.tech < view.row(BOAT).tech:
            self._study(self._home, saves=True)
        self._scouts()
        self._spare[self._home.name] -= hauling.funds_wanted(view)
        self._score(view.policy.dearest_vp)
        if first:
            self._muster(
                (yield from invasions.best(view, free, self._spare, [first.planet.name], is_first=False))
            )
        self._surplus(first)
        return [*self._bought, *self._raised.values()]

    def _purchases_left(self, planet: Planet) -> int:
        sheet = self._view.state.sheet(planet.name)
        return (planet.industry - sheet.purchases) * (sheet.stage == PURCHASE)

    def _can_build(self, planet: Planet, kind: Kind) -> bool:
        view = self._view
        return (
            self._room[planet.name] > 0
            and view.row(kind).tech <= planet.tech
            and kind not in view.policy.barred
            and has_counters(view.state, view.seat, kind, 1 + self._owned[kind] - view.owned[kind])
        )

    def _buy(self, planet: Planet, kind: Kind, reason: Reason) -> bool:
        cost = self._view.row(kind).cost
        if not self._can_build(planet, kind) or cost > self._cash[planet.name]:
            return False
        self._pay(planet, cost, 1, Choice(("buy", planet.name, kind), reason))
        self._owned[kind] += 1
        return True

    def _pay(self, planet: Planet, cost: int, purchases: int, choice: Choice) -> None:
        self._cash[planet.name] -= cost
        self._room[planet.name] -= purchases
        self._bought.append(choice)

    def _buy_or_save(self, planet: Planet, kind: Kind, reason: Reason) -> None:
        if self._can_build(planet, kind):
            if self._spare[planet.name] >= self._view.row(kind).cost:
                self._buy(planet, kind, reason)
            self._spare[planet.name] -= self._view.row(kind).cost

    def _study(self, planet: Planet, *, saves: bool) -> None:
        view = self._view
        if planet.tech >= view.policy.highest_tech or planet.name in self._raised:
            return
        cost = self._tech_cost(planet)
        is_affordable = cost <= self._spare[planet.name]
        if is_affordable:
            self._raise_tech(planet, cost)
        self._spare[planet.name] -= cost * (is_affordable or saves)

    def _raise_tech(self, planet: Planet, cost: int) -> None:
        if cost <= self._cash[planet.name]:
            self._cash[planet.name] -= cost
            reason = Reason("research", self._view.hex_of(planet))
            self._raised[planet.name] = Choice(("raise", planet.name, TECH), reason)

    def _guards(self) -> None:
        """What is bought now stands guard from next turn, so it answers fleets that are two moves away."""
        view = self._view
        for threat in threats.threats(view, moves=2):
            planet, place = threat.planet, view.hex_of(threat.planet)
            garrison = [unit for unit in view.units_at(place) if unit.kind != "colony_ship"]
            garrison += [view.imagined(kind, place) for kind in view.waiting(planet)]
            offers = [
                (
                    threats.harm(view, threat, garrison + [view.imagined(kind, place)] * count)
                    + self._price(planet, cost),
                    kind,
                    count,
                )
                for kind in GUARDS
                if self._can_build(planet, kind)
                for count in range(self._room[planet.name] + 1)
                if (cost := count * view.row(kind).cost) <= self._cash[planet.name]
            ]
            if offers:
                _, kind, count = min(offers)
                for _ in range(count):
                    self._buy(
                        planet, kind, Reason("guard", place, percent(threats.risk(view, threat, garrison)))
                    )
                    self._spare[planet.name] -= view.row(kind).cost

    def _price(self, planet: Planet, cost: int) -> float:
        """With the growth that the IOUs would have bought."""
        return cost - self._view.growth_worth(growth.gain_from(self._view, planet, -cost))

    def _objective(self) -> None:
        view, reason = self._view, Reason("errand")
        for _ in range(max(research.stations_lacking(view), gates.stations_lacking(view))):
            self._buy_or_save(self._home, "system_station", reason)
        if finds.garrisons_lacking(view) > 0:
            self._buy_or_save(self._home, BOAT, reason)
        for _ in range(raiding.boats_lacking(view) * (view.card == "warriors")):
            self._buy_or_save(self._home, "patrol_boat", reason)

    def _score(self, dearest: float) -> None:
        """The VP that an objective sells: at up to a price for each, or at any price if they win."""
        view, home = self._view, self._home
        lacking = view.goal - view.projected(view.seat, 1)
        if view.card == "techies" and view.level < HIGHEST_LEVEL and not self._raised:
            seats = [planet for planet in view.planets if planet.tech == view.level]
            for planet in sorted(seats, key=self._tech_cost)[:1]:
                vp, cost = objectives.VP_EACH["techies"], self._tech_cost(planet)
                if cost <= dearest * vp or lacking <= vp:
                    self._study(planet, saves=True)
        first = spending.gift_price(view, home) if view.card == "royalists" else None
        if first is not None:
            given = sum(choice.option[0] == "buy_vp" for choice in self._bought)
            gift = objectives.GIFT
            prices = [first + gift * count for count in range(given, given + self._room[home.name] // gift)]
            needed = -(-lacking // gift) - given
            wins = 0 < needed <= len(prices) and sum(prices[:needed]) <= self._cash[home.name]
            for price in prices:
                if price <= min(self._cash[home.name], self._spare[home.name]) and (
                    wins or price <= dearest * gift
                ):
                    self._pay(home, price, gift, Choice(("buy_vp", home.name), Reason("errand")))
                    self._spare[home.name] -= price

    def _tech_cost(self, planet: Planet) -> int:
        return investment_cost(self._view.state, self._view.seat, planet, TECH)

    def _colony_ships(self, least_levels: int) -> None:
        view = self._view
        claimed = [place for _, place in settling.assignments(view)]
        places = [
            place
            for place in settling.prospects(view)
            if place not in claimed and not self._is_contested(place)
        ]
        for place in places[self._owned["colony_ship"] - len(claimed) :]:
            offers = [
                (trip + wait, index, wait)
                for index, planet in enumerate(view.planets)
                if (wait := self._wait_for_colony_ship(planet)) is not None
                and (trip := view.turns_to(view.imagined("colony_ship", view.hex_of(planet)), place))
            ]
            if not offers or view.turns_left + 1 - min(offers)[0] < least_levels:
                continue
            _, index, wait = min(offers)
            planet = view.planets[index]
            if wait or not self._buy(planet, "colony_ship", Reason("settle", place)):
                self._owned["colony_ship"] += 1
            self._spare[planet.name] -= view.row("colony_ship").cost

    def _is_contested(self, place: Hex) -> bool:
        """Whether a rival's home world is the nearer, so that its ships will be there first."""
        view = self._view
        homes = (view.state.home_hex(rival) for rival in view.state.rivals_of(view.seat))
        gap = view.hexes_between(view.base, place) + view.policy.head_start
        return view.state.owner_at(place) is None and any(
            view.hexes_between(home, place) < gap for home in homes
        )

    def _wait_for_colony_ship(self, planet: Planet) -> int | None:
        """The turns before a planet could pay for one."""
        view, cost = self._view, self._view.row("colony_ship").cost
        if not self._can_build(planet, "colony_ship"):
            return None
        if view.card == "parasites" and view.seat not in planet.strains:
            return None
        if planet.industry == HIGHEST_LEVEL:
            return max(0, -((self._spare[planet.name] - cost) // planet.industry))
        spent = planet.stock.get(IOUS, 0) - self._cash[planet.name]
        if cost > self._cash[planet.name]:
            return None
        return 0 if -growth.gain_from(view, planet, -cost - spent) <= WORTH_A_COLONY_SHIP else None

    def _scouts(self) -> None:
        view = self._view
        wanted = min(view.policy.scouts, scouting.scouts_wanted(view))
        scouts = sum(unit.kind == "scout" for unit in view.state.units.values())
        lasts = min(view.turns_left - 1, exploring.hexes_left(view.state) // (scouts + 1))
        if self._owned["scout"] < wanted and lasts >= view.doctrine.scouting_turns:
            self._buy_or_save(self._home, "scout", Reason("explore"))

    def _muster(self, invasion: invasions.Invasion | None) -> None:
        if invasion is None:
            return
        view, reason = self._view, invasion.reason(self._view)
        for name, item, cost, slack in invasion.purchases:
            planet = view.state.planets[name]
            if item == TECH:
                self._raise_tech(planet, cost)
            elif not slack or self._cash[name] - cost >= self._working_capital(planet):
                self._buy(planet, item, reason)

    def _working_capital(self, planet: Planet) -> int:
        """What it takes to refine the planet's ore, which gives back three quarters more by next turn."""
        return planet.stock.get(ORE, 0) * REFINING_COST

    def _surplus(self, invasion: invasions.Invasion | None) -> None:
        view = self._view
        has_time = view.turns_left > LAST_INVESTMENT
        if has_time and not (invasion or self._owned["colony_ship"]) and settling.wants_a_spare(view):
            self._buy_or_save(self._home, "colony_ship", Reason("settle"))
        if has_time and self._owned["transport"] < shipping.SAFE_CREW:
            self._buy_or_save(self._home, "transport", Reason("mine"))
        for planet in view.planets:
            if planet.industry == HIGHEST_LEVEL and has_time and self._has_use_for_tech(planet):
                self._study(planet, saves=False)
            self._spare[planet.name] -= self._working_capital(planet) * (view.turns_left > 1)
            if invasion or view.level >= view.row("destroyer").tech:
                self._arm(planet, invasion.reason(view) if invasion else Reason("guard", view.hex_of(planet)))
            if planet.industry == HIGHEST_LEVEL and not invasion and planet.tech == view.level:
                self._study(planet, saves=False)

    def _has_use_for_tech(self, planet: Planet) -> bool:
        """Catching up is cheap, and lets it build larger ships."""
        return planet.tech < min(self._view.level, self._view.row("battleship").tech)

    def _arm(self, planet: Planet, reason: Reason) -> None:
        """Enough assault boats for any landing, and then the largest warship that the planet can build."""
        while True:
            larger = invasions.ESCORTS if self._owned[BOAT] >= BOATS_IN_RESERVE else ()
            kind: Kind = next((each for each in larger if self._can_build(planet, each)), BOAT)
            cost = self._view.row(kind).cost
            if self._spare[planet.name] < cost or not self._buy(planet, kind, reason):
                return
            self._spare[planet.name] -= cost
