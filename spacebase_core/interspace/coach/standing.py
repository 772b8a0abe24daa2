"""How each seat stands, as the numbers that the judge weighs. In every one of them, more is better."""

from math import log, sqrt, tanh
from typing import NamedTuple

from ..advanced.decks.objectives import is_known_to, objective_progress
from ..bots import forces
from ..economy.standard_offers import investment_cost
from ..model import ratings
from ..model.factions import is_faction
from ..model.resources import IOUS, ORE, size
from ..model.state import Planet, State, Unit
from ..model.units import CIVILIANS, UNITS, WARSHIPS
from ..movement.exploring import hexes_left
from ..movement.support import support_range
from ..turn.scoring import VP_PER_INDUSTRY
from ..vocabulary.values import HIGHEST_LEVEL, INDUSTRY, PlanetName, UnitId

# Our own rough figures. The fitted weights correct for them.
GROWTH, BASIC_GROWTH = 0.85, 0.5  # industrial levels a turn
SECRET_VP_A_LEVEL = 1.7  # for a seat whose objective is not known
QUIET_TURNS, VP_A_LATER_TURN = 4, 1.5  # what planets that are not yet in sight will bring
FURTHEST_TURN = 30
STRIKES = (0.9, 0.55, 0.25)  # the chance that a fleet attacks, by the moves that it must make first
SETTLES = 0.85  # the same for a colony ship, for each move
TURNS_TO_BUILD = 2
CLEAR_LEAD = 4  # in VP


class Standing(NamedTuple):
    vp: float
    vp_soon: float
    vp_at_the_end: float
    at_the_goal: float
    at_the_goal_next_turn: float
    lead: float  # over its best rival, at the end
    nearness: float  # of its win
    ceiling: float  # the VP that its planets could grow to
    prospects: float  # uninhabited planets that it is likely to settle
    colony_ships: float
    discoveries: float  # planets likely to be found soon
    conquests: float  # the industry likely to be taken
    safety: float  # less that likely to be lost
    wealth: float
    arms: float  # warships and stations
    assault_boats: float
    transports: float
    level: float
    know_how: float  # the tech of its growing planets


class _Holding(NamedTuple):
    """A planet, by the chance that the seat will have it."""

    share: float
    industry: float  # at the end of this turn
    delay: float = 0.0  # the turns before it is the seat's


def standings(state: State, viewer: int | None = None) -> tuple[float, dict[int, Standing]]:
    """The turns that the game is likely to last, and how each seat in play stands.

    The state is one that has been redealt for the viewer.
    """
    seats, table = state.seats_in_play(), _Table(state, viewer)
    turns = {seat: table.turns_to_win(seat) for seat in seats}
    limit = state.settings.turn_limit
    left = min(*turns.values(), FURTHEST_TURN if limit is None else limit - state.turn)
    finals = {seat: table.vp_after(seat, left) for seat in seats}
    return left, {seat: table.standing(seat, turns[seat], left, finals) for seat in seats}


