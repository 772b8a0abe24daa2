"""Planets that a rival could take and their owner could still save, found by playing the attack on copies."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ...table.game import Game, open_decision
from ...table.thinking import Thought, finished
from ..advice import queries
from ..advice.raids import BOAT, raiders_near
from ..combat import invasion
from ..combat.battle import begin_battle
from ..economy.tables import half_up
from ..model import ratings
from ..model.factions import is_faction
from ..model.state import STEPS, Planet, State, Unit
from ..model.units import CIVILIANS, STATIONS, WARSHIPS
from ..movement import support
from ..turn.scoring import VP_PER_INDUSTRY, scores
from ..vocabulary.options import Option
from ..vocabulary.values import HIGHEST_LEVEL, Hex, Kind, PlanetName, UnitId
from .trials import WHOLE_STEPS, alone

LIKELY = 0.6  # a smaller chance of losing the planet is not worth a warning,
WORTH_GUARDING = 0.3  # nor is one that guards could not lower by this much
LIKELY_LATER = 0.75  # more can change in two moves
TRIALS = 20
PATROL_BOAT: Kind = "patrol_boat"
BEST_STATIONS: tuple[Kind, ...] = ("galaxy_station", "region_station", "system_station")


class Danger(NamedTuple):
    planet: PlanetName
    rival: int
    fleet: tuple[Kind, ...]  # what the rival could bring
    chance: float  # that the planet falls, if it does
    is_this_turn: bool  # or else in the next
    guards: tuple[Kind, ...]  # what would make the difference
    sent: tuple[UnitId, ...]  # the units that those are; empty if they are to be bought
    chance_if_guarded: float


def dangers(game: Game[State]) -> list[Danger]:
    """For the deciding seat, should it end its economy or its movement now. Worst first."""
    return finished(dangers_in_steps(game.redeal(open_decision(game).seat, 0).state))


def dangers_in_steps(state: State, options: Sequence[Option] = ()) -> Thought[list[Danger]]:
    """The same, once the seat has chosen these options. The state is one that has been redealt for it."""
    decision, found = state.decision, []
    if decision is None or decision.kind not in WHOLE_STEPS:
        return []
    after = alone(state)
    for option in options:
        STEPS.apply(after, option)
    for name, rivals in raiders_near(after, decision.seat).items():
        worst: Danger | None = None
        for rival in rivals:
            danger = yield from _danger(state, after, after.planets[name], rival)
            if danger and (worst is None or danger.chance > worst.chance):
                worst = danger
        found += [worst] if worst else []
    return sorted(found, key=lambda danger: -danger.chance * state.planets[danger.planet].industry)


def _danger(before: State, after: State, planet: Planet, rival: int) -> Thought[Danger | None]:
    """Units that are bought now are placed in the next turn, so an economy looks two moves ahead."""
    is_planning, place = after.phase == "economy", after.board.named[planet.name]
    is_this_turn = not is_planning and rival in after.cup
    if (is_planning and not after.settings.standard) or (not is_this_turn and _may_be_the_last_turn(after)):
        return None
    least = LIKELY_LATER if is_planning else LIKELY
    turns = is_planning + (not is_this_turn)
    table = yield from _set_out(after, rival, place, turns=turns, moves=1 + is_planning)
    fleet = tuple(unit.kind for unit in table.stack_of(rival, place) if unit.kind in WARSHIPS)
    if BOAT not in fleet or (chance := (yield from _chance_of_falling(table, planet.name))) < least:
        return None
    if is_planning:
        # A planet that may fall in this very turn is past saving by a purchase.
        sooner = yield from _set_out(after, rival, place, turns=1, moves=1, later_units=False)
        if (yield from _chance_of_falling(sooner, planet.name)) >= LIKELY:
            return None
    remedies = (
        _purchases(after, planet) if is_planning else (yield from _reinforcements(before, after, planet))
    )
    for guards in remedies:
        guarded = table.copy()
        for unit in guards:
            if unit.id in guarded.units:
                guarded.change_unit(unit.id, hex=place)
            else:
                guarded.add_unit(unit.seat, unit.kind, place)
        left = yield from _chance_of_falling(guarded, planet.name)
        if left <= chance - WORTH_GUARDING:
            kinds, sent = tuple(unit.kind for unit in guards), tuple(unit.id for unit in guards if unit.id)
            return Danger(planet.name, rival, fleet, chance, is_this_turn, kinds, sent, left)
    return None


def _may_be_the_last_turn(state: State) -> bool:
    """During an economy, every planet may yet grow by a level."""
    totals = scores(state)
    for planet in state.opening.planets.values() if state.opening else ():
        if planet.owner is not None and not is_faction(planet.owner) and planet.industry < HIGHEST_LEVEL:
            totals[planet.owner] += 1 if state.settings.objectives else VP_PER_INDUSTRY
    return state.turn == state.settings.turn_limit or max(totals) >= state.settings.goal


def _purchases(state: State, planet: Planet) -> list[list[Unit]]:
    """Patrol boats, or the best station: half as many as the planet can buy, and then all."""
    assert planet.owner is not None
    room, place = planet.industry - state.sheet(planet.name).purchases, state.board.named[planet.name]
    prices = {offer.option: offer.cost for offer in queries.offers(state, planet.name) if not offer.reason}
    found = []
    stations = [kind for kind in BEST_STATIONS if ("buy", planet.name, kind) in prices]
    for kind in (PATROL_BOAT, *stations[:1]):
        if price := prices.get(("buy", planet.name, kind)):
            most = (
                1 if kind in state.settings.limits else min(room, queries.funds(state, planet.name) // price)
            )
            counts = dict.fromkeys((half_up(most), most))
            found += [[Unit(UnitId(0), planet.owner, kind, place)] * count for count in counts]
    return found


def _reinforcements(before: State, after: State, planet: Planet) -> Thought[list[list[Unit]]]:
    """The nearest stack that could be there, and then all of them. None leaves a threatened planet."""
    assert planet.owner is not None
    place = before.board.named[planet.name]
    posts = {after.board.named[name] for name in raiders_near(after, planet.owner)}
    away, trial, free = before.board.distances(place), before.copy(), []
    armed = [
        unit for unit in before.group(after.units) if unit.seat == planet.owner and unit.kind not in CIVILIANS
    ]
    # Stations go last, since the ships may need their support on the way.
    for unit in sorted(armed, key=lambda unit: (unit.kind in STATIONS, away.get(unit.hex, len(away)))):
        if after.units[unit.id].hex not in posts and (
            unit.hex == place or _is_safe_trip(trial, [unit], place)
        ):
            _go(trial, [unit], place)
            free.append(unit)
        yield
    nearest = [unit for unit in free if unit.hex == free[0].hex and unit.kind not in STATIONS]
    return [nearest] * (0 < len(nearest) < len(free)) + [free] * bool(free)


def _set_out(
    state: State, rival: int, place: Hex, *, turns: int, moves: int, later_units: bool = True
) -> Thought[State]:
    """A copy in which the rival has sent all that it can to a hex, so many Economic Phases from now."""
    table = state.copy()
    table.active, table.opening, table.picked, table.battle, table.phase = rival, None, (), None, "movement"
    table.answers, table.used, table.unexplored, table.draws = {}, (), (), {}
    table.change_civilization(rival, friendly=())
    if state.phase == "movement":  # ships that the seat is about to attack may never set out
        engaged = {unit.hex for unit in state.units_of(state.active) if unit.kind in WARSHIPS}
        for unit in state.units_of(rival):
            if unit.hex in engaged and not state.board.has(unit.hex, "nebula"):
                del table.units[unit.id]
    waiting = {name: state.sheet(name).ordered for name in state.planets}
    if turns:
        _launch(table, {name: planet.yard for name, planet in state.planets.items()})
    for moves_left in reversed(range(moves)):
        table.screens = {}
        table.units = {number: unit.rested() for number, unit in table.units.items()}
        yield from _advance(table, rival, place, is_last=not moves_left)
    if turns > 1 and later_units:
        _launch(table, waiting)
    return table


def _launch(table: State, waiting: dict[PlanetName, tuple[Kind, ...]]) -> None:
    for name, kinds in waiting.items():
        for kind in kinds:
            if (owner := table.planets[name].owner) is not None:
                table.add_unit(owner, kind, table.board.named[name])


def _advance(table: State, rival: int, place: Hex, *, is_last: bool) -> Thought[None]:
    """Stations go first, if their support is needed. Patrol boats cannot be away for two turns."""
    away = table.board.distances(place)
    near = sorted(
        (unit for unit in table.units_of(rival) if unit.hex in away), key=lambda unit: away[unit.hex]
    )
    for station in (unit for unit in near if unit.kind in STATIONS):
        if table.settings.standard and place not in support.support_range(table, rival):
            _go(table, [station], _nearest_stop(table, [station], place))
        yield
    for group in _groups(unit for unit in near if unit.kind in WARSHIPS and unit.hex != place):
        if not is_last and group[0].kind != PATROL_BOAT:
            _go(table, group, _nearest_stop(table, group, place))
        elif is_last and away[group[0].hex] <= 2 * ratings.movement_rate(table, group[0]):
            _go(table, group, place if _is_safe_trip(table, group, place) else None)
        yield


def _groups(ships: Iterable[Unit]) -> list[list[Unit]]:
    """Ships that move alike, the assault boats first."""
    groups: dict[tuple[bool, Hex, Kind], list[Unit]] = {}
    for ship in ships:
        groups.setdefault((ship.kind != BOAT, ship.hex, ship.kind), []).append(ship)
    return [groups[key] for key in sorted(groups)]


def _is_safe_trip(state: State, group: list[Unit], place: Hex) -> bool:
    route = queries.reach(state, [unit.id for unit in group]).get(place)
    return route is not None and not route.risk and route.escape == 1


def _nearest_stop(table: State, group: list[Unit], place: Hex) -> Hex | None:
    """Short of the goal, where nothing has to be fought or risked."""
    board, start, away = table.board, group[0].hex, table.board.distances(place)
    held = {unit.hex for unit in table.units.values() if unit.seat != group[0].seat}
    stops = [
        stop
        for stop, route in queries.reach(table, [unit.id for unit in group]).items()
        if stop in board.tiles and stop in away and stop != place and stop not in held
        if not route.risk and route.escape == 1 and not board.terrain(stop).slows
    ]
    best = min([start, *stops], key=away.__getitem__)
    return None if best == start else best


def _go(table: State, group: list[Unit], goal: Hex | None) -> None:
    for unit in group if goal else ():
        table.change_unit(unit.id, hex=goal or unit.hex, moved=True, halted=True)


def _chance_of_falling(table: State, name: PlanetName) -> Thought[float]:
    """The battle and any bombardment are tried with dice. The landing's chance is exact."""
    place, rival, total = table.board.named[name], table.active, 0.0
    is_guarded = bool(table.others_at(place, rival))
    if not invasion.able(table, name, BOAT):
        return 0.0
    trials = TRIALS if is_guarded or invasion.able(table, name, "battleship") else 1
    for seed in range(trials):
        trial = table.copy()
        trial.seed, trial.pending = seed, []
        if is_guarded:
            begin_battle(trial, place)
        STEPS.advance(trial)
        while decision := trial.decision:
            STEPS.apply(trial, queries.plain_choice(trial, decision))
            yield
        if not trial.others_at(place, rival) and (boats := invasion.able(trial, name, BOAT)):
            battleships = invasion.able(trial, name, "battleship")
            if battleships and trial.settings.standard:
                invasion.bombard(trial, name, battleships)
            is_razed = trial.planets[name].owner is None
            total += 1.0 if is_razed else invasion.conquest_chance(trial, name, len(boats))
        yield
    return total / trials
