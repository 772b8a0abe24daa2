"""Where a group stops on its way: clear of agents and stronger fleets, and past blockers by their leave."""

from collections.abc import Iterable
from typing import NamedTuple

from ....model.factions import is_faction
from ....model.state import Unit, by_hex
from ....model.units import CIVILIANS, STATIONS, WARSHIPS
from ....movement import blocking
from ....turn import consent
from ....vocabulary.values import Hex
from ... import chart
from ...chart import FAR
from ...fleet.orders import Order, Voyage, is_free
from .. import threats
from ..appraisal import Appraisal
from ..reasons import Reason

SMALL_GAME = 0.25  # how much less a scout or a transport has to fear, since few will turn aside for it
NO_WAITING = 0.6  # a colony ship takes the safer way, but would gain nothing by waiting for ever
WORTH_A_STEP = 0.1  # the least risk for which an idle unit moves
SURE_FIGHT = 0.85  # warships ask for leave only of those whom they would beat if refused


class Task(NamedTuple):
    order: Order
    reason: Reason


def tasks(orders: Iterable[Order], reason: Reason) -> list[Task]:
    return [Task(order, reason) for order in orders]


def best_stop(view: Appraisal, voyage: Voyage, in_reach: list[Hex]) -> Hex:
    """It may be where the group is now."""
    group = view.state.group(view.state.picked)
    start, pace, board = group[0].hex, view.pace(group), view.board
    if voyage.enters and voyage.goal in in_reach:
        return voyage.goal
    to_goal, from_start = view.times(voyage.goal, pace), view.times(start, pace)
    jumps = view.holds("star_gates")

    def time_left(place: Hex) -> float:
        # A stop that takes long to reach lies beyond a hazard, which the group would have to cross.
        detour = 0 if jumps else max(0, from_start.get(place, FAR) - 2 * pace.rate)
        time = to_goal.get(place, FAR)
        turns = max(1, -(-time // pace.rate))
        waste = chart.delay(board, place, pace) + detour + (place in view.rival_stacks)
        return (time + turns * pace.rate) / 2 + waste + pace.rate * _dread(view, group, place)

    stops = [place for place in in_reach if place != voyage.goal and _is_fit_to_stop_in(view, place)]
    best = min([start, *stops], key=time_left)
    gates = [place for place in in_reach if place != voyage.goal and _may_pass(view, group, place)]
    onward = [place for place in gates if from_start.get(place, FAR) < pace.rate - group[0].spent]
    gate = min(onward, key=lambda place: to_goal.get(place, FAR), default=None)
    if gate and to_goal.get(gate, FAR) + pace.rate <= to_goal.get(best, FAR):
        return gate
    return best


def _is_fit_to_stop_in(view: Appraisal, place: Hex) -> bool:
    return (
        place in view.board.tiles
        and not view.board.has(place, "null_space")
        and place not in view.perils
        and all(unit.kind in CIVILIANS for unit in view.rival_stacks.get(place, ()))
    )


def _may_pass(view: Appraisal, group: list[Unit], place: Hex) -> bool:
    """Whether warships there block the way, and it is worth the risk to ask their owner's leave."""
    state, stack = view.state, view.rival_stacks.get(place, [])
    if not (view.standard and stack) or view.board.terrain(place).stops or place in view.perils:
        return False
    owners = list(dict.fromkeys(unit.seat for unit in stack))
    if any(map(is_faction, owners)) or blocking.rivals_to_ask(state, view.seat, place) != owners:
        return False
    if any(unit.kind in WARSHIPS for unit in group):
        return view.battle(group, stack).win >= SURE_FIGHT
    return consent.joint_verdict(state, owners, view.seat, "join", place) is not False


def _dread(view: Appraisal, group: list[Unit], place: Hex) -> float:
    """The turns that the group would lose rather than stop there."""
    company = group + [unit for unit in view.units_at(place) if unit not in group]
    from_rivals = threats.exposure(view, company, place)
    if all(unit.kind in ("scout", "transport") for unit in group):
        from_rivals *= SMALL_GAME
    elif all(unit.kind == "colony_ship" for unit in group):
        from_rivals *= NO_WAITING
    from_agents = max(threats.peril(view, group, place), place in view.perils)
    return view.policy.caution * (from_rivals + 2 * from_agents)


def evasions(view: Appraisal) -> list[Task]:
    """Units with nothing else to do step out of an agent's way, and colony ships out of a raider's."""
    found = []
    idle = [unit for unit in view.units if is_free(unit) and unit.kind != "patrol_boat"]
    for start, stack in by_hex(idle).items():
        group = [unit for unit in stack if _idle_risk(view, unit, start) >= WORTH_A_STEP]
        if not group:
            continue
        places = [
            place
            for place in view.safe_reach(group)[1:]
            if _is_fit_to_stop_in(view, place) and not view.board.terrain(place).traps
            if view.supports(place) or all(unit.kind in STATIONS for unit in group)
        ]
        risks = [
            (max(_idle_risk(view, unit, place) for unit in group), view.hexes_between(start, place), place)
            for place in (start, *places)
        ]
        if min(risks)[0] <= risks[0][0] - WORTH_A_STEP:
            voyage = Voyage(tuple(unit.id for unit in group), min(risks)[-1])
            found.append(Task(voyage, Reason("evade", start)))
    return found


def _idle_risk(view: Appraisal, unit: Unit, place: Hex) -> float:
    risk = threats.peril(view, [unit], place)
    if unit.kind != "colony_ship":
        return risk
    company = [unit, *(other for other in view.units_at(place) if other != unit)]
    return max(risk, threats.exposure(view, company, place) / 2)