class _Table:
    def __init__(self, state: State, viewer: int | None) -> None:
        self.state, self.goal = state, state.settings.goal
        self.growth = GROWTH if state.settings.standard else BASIC_GROWTH
        seats = range(state.settings.players)
        self.worth = [_worth(state, seat, viewer) for seat in seats]
        self.units = [_units(state, seat) for seat in seats]
        self.holdings: list[list[_Holding]] = [[] for _ in seats]
        self.conquests, self.losses, self.prospects = ([0.0 for _ in seats] for _ in range(3))
        self.is_last_turn = state.turn == state.settings.turn_limit or any(
            self.vp_now(seat) >= self.goal for seat in seats
        )
        self._share_out_the_inhabited()
        self._share_out_the_uninhabited()

    def vp_now(self, seat: int) -> float:
        bonus, per_level = self.worth[seat]
        return bonus + per_level * sum(planet.industry for planet in self.state.planets_of(seat))

    def vp_after(self, seat: int, turns: float) -> float:
        bonus, per_level = self.worth[seat]
        levels = sum(
            share * min(HIGHEST_LEVEL, industry + self.growth * (turns - delay))
            for share, industry, delay in self.holdings[seat]
            if turns >= delay
        )
        return bonus + per_level * levels + VP_A_LATER_TURN * max(0, turns - QUIET_TURNS)

    def turns_to_win(self, seat: int) -> float:
        before = self.vp_after(seat, 0)
        for turns in range(FURTHEST_TURN if before < self.goal else 0):
            after = self.vp_after(seat, turns + 1)
            if after >= self.goal:
                return turns + (self.goal - before) / (after - before)
            before = after
        return 0.0 if before >= self.goal else FURTHEST_TURN

    def standing(self, seat: int, turns: float, left: float, finals: dict[int, float]) -> Standing:
        state, units, planets = self.state, self.units[seat], self.state.planets_of(seat)
        bonus, per_level = self.worth[seat]
        vp = self.vp_now(seat)
        ceiling = bonus + per_level * HIGHEST_LEVEL * sum(holding.share for holding in self.holdings[seat])
        kinds = [unit.kind for unit in units]
        stocks = [planet.stock for planet in planets] + [unit.cargo for unit in units]
        # Ore and goods turn into a die of IOUs each, at a price.
        wealth = sum(
            1.5 * size(stock) - 0.5 * stock.get(IOUS, 0) - 0.3 * stock.get(ORE, 0) for stock in stocks
        )
        in_the_box = sum(tile.terrain == "planet" for tile in state.box) / max(1, hexes_left(state))
        entered = len(state.unexplored) * (seat == state.active)
        scouts = min(kinds.count("scout"), state.civilizations[seat].level)
        growing = [planet for planet in planets if planet.industry < HIGHEST_LEVEL]
        rivals = [final for other, final in finals.items() if other != seat]
        return Standing(
            vp=vp / 10,
            vp_soon=self.vp_after(seat, min(left, 2)) / 10,
            vp_at_the_end=finals[seat] / 10,
            at_the_goal=4 * _about(max(vp, self.vp_after(seat, 0)) - self.goal),
            at_the_goal_next_turn=2 * _about(self.vp_after(seat, min(1, left + 0.5)) - self.goal),
            lead=2 * tanh((finals[seat] - max(rivals, default=0)) / CLEAR_LEAD),
            nearness=-log(turns + 1),
            ceiling=min(ceiling, 1.2 * self.goal) / 10,
            prospects=self.prospects[seat],
            colony_ships=sqrt(kinds.count("colony_ship")),
            discoveries=in_the_box * (scouts + entered) * 2,
            conquests=self.conquests[seat] / 4,
            safety=-self.losses[seat] / 4,
            wealth=sqrt(wealth) / 3,
            arms=sqrt(sum(UNITS[kind].cost for kind in kinds if kind not in CIVILIANS)) / 4,
            assault_boats=sqrt(kinds.count("assault_boat")),
            transports=sqrt(kinds.count("transport")),
            level=state.civilizations[seat].level / 2,
            know_how=sqrt(sum(planet.tech for planet in growing)),
        )

    def _share_out_the_inhabited(self) -> None:
        """Each fleet with assault boats goes for the planet that it likes best."""
        state, kept = self.state, dict.fromkeys(self.state.planets, 1.0)
        for seat in state.seats_in_play():
            for chance, planet in self._targets(seat):
                share = chance * kept[planet.name]
                kept[planet.name] -= share
                self.holdings[seat].append(_Holding(share, planet.industry))
                self.conquests[seat] += share * planet.industry
        for name, planet in state.planets.items():
            if planet.owner is not None and not is_faction(planet.owner):
                self.holdings[planet.owner].append(_Holding(kept[name], self._grown(planet.owner, planet)))
                self.losses[planet.owner] += (1 - kept[name]) * planet.industry

    def _strikes(self, seat: int) -> tuple[float, ...]:
        """In the last turn, only a seat that has yet to act can still attack."""
        state = self.state
        if not self.is_last_turn:
            return STRIKES
        is_acting = seat == state.active and state.opening is None
        may_move = seat in state.cup or (
            is_acting and state.phase in ("economy", "movement") and state.pending
        )
        return (STRIKES[0],) * (2 if may_move else is_acting)

    def _targets(self, seat: int) -> list[tuple[float, Planet]]:
        state = self.state
        ships = [unit for unit in self.units[seat] if unit.kind in WARSHIPS]
        best: dict[PlanetName, float] = {}
        strikes = self._strikes(seat)
        for boat in {ship.hex: ship for ship in ships if ship.kind == forces.BOAT}.values():
            fleet, chances = [ship for ship in ships if ship.hex == boat.hex], {}
            for name, planet in state.planets.items():
                place, owner = state.board.named[name], planet.owner
                if owner is None or owner == seat or (moves := self._moves(boat, name)) >= len(strikes):
                    continue
                is_supported = not state.settings.standard or place in support_range(state, seat)
                if (moves := moves + (not is_supported)) < len(strikes):
                    holders = state.units_of(owner) if is_faction(owner) else self.units[owner]
                    garrison = [unit for unit in holders if unit.hex == place]
                    chances[name] = (
                        strikes[moves] * forces.invasion_chance(state, planet, fleet, garrison) / 100
                    )
            if chances:
                name = max(chances, key=lambda name: chances[name] * state.planets[name].industry)
                best[name] = 1 - (1 - best.get(name, 0.0)) * (1 - chances[name])
        return [(chance, state.planets[name]) for name, chance in best.items()]

    def _share_out_the_uninhabited(self) -> None:
        """The nearest colony ships go first. Then each planet goes to whoever could first build one."""
        state = self.state
        free = [name for name, planet in state.planets.items() if planet.owner is None]
        ships = [unit for units in self.units for unit in units if unit.kind == "colony_ship"]
        trips = [
            (self._moves(ship, name), number, name) for number, ship in enumerate(ships) for name in free
        ]
        for seat in state.seats_in_play():
            for planet in state.planets_of(seat):
                if planet.industry + planet.stock.get(IOUS, 0) >= UNITS["colony_ship"].cost:
                    ships.append(Unit(UnitId(0), seat, "colony_ship", state.board.named[planet.name]))
                    trips += [
                        (self._moves(ships[-1], name) + TURNS_TO_BUILD, len(ships) - 1, name) for name in free
                    ]
        sent: dict[PlanetName, list[tuple[int, int]]] = {}  # seats that arrive together share the planet
        busy = set()
        for moves, number, name in sorted(trips):
            rivals, seat = sent.setdefault(name, []), ships[number].seat
            is_in_time = all(first == moves and other != seat for first, other in rivals)
            if moves < FURTHEST_TURN and number not in busy and is_in_time:
                busy.add(number)
                rivals.append((moves, seat))
        for arrivals in sent.values():
            for moves, seat in arrivals:
                share = SETTLES**moves / len(arrivals)
                self.prospects[seat] += share
                self.holdings[seat].append(_Holding(sqrt(SETTLES**moves) / len(arrivals), 1, moves))

    def _moves(self, unit: Unit, name: PlanetName) -> int:
        board = self.state.board
        hexes = board.distances(board.named[name]).get(unit.hex)
        return (
            FURTHEST_TURN if hexes is None else -(-hexes // max(1, ratings.movement_rate(self.state, unit)))
        )

    def _grown(self, seat: int, planet: Planet) -> float:
        """Its industry once this turn's economy is over."""
        state = self.state
        if planet.industry == HIGHEST_LEVEL or not _has_yet_to_plan(state, seat):
            return planet.industry
        if not state.settings.standard:
            return planet.industry + BASIC_GROWTH
        is_within_means = investment_cost(state, seat, planet, INDUSTRY) <= planet.stock.get(IOUS, 0)
        return planet.industry + (1 if is_within_means else GROWTH / 2)


def _has_yet_to_plan(state: State, seat: int) -> bool:
    if not state.settings.standard:
        return seat in state.cup or (
            state.phase == "economy" and seat == state.active and bool(state.pending)
        )
    return state.opening is not None and (seat != state.active or bool(state.pending))


def _worth(state: State, seat: int, viewer: int | None) -> tuple[float, float]:
    """The VP that a seat has apart from its industry, and those for each level of that."""
    progress = objective_progress(state, seat)
    if progress is None:
        return 0, VP_PER_INDUSTRY
    if not is_known_to(state, seat, viewer):
        return 0, SECRET_VP_A_LEVEL
    return (0, VP_PER_INDUSTRY) if progress.card == "builders" else (progress.bonus, 1)


def _units(state: State, seat: int) -> list[Unit]:
    """Those that wait on its planets count as well."""
    waiting = [
        Unit(UnitId(0), seat, kind, state.board.named[planet.name])
        for planet in state.planets_of(seat)
        for kind in planet.yard + state.sheet(planet.name).ordered
    ]
    return state.units_of(seat) + waiting


def _about(surplus: float) -> float:
    """From 0 to 1, as an estimate goes from 3 VP short of the goal to meeting it."""
    return min(1.0, max(0.0, 1 + surplus / 3))
