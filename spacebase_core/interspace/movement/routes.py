"""Where a group can go with the movement it has left, and by which way."""

from collections.abc import Hashable, Iterable
from functools import cached_property
from heapq import heappop, heappush
from math import prod
from typing import NamedTuple

from ...table.caches import game_cache
from .. import hooks
from ..map.terrain import Terrain
from ..model import ratings
from ..model.dice import FACES
from ..model.state import State, Unit
from ..vocabulary.values import Hex
from . import blocking, exploring, support
from .hazards import PULSAR_SURVIVAL, fears_pulsars

FAR = 10**6


class Route(NamedTuple):
    path: tuple[Hex, ...]  # the hexes entered, in order
    cost: int  # movement points
    risk: float  # the chance that the frailest unit is destroyed, leaving aside what an unknown hex holds
    escape: float  # the chance that the slowest unit gets away at all: under 1 only in a black hole
    stops: bool  # the terrain ends the group's move
    explores: bool


Holds = dict[Hex, tuple[bool, bool]]
"""For hexes with rivals: whether they keep a group from leaving by a side, and by way of a wormhole."""


@game_cache(96)
def _searches_under(conditions: Hashable) -> list[tuple[Holds, dict[Hex, Route]]]:
    """For `Trip.routes` to fill. Each pick of a fleet asks for its routes, and most leave them the same."""
    return []


