"""Captain's survey, with a price in IOUs on planets, units and battles."""

from collections.abc import Iterable
from functools import cached_property
from typing import NamedTuple

from ...advanced.common import has, patron
from ...advanced.decks.objectives import BOUNTIES, VP_EACH
from ...combat.invasion import conquest_chance
from ...model import ratings
from ...model.factions import is_faction
from ...model.resources import IOUS, size
from ...model.state import Planet, State, Unit
from ...model.units import CIVILIANS, STATIONS, WARSHIPS
from ...movement.patrols import havens
from ...scenarios.goals import RULEBOOK_GOAL
from ...vocabulary.values import HIGHEST_LEVEL, Hex, UnitId
from .. import chart, forces
from ..chart import FAR, Pace
from ..fleet import scouting
from ..forces import BOAT
from ..survey import Survey
from .forecast import Fighter, Forecast, Line, fighter, forecast
from .policy import SEASONED, Policy

LEAST_INCOME = 12  # a VP is never priced for less than an opening turn's
GROWTH_COUNTED = 2  # the levels that a planet is expected to add
CLOSE_RACE = 8  # in VP: a rival this far behind the leading one matters a quarter as much
DECISIVE, PRESSING = 50, 12  # in VP: for a planet that settles the game this turn, or the next
CLOSING = 6  # how much more a level is worth once the goal is in sight
NEXT_DOOR = 5  # in hexes
LONG_RACE = 7  # in turns
CLEAR_LEAD = 8  # in VP


class Landing(NamedTuple):
    chance: float  # of conquest
    losses: float  # the invader's, on average
    kills: float


