"""What captain means its units to do in a Movement Step, and the choices that carry it out."""

from collections.abc import Iterable
from typing import NamedTuple

from ...model.state import Unit, by_hex
from ...model.units import CIVILIANS
from ...vocabulary.options import DONE, STAY, Decision, Option
from ...vocabulary.values import Hex, Holder, UnitId
from .. import chart
from ..chart import FAR
from ..survey import Survey


class Voyage(NamedTuple):
    """Units of one hex go as far toward a goal as they can."""

    ids: tuple[UnitId, ...]
    goal: Hex
    enters: bool = True  # or else it stops short of the goal


class Transfer(NamedTuple):
    """As much as fits, if the two holders are together by then."""

    source: Holder
    target: Holder
    resource: str


class Act(NamedTuple):
    """An option that a card adds, if it is legal by then."""

    option: Option


Order = Voyage | Transfer | Act


def is_free(unit: Unit) -> bool:
    """Captain sends each unit once a turn, which is what ends its Movement Step."""
    return not (unit.moved or unit.halted)


def first_come(survey: Survey, trips: Iterable[tuple[int, UnitId, Hex]]) -> list[tuple[Unit, Hex]]:
    """Of trips that take so many turns, the shortest first: each whose unit and goal are both still free."""
    taken: dict[UnitId, Hex] = {}
    for _, number, place in sorted(trips):
        if number not in taken and place not in taken.values():
            taken[number] = place
    return [(survey.state.units[number], place) for number, place in taken.items()]


def send(units: Iterable[Unit], goal: Hex, *, enters: bool = True) -> list[Order]:
    stacks = by_hex(unit for unit in units if is_free(unit) and unit.hex != goal)
    return [Voyage(tuple(unit.id for unit in stack), goal, enters) for stack in stacks.values()]


def begin_next(orders: list[Order], decision: Decision) -> Option:
    """Start on the first order that can be followed, dropping those before it."""
    while orders:
        order = orders[0]
        if isinstance(order, Voyage):
            for number in order.ids:
                if decision.allows(("pick", number)):
                    return ("pick", number)
        del orders[0]
        if isinstance(order, Act) and decision.allows(order.option):
            return order.option
        if isinstance(order, Transfer):
            amounts = [
                option for option in decision.options if option[0] == "transfer" and option[1:4] == order
            ]
            if amounts:
                return max(amounts, key=lambda option: option[4])
    return DONE


def continue_voyage(orders: list[Order], decision: Decision, survey: Survey) -> Option:
    """Pick the rest of the group that is being picked, then send it."""
    picked = survey.state.picked
    voyage = next((order for order in orders if isinstance(order, Voyage) and picked[0] in order.ids), None)
    if voyage is None:
        return STAY
    for number in voyage.ids:
        if decision.allows(("pick", number)):
            return ("pick", number)
    orders.remove(voyage)
    return _best_stop(survey, voyage, [option[1] for option in decision.options if option[0] == "go"])


def _best_stop(survey: Survey, voyage: Voyage, in_reach: list[Hex]) -> Option:
    if voyage.enters and voyage.goal in in_reach:
        return ("go", voyage.goal)
    board, group = survey.board, survey.state.group(survey.state.picked)
    start, pace = group[0].hex, survey.pace(group)
    to_goal, from_start = survey.times(voyage.goal, pace), survey.times(start, pace)
    stops = [
        place
        for place in in_reach
        if place != voyage.goal
        and place in board.tiles
        and not board.has(place, "null_space")
        and place not in survey.perils
        and all(unit.kind in CIVILIANS for unit in survey.rival_stacks.get(place, ()))
    ]

    jumps = survey.holds("star_gates")

    def time_left(place: Hex) -> tuple[int, bool]:
        # A stop that takes long to reach lies beyond a hazard, which the group would have to cross.
        detour = 0 if jumps else max(0, from_start.get(place, FAR) - 2 * pace.rate)
        time = to_goal.get(place, FAR) + chart.delay(board, place, pace) + detour
        crowded = place in survey.rival_stacks
        return time + crowded + pace.rate * (place in survey.perils), crowded

    best = min([start, *stops], key=time_left)
    return STAY if best == start else ("go", best)