class Trip:
    """The rules of movement for one group of a seat's units, all in one hex."""

    def __init__(self, state: State, group: list[Unit]) -> None:
        self._state, self._board, self._group = state, state.board, group
        self._ids = [unit.id for unit in group]
        self._seat, self._start = group[0].seat, group[0].hex
        self._contested = frozenset([unit.hex for unit in state.units.values() if unit.seat != self._seat])
        self._explores = any(ratings.can_explore(state, unit) for unit in group)
        self._frail = any(fears_pulsars(state, unit) for unit in group)
        # Units that move alike count once: movement rate, the rate out of support, points spent.
        self._paces = {
            (
                ratings.movement_rate(state, unit),
                ratings.movement_rate(state, unit, stranded=ratings.needs_support(state, unit)),
                unit.spent,
            )
            for unit in group
        }
        self._needs_support = any(ratings.needs_support(state, unit) for unit in group)
        self._own_range = support.best_range(group) if state.settings.standard else 0
        self._terrains = ratings.terrains(state, group[0])
        self._shortcuts = hooks.SHORTCUTS.apply(state, {}, group)
        self.waypoints = hooks.WAYPOINTS.apply(state, {})

    def terrain(self, place: Hex) -> Terrain:
        return self._board.terrain(place, self._terrains)

    def exits(self, place: Hex) -> tuple[Hex, ...]:
        exits = self._board.exits(place)
        return tuple(dict.fromkeys(exits + self._shortcuts[place])) if place in self._shortcuts else exits

    def price(self, place: Hex, onward: Hex) -> int:
        cost = self._board.terrain(onward, self._terrains).cost
        if place in self._shortcuts and onward in self._shortcuts[place]:
            return min(cost, 1) if onward in self._board.exits(place) else 1
        return cost

    def peril(self, place: Hex) -> float:
        """The chance that entering a hex costs the group its frailest unit."""
        chance = self.waypoints.get(place, 0.0)
        burns = self._frail and self._board.has(place, "pulsar")
        return 1 - (1 - chance) * PULSAR_SURVIVAL if burns else chance

    def is_hazard(self, place: Hex) -> bool:
        """Whether entering a hex may cost the group a unit, or hold it fast."""
        return self.peril(place) > 0 or self.terrain(place).traps

    def hazards(self) -> set[Hex]:
        """Every known hex that is one."""
        kinds = {"pulsar", *(name for name, terrain in self._terrains.items() if terrain.traps)}
        tiles = self._board.tiles
        suspects = [
            place for place, tile in tiles.items() if tile.terrain in kinds or place in self.waypoints
        ]
        return set(filter(self.is_hazard, suspects))

    def routes(self, until: Hex | None = None) -> dict[Hex, Route]:
        """The best way to each hex in reach: the safest, and of those the cheapest. May stop at one hex."""
        if any(unit.halted or hooks.PINNED.apply(self._state, False, unit) for unit in self._group):
            return {}
        known = _searches_under(self._conditions())
        for holds, found in known:
            if holds == self._holds(holds):
                return found.copy()
        found, met = self._search(until)
        if until is None:
            known[:] = [(self._holds(met & self._contested), found.copy()), *known[:1]]
        return found

    @property
    def ground(self) -> Hashable:
        """All that `terrain`, `exits`, `price` and `peril` depend on."""
        rules = (*self._terrains.values(),), (*self._shortcuts.items(),), (*self.waypoints.items(),)
        return self._board, self._frail, rules

    def _conditions(self) -> Hashable:
        """All that a search depends on, but for its `Holds`."""
        coasted = frozenset(place for unit in self._group for place in unit.coasted)
        return (
            (self.ground, self._seat, self._start, self._contested),
            (frozenset(self._paces), any(unit.jumped for unit in self._group), coasted),
            self._needs_support and self._support,
            self._own_range and (self._own_range, self._dependants),
            self._explores and (self._explorations_left > 0, self._state.unexplored),
        )

    def _holds(self, places: Iterable[Hex]) -> Holds:
        partners, has_jumped = self._board.partners, any(unit.jumped for unit in self._group)
        return {
            place: (
                self._is_held(place, by_wormhole=False),
                (has_jumped or place in partners) and self._is_held(place, by_wormhole=True),
            )
            for place in places
        }

    def _search(self, until: Hex | None) -> tuple[dict[Hex, Route], set[Hex]]:
        """The routes, and every hex that it came to."""
        board, start = self._board, self._start
        found: dict[Hex, Route] = {}
        slowed, escape = self.terrain(start).slows, self._escape_chance()
        cheapest: dict[tuple[Hex, bool], int] = {}
        queue: list[tuple[int, int, int, tuple[Hex, ...], bool]] = [
            (0, 0, 0, (), any(unit.jumped for unit in self._group))
        ]
        while queue and until not in found:
            perils, cost, _, path, jumped = heappop(queue)
            place = path[-1] if path else start
            if cost >= cheapest.get((place, jumped), FAR):
                continue
            cheapest[place, jumped] = cost
            stops = bool(path) and (slowed or self.terrain(place).stops)
            if path and place not in found and self._gets_somewhere(place, cost):
                safety = prod(1 - self.peril(entered) for entered in path) if perils else 1.0
                risk = 1.0 if board.has(place, "null_space") else 1 - safety
                found[place] = Route(path, cost, risk, escape, stops, place not in board.tiles)
            if stops:
                continue
            stranded = self._is_stranded(place)
            for onward in self.exits(place):
                price = self.price(place, onward)
                if onward not in board.partners and cost + price >= cheapest.get((onward, False), FAR):
                    continue
                if self._affords(cost, price, stranded) and self.may_step(place, onward, jumped=jumped):
                    danger = perils + (self.peril(onward) > 0)
                    jump = board.is_jump(place, onward)
                    heappush(queue, (danger, cost + price, len(path) + 1, (*path, onward), jump))
        return found, {place for place, _ in cheapest}

    def may_step(self, place: Hex, onward: Hex, *, jumped: bool) -> bool:
        """Every rule for one step but its cost."""
        if onward == self._start:
            return False
        if place in self._contested and self._is_held(
            place, by_wormhole=jumped or self._board.is_jump(place, onward)
        ):
            return False
        if onward not in self._board.tiles and not self._may_explore(place, onward):
            return False
        if self._own_range and not self._dependants <= self._own_cover(onward):
            return False
        return not self._is_stranded(onward) or self._nears_support(place, onward)

    def screen_needed(self, place: Hex, onward: Hex, *, jumped: bool) -> int:
        if place not in self._contested:
            return 0
        return self._screen_at(place, by_wormhole=jumped or self._board.is_jump(place, onward))

    def _is_held(self, place: Hex, *, by_wormhole: bool) -> bool:
        needed = self._screen_at(place, by_wormhole=by_wormhole)
        return needed > blocking.screen_left(self._seat, self._stacks[place], self._ids)

    def _screen_at(self, place: Hex, *, by_wormhole: bool) -> int:
        began_here = place == self._start and not any(unit.moved for unit in self._group)
        stack = self._stacks[place]
        return blocking.screen_needed(
            self._state, self._group, place, stack, by_wormhole=by_wormhole, began_here=began_here
        )

    def _affords(self, cost: int, price: int, stranded: bool) -> bool:
        for full_rate, stranded_rate, spent in self._paces:
            rate, used = stranded_rate if stranded else full_rate, spent + cost
            # A whole move always buys one hex, which lets the slowest units into a dust cloud.
            if price and used and used + price > rate:
                return False
        return True

    def _gets_somewhere(self, place: Hex, cost: int) -> bool:
        """Free moves may not go in circles, or a turn between two neutron stars would never end."""
        return cost > 0 or not any(place in unit.coasted for unit in self._group)

    def _escape_chance(self) -> float:
        if not self.terrain(self._start).traps:
            return 1.0
        stranded = self._is_stranded(self._start)
        return min(FACES, *(slow if stranded else full for full, slow, _ in self._paces)) / FACES

    def _may_explore(self, place: Hex, unknown: Hex) -> bool:
        return (
            self._explores
            and (self._explorations_left > 0 or unknown in self._state.unexplored)
            and not self._is_stranded(unknown)
            and exploring.is_well_placed(self._state, self._seat, place, unknown)
        )

    def _is_stranded(self, place: Hex) -> bool:
        return self._needs_support and place not in self._support and place not in self._own_cover(place)

    def _own_cover(self, place: Hex) -> frozenset[Hex]:
        return support.range_from(self._state, place, self._own_range)

    def _nears_support(self, place: Hex, onward: Hex) -> bool:
        return self._is_stranded(place) and self._gap_to_support(onward) < self._gap_to_support(place)

    def _gap_to_support(self, start: Hex) -> int:
        tiles, distances = self._board.tiles, self._board.distances(start)
        return next(
            (gap for place, gap in distances.items() if place in self._support and place in tiles), FAR
        )

    @cached_property
    def _stacks(self) -> dict[Hex, list[Unit]]:
        return self._state.stacks()

    @cached_property
    def _explorations_left(self) -> int:
        return exploring.explorations_left(self._state, self._seat)

    @cached_property
    def _support(self) -> frozenset[Hex]:
        """Support that stays put while the group moves."""
        return support.support_range(self._state, self._seat, without=self._ids)

    @cached_property
    def _dependants(self) -> frozenset[Hex]:
        """Hexes with ships that only this group's stations support."""
        only_ours = self._own_cover(self._start) - self._support
        return frozenset(
            unit.hex
            for unit in self._state.units_of(self._seat)
            if unit.hex in only_ours and unit.id not in self._ids and ratings.needs_support(self._state, unit)
        )
