"""The table as one seat sees it, with what several parts of captain want to know worked out once."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property, wraps
from itertools import count
from typing import Any, TypeVar, cast

from ..advanced.common import has, holds, patron
from ..advanced.decks.objectives import is_known_to, objective_progress
from ..model import ratings
from ..model.factions import PLAGUE
from ..model.state import Planet, State, Unit, by_hex
from ..model.units import STATIONS, UNITS, WARSHIPS, UnitType
from ..movement import support
from ..movement.hazards import fears_pulsars
from ..movement.routes import Trip
from ..turn.scoring import VP_PER_INDUSTRY, vp_breakdown
from ..vocabulary.values import HIGHEST_LEVEL, NO_ID, Hex, Kind, UnitId
from . import chart
from .chart import FAR, Pace
from .doctrine import Doctrine, pursuing

TURNS_TO_FOUND = 5  # about what it takes to find and settle one more planet

T = TypeVar("T")


class Survey:
    def __init__(self, state: State, seat: int, doctrine: Doctrine, busy: tuple[UnitId, ...] = ()) -> None:
        """The state must be a redealt one. Busy units are left out of the seat's own."""
        self.state, self.seat, self._busy = state, seat, busy
        self.card = state.civilizations[seat].objective
        self.doctrine = pursuing(doctrine, self.card)
        self.board, self.standard = state.board, state.settings.standard
        self.level = state.civilizations[seat].level
        if self.level == HIGHEST_LEVEL:
            self.doctrine = self.doctrine._replace(levies=False)  # there is nothing left to save for
        self._paces: dict[tuple[object, ...], Pace] = {}
        self.findings: dict[object, Any] = {}  # see `once_a_survey`

    def without(self, units: Iterable[Unit]) -> "Survey":
        ids = tuple(unit.id for unit in units)
        return Survey(self.state, self.seat, self.doctrine, self._busy + ids) if ids else self

    def holds(self, breakthrough: str) -> bool:
        return holds(self.state, self.seat, breakthrough)

    def row(self, kind: Kind) -> UnitType:
        return ratings.unit_type(self.state, self.seat, kind)

    def numbers(self, unit: Unit) -> UnitType:
        return ratings.numbers(self.state, unit)

    @cached_property
    def units(self) -> list[Unit]:
        return [unit for unit in self.state.units_of(self.seat) if unit.id not in self._busy]

    @cached_property
    def planets(self) -> list[Planet]:
        """The seat's own: its capital, then the most industrial."""
        capital = self.state.civilizations[self.seat].capital
        return sorted(
            self.state.planets_of(self.seat), key=lambda planet: (planet.name != capital, -planet.industry)
        )

    @cached_property
    def base(self) -> Hex:
        return self.hex_of(self.planets[0]) if self.planets else self.state.home_hex(self.seat)

    @cached_property
    def rival_planets(self) -> list[Planet]:
        return [planet for planet in self.state.planets.values() if planet.owner not in (None, self.seat)]

    @cached_property
    def rival_stacks(self) -> dict[Hex, list[Unit]]:
        return by_hex(unit for unit in self.state.units.values() if unit.seat != self.seat)

    @cached_property
    def blockades(self) -> frozenset[Hex]:
        """The hexes with a rival's warships, or a peril."""
        rivals = (unit for unit in self.state.units.values() if unit.seat != self.seat)
        return self.perils | {unit.hex for unit in rivals if unit.kind in WARSHIPS}

    @cached_property
    def perils(self) -> frozenset[Hex]:
        """The hexes with a free agent that does harm without a battle."""
        if not self.state.agents:
            return frozenset()
        markers = [self.state.agents.get(card) for card in ("ion_storm", "space_amoeba")]
        places = [agent.hex for agent in markers if agent and agent.hex]
        places += [lost.unit.hex for lost in self.state.adrift if lost.card == "madness"]
        return frozenset(places + [unit.hex for unit in self.state.units_of(PLAGUE)])

    @cached_property
    def owned(self) -> Counter[Kind]:
        """The seat's units by kind, with those bought and not yet placed."""
        kinds = Counter(unit.kind for unit in self.units)
        for planet in self.planets:
            kinds.update(self.waiting(planet))
        return kinds

    @cached_property
    def scores(self) -> list[int]:
        """With the secret VP of the objectives that the seat knows. The others are only guesses."""
        return [
            sum(vp_breakdown(self.state, seat, secret=self.objective_of(seat) is not None).values())
            for seat in range(self.state.settings.players)
        ]

    def objective_of(self, side: int) -> str | None:
        is_known = side < self.state.settings.players and is_known_to(self.state, side, self.seat)
        return self.state.civilizations[side].objective if is_known else None

    def vp_per_level(self, side: int) -> int:
        doubles = not self.state.settings.objectives or self.objective_of(side) == "builders"
        return VP_PER_INDUSTRY if doubles else 1

    def vp_of_owner(self, planet: Planet) -> int:
        """Rebels hold planets too, and have no score."""
        return next((vp for seat, vp in enumerate(self.scores) if seat == planet.owner), 0)

    @cached_property
    def players_planets(self) -> list[Planet]:
        """Those of rivals who have a seat, and so can trade."""
        return [planet for planet in self.rival_planets if planet.owner in range(len(self.scores))]

    @cached_property
    def turns_left(self) -> int:
        """Until someone wins, if every planet grows as fast as it can."""
        turns = min(map(self._turns_for, self.state.seats_in_play()))
        limit = self.state.settings.turn_limit
        return max(1, turns if limit is None else min(turns, limit + 1 - self.state.turn))

    def _turns_for(self, seat: int) -> int:
        goal = self.state.settings.goal
        levels, planets = goal // VP_PER_INDUSTRY, (self.state.opening or self.state).planets.values()
        if self.vp_per_level(seat) != VP_PER_INDUSTRY:
            progress = objective_progress(self.state, seat) if self.objective_of(seat) else None
            levels = goal - (progress.bonus if progress else 0)
        return _turns_to_win([each.industry for each in planets if each.owner == seat], levels, self.standard)

    @cached_property
    def _support(self) -> frozenset[Hex]:
        return support.support_range(self.state, self.seat)

    def supports(self, place: Hex) -> bool:
        return not self.standard or place in self._support

    def hex_of(self, planet: Planet) -> Hex:
        return self.board.named[planet.name]

    def waiting(self, planet: Planet) -> tuple[Kind, ...]:
        return planet.yard + self.state.sheet(planet.name).ordered

    def of_kind(self, kind: Kind) -> list[Unit]:
        return [unit for unit in self.units if unit.kind == kind]

    def units_at(self, place: Hex) -> list[Unit]:
        return [unit for unit in self.units if unit.hex == place]

    def stations(self) -> list[Unit]:
        return [unit for unit in self.units if unit.kind in STATIONS]

    def stations_owned(self) -> int:
        return sum(self.owned[kind] for kind in STATIONS)

    def shortfall(self, station: Unit, place: Hex) -> int:
        """By how many hexes a station's support falls short of a hex."""
        return self.hexes_between(station.hex, place) - UNITS[station.kind].support

    def imagined(self, kind: Kind, place: Hex) -> Unit:
        """A unit that the seat might build, for asking how it would move and fight."""
        return Unit(NO_ID, self.seat, kind, place)

    def pace(self, group: Sequence[Unit]) -> Pace:
        return Pace(
            min(ratings.movement_rate(self.state, unit) for unit in group),
            any(fears_pulsars(self.state, unit) for unit in group),
            has(self.state, group[0], "nav_computers"),
        )

    def times(self, place: Hex, pace: Pace) -> dict[Hex, int]:
        return chart.times(self.board, place, pace, self.blockades)

    def turns_to(self, unit: Unit, goal: Hex) -> int:
        sort = (unit.seat, patron(unit), unit.kind, unit.cards)
        pace = self._paces.get(sort) or self._paces.setdefault(sort, self.pace([unit]))
        time = self.times(goal, pace).get(unit.hex)
        return FAR if time is None else -(-time // pace.rate)

    def safe_reach(self, group: list[Unit]) -> list[Hex]:
        """Where a group can be this turn without risk, its own hex first."""
        routes = Trip(self.state, group).routes()
        return [group[0].hex, *(place for place, route in routes.items() if not route.risk)]

    def hexes_between(self, start: Hex, end: Hex) -> int:
        return self.board.distances(start).get(end, FAR)


def once_a_survey(find: Callable[[Survey], T]) -> Callable[[Survey], T]:
    """For what is costly, and is asked again for each planet. Its callers must not change it."""

    @wraps(find)
    def found(survey: Survey) -> T:
        if find not in survey.findings:
            survey.findings[find] = find(survey)
        return cast("T", survey.findings[find])

    return found


def _turns_to_win(industries: list[int], levels: int, standard: bool) -> int:
    """A Basic planet spends every other turn on tech. Too few planets cannot win, however they grow."""
    turns_a_level = 1 if standard else 2
    missing = max(0, -(-levels // HIGHEST_LEVEL) - len(industries))

    def levels_after(turns: int) -> int:
        grown = sum(min(HIGHEST_LEVEL, industry + turns // turns_a_level) for industry in industries)
        founded = 1 + (turns - TURNS_TO_FOUND) // turns_a_level if turns >= TURNS_TO_FOUND else 0
        return grown + missing * min(HIGHEST_LEVEL, founded)

    return next(turns for turns in count() if levels_after(turns) >= levels)
