"""The table as one seat sees it, with what several parts of captain want to know worked out once."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from itertools import count

from .. import ratings
from ..map import support
from ..movement.hazards import fears_pulsars
from ..scoring import VP_PER_INDUSTRY, VP_TO_WIN, scores
from ..state import Planet, State, Unit
from ..units import WARSHIPS
from ..values import HIGHEST_LEVEL, Hex, Kind
from . import chart
from .chart import FAR, Pace
from .doctrine import Doctrine

LEVELS_TO_WIN = VP_TO_WIN // VP_PER_INDUSTRY
PLANETS_TO_WIN = -(-LEVELS_TO_WIN // HIGHEST_LEVEL)
TURNS_TO_FOUND = 5  # about what it takes to find and settle one more planet


class Outlook:
    def __init__(self, state: State, seat: int, doctrine: Doctrine) -> None:
        """The state must be a redealt one."""
        self.state, self.seat, self.doctrine = state, seat, doctrine
        self.board, self.standard = state.board, state.settings.standard
        self.level = state.civilizations[seat].level

    @cached_property
    def units(self) -> list[Unit]:
        return self.state.units_of(self.seat)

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
        stacks: dict[Hex, list[Unit]] = {}
        for unit in self.state.units.values():
            if unit.seat != self.seat:
                stacks.setdefault(unit.hex, []).append(unit)
        return stacks

    @cached_property
    def blockades(self) -> frozenset[Hex]:
        """The hexes with a rival's warships."""
        stacks = self.rival_stacks.items()
        return frozenset(place for place, stack in stacks if any(unit.kind in WARSHIPS for unit in stack))

    @cached_property
    def owned(self) -> Counter[Kind]:
        """The seat's units by kind, with those bought and not yet placed."""
        kinds = Counter(unit.kind for unit in self.units)
        for planet in self.planets:
            kinds.update(self.waiting(planet))
        return kinds

    @cached_property
    def scores(self) -> list[int]:
        return scores(self.state)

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
        planets = (self.state.opening or self.state).planets.values()
        turns = min(
            _turns_to_win([planet.industry for planet in planets if planet.owner == seat], self.standard)
            for seat in self.state.seats_in_play()
        )
        limit = self.state.settings.turn_limit
        return max(1, turns if limit is None else min(turns, limit + 1 - self.state.turn))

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

    def imagined(self, kind: Kind, place: Hex) -> Unit:
        """A unit that the seat might build, for asking how it would move and fight."""
        return Unit(0, self.seat, kind, place)

    def pace(self, group: Sequence[Unit]) -> Pace:
        return Pace(
            min(ratings.movement_rate(self.state, unit) for unit in group),
            any(fears_pulsars(self.state, unit) for unit in group),
        )

    def times(self, place: Hex, pace: Pace) -> dict[Hex, int]:
        return chart.times(self.board, place, pace, self.blockades)

    def turns_to(self, unit: Unit, goal: Hex) -> int:
        pace = self.pace([unit])
        time = self.times(goal, pace).get(unit.hex)
        return FAR if time is None else -(-time // pace.rate)

    def hexes_between(self, start: Hex, end: Hex) -> int:
        return self.board.distances(start).get(end, FAR)


def _turns_to_win(industries: list[int], standard: bool) -> int:
    """A Basic planet spends every other turn on tech. Too few planets cannot win, however they grow."""
    turns_a_level = 1 if standard else 2
    missing = max(0, PLANETS_TO_WIN - len(industries))

    def levels_after(turns: int) -> int:
        grown = sum(min(HIGHEST_LEVEL, industry + turns // turns_a_level) for industry in industries)
        founded = 1 + (turns - TURNS_TO_FOUND) // turns_a_level if turns >= TURNS_TO_FOUND else 0
        return grown + missing * min(HIGHEST_LEVEL, founded)

    return next(turns for turns in count() if levels_after(turns) >= LEVELS_TO_WIN)