class Appraisal(Survey):
    def __init__(self, state: State, seat: int, policy: Policy, busy: tuple[UnitId, ...] = ()) -> None:
        super().__init__(state, seat, SEASONED, busy)
        self.policy, self.goal = policy, state.settings.goal
        self._fighters: dict[tuple[object, ...], Fighter] = {}
        self._chances: dict[str, list[float]] = {}

    # The race

    @cached_property
    def vp_price(self) -> float:
        return self.policy.vp_price * max(LEAST_INCOME, sum(planet.industry for planet in self.planets))

    def projected(self, seat: int, turns: int) -> int:
        """A seat's VP after so many turns of growth."""
        levels = sum(min(turns, HIGHEST_LEVEL - each.industry) for each in self.state.planets_of(seat))
        return self.scores[seat] + self.vp_per_level(seat) * levels

    @cached_property
    def is_closing(self) -> bool:
        """Whether growth alone could win within two turns."""
        return self.projected(self.seat, 2) >= self.goal

    def growth_worth(self, tenths: int) -> float:
        """Of growth as captain's search counts it."""
        return tenths / 8 * self.vp_per_level(self.seat) * self.vp_price * (CLOSING if self.is_closing else 1)

    @cached_property
    def enmities(self) -> dict[int, float]:
        """For each rival, what its loss is worth to the seat. Those in front matter most."""
        standing = {rival: self.projected(rival, GROWTH_COUNTED) for rival in self.state.rivals_of(self.seat)}
        top, weights, total = max(standing.values(), default=0), {}, 0.0
        for rival, vp in standing.items():
            closeness = CLOSE_RACE / (CLOSE_RACE + top - vp)
            weights[rival] = closeness * closeness
            total += weights[rival]
        return {rival: self.policy.spite * weight / total for rival, weight in weights.items()}

    def enmity(self, side: int | None) -> float:
        return 0.0 if side is None else self.enmities.get(side, 0.0)

    @cached_property
    def runaway(self) -> int | None:
        """A rival so far ahead of everyone that the rest have a common cause."""
        ranked = sorted(self.state.seats_in_play(), key=lambda seat: -self.scores[seat])
        is_clear = len(ranked) > 2 and self.scores[ranked[0]] >= self.scores[ranked[1]] + CLEAR_LEAD
        return ranked[0] if is_clear and ranked[0] != self.seat else None

    def is_ally(self, side: int) -> bool:
        return self.runaway not in (None, side) and not is_faction(side)

    @cached_property
    def is_great_war(self) -> bool:
        """Whether it can build larger warships, and so must expect to meet fleets and not only guards."""
        return self.standard and self.level >= self.row("cruiser").tech

    @cached_property
    def is_long_race(self) -> bool:
        """Whether any planet that is found has time to grow. Five or more players start from nothing."""
        if self.state.settings.crowded and self.level < self.row(BOAT).tech:
            return True
        return self.goal > RULEBOOK_GOAL and self.turns_left >= LONG_RACE

    @cached_property
    def has_rivals_in_reach(self) -> bool:
        return any(self.hexes_between(self.base, self.hex_of(each)) < FAR for each in self.players_planets)

    @cached_property
    def is_at_war(self) -> bool:
        """Whether boats would pay better than a search for planets."""
        gaps = (self.hexes_between(self.base, self.hex_of(planet)) for planet in self.players_planets)
        is_armed = self.level >= self.row(BOAT).tech
        return is_armed and not self.is_long_race and any(gap <= NEXT_DOOR for gap in gaps)

    @cached_property
    def explores(self) -> bool:
        has_stopped = self.is_at_war and self.state.turn > self.policy.scouting_until
        return bool(scouting.scouts_wanted(self)) and (self.doctrine.explores_on or not has_stopped)

    @property
    def alarm(self) -> float:
        """How likely it is that a fleet in range will come."""
        return self.policy.great_alarm if self.is_great_war else self.policy.alarm

    # Planets

    def vp_of_conquest(self, planet: Planet) -> int:
        is_new = planet.name not in self.state.civilizations[self.seat].held
        glory = (planet.industry + planet.tech) * (self.card == "conquerors" and is_new)
        learning = VP_EACH["techies"] * max(0, planet.tech - self.level) * (self.card == "techies")
        return self.vp_per_level(self.seat) * planet.industry + glory + learning

    def prize(self, planet: Planet) -> float:
        """What it is worth to take a rival's planet."""
        growth = min(self.policy.room_to_grow, HIGHEST_LEVEL - planet.industry, self.turns_left - 1)
        vp: float = self.vp_of_conquest(planet) + self.vp_per_level(self.seat) * growth
        if planet.owner in self.enmities:
            vp += self.enmities[planet.owner] * self.vp_per_level(planet.owner) * (planet.industry + growth)
            if self.projected(planet.owner, 1) >= self.goal:
                vp += PRESSING
        if self.scores[self.seat] + self.vp_of_conquest(planet) >= self.goal:
            vp += PRESSING
        income = planet.industry * min(self.policy.income_turns, self.turns_left - 1)
        return vp * self.vp_price + income * (1 + self.enmity(planet.owner)) + planet.stock.get(IOUS, 0) / 2

    def stops_a_win(self, planet: Planet) -> bool:
        """Whether its owner wins as the turn ends, unless it loses planets."""
        return planet.owner in self.enmities and self.scores[planet.owner] >= self.goal

    def stake(self, planet: Planet, taker: int) -> float:
        """What it is worth to keep one of the seat's own from a rival."""
        levels = min(HIGHEST_LEVEL, planet.industry + GROWTH_COUNTED)
        vp = self.vp_per_level(self.seat) * levels * (1 + self.enmity(taker))
        if self.scores[self.seat] >= self.goal:
            vp += DECISIVE
        elif self.is_closing:
            vp += self.policy.closing_stake
        return vp * self.vp_price

    # Battles

    def line(self, units: Iterable[Unit], *, attacking: bool = False) -> Line:
        return tuple(sorted(self.fighter(unit) for unit in units if not attacking or unit.kind in WARSHIPS))

    def fighter(self, unit: Unit) -> Fighter:
        cargo = size(unit.cargo) if unit.cargo else 0
        sort: tuple[object, ...] = (unit.seat, unit.kind, cargo)
        if self.state.settings.advanced:
            sort += (patron(unit), unit.hex, unit.cards)
        return self._fighters.get(sort) or self._fighters.setdefault(sort, self._fighter(unit, cargo))

    def _fighter(self, unit: Unit, cargo: int) -> Fighter:
        row = self.numbers(unit)
        fire = forces.firepower(row.combat) / 6
        if unit.kind in STATIONS and has(self.state, unit, "plasma_cannons"):
            fire *= row.combat
        if unit.kind not in CIVILIANS and has(self.state, unit, "lrms"):
            fire *= 4 / 3
        worth: float = row.cost * (2 if unit.kind == "colony_ship" else 1) + cargo
        if unit.seat != self.seat:
            bounty = BOUNTIES.get(unit.kind, 0) * self.vp_price * (self.card == "xenophobes")
            worth = round(worth * self.enmity(unit.seat) + bounty, 1)
        elif self.card == "warriors" and unit.kind in WARSHIPS:
            worth = round(worth - self.vp_price, 1)
        tech = row.tech if self.standard else 0
        return fighter(fire, row.combat, row.shields + 1, tech, worth, lands=unit.kind == BOAT)

    def battle(self, attackers: Iterable[Unit], defenders: Iterable[Unit]) -> Forecast:
        return forecast(self.line(attackers, attacking=True), self.line(defenders))

    def landing_chances(self, planet: Planet) -> list[float]:
        """For no boats, one boat and so on, up to so many that it is certain."""
        if planet.name not in self._chances:
            counts = range(planet.industry + 2)
            self._chances[planet.name] = [conquest_chance(self.state, planet.name, n) for n in counts]
        return self._chances[planet.name]

    def landing(self, planet: Planet, fleet: Line, garrison: Line) -> Landing:
        """Beating the garrison, and then landing with the boats that are left."""
        battle, chances = forecast(fleet, garrison), self.landing_chances(planet)
        chance = shot_down = 0.0
        for at_least, fewer, so_many in zip(battle.boats, chances, chances[1:], strict=False):
            chance += at_least * (so_many - fewer)
            shot_down += at_least * (1 - so_many) * self.standard
        boat = next((unit.worth for unit in fleet if unit.lands), 0.0)
        return Landing(chance, battle.losses + shot_down * boat, battle.kills)

    # Distances

    def rival_turns_to(self, unit: Unit, goal: Hex) -> int:
        """As `turns_to`, for a unit that the seat's enemies do not block."""
        sort = (unit.seat, patron(unit), unit.kind, unit.cards)
        pace: Pace = self._paces.get(sort) or self._paces.setdefault(sort, self.pace([unit]))
        time = chart.times(self.board, goal, pace, frozenset()).get(unit.hex)
        return FAR if time is None else -(-time // pace.rate)

    def can_set_out(self, ship: Unit) -> bool:
        """A patrol boat away from its bases must go back to one, and a faction's ships hunt nobody."""
        if is_faction(ship.seat):
            return False
        return ship.kind != "patrol_boat" or ship.hex in havens(self.state, ship.seat)

    def in_yard(self, planet: Planet) -> list[Unit]:
        """The units that a planet will place at its next chance."""
        place, owner = self.hex_of(planet), self.seat if planet.owner is None else planet.owner
        return [self.imagined(kind, place)._replace(seat=owner) for kind in planet.yard]

    @cached_property
    def is_planning(self) -> bool:
        """Whether this turn's units are still to be placed and moved."""
        return self.state.phase == "economy"

    @cached_property
    def rival_fleets(self) -> list[tuple[Hex, int, list[Unit]]]:
        """Rivals' warships by hex, owner and movement rate, with that hex and rate."""
        fleets: dict[tuple[Hex, int, int], list[Unit]] = {}
        for place, stack in self.rival_stacks.items():
            for ship in stack:
                if ship.kind in WARSHIPS and self.can_set_out(ship):
                    rate = ratings.movement_rate(self.state, ship)
                    fleets.setdefault((place, ship.seat, rate), []).append(ship)
        return [(place, rate, ships) for (place, _, rate), ships in fleets.items()]
