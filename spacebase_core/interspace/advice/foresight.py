"""What a choice would lead to, found by trying it on a copy."""

from collections.abc import Iterable

from ...table.decision import Option
from ..state import STEPS, State
from ..units import UNITS


def boats_lost_by(state: State, options: Iterable[Option]) -> int:
    """How many patrol boats run out of range because these options end the Movement Step."""
    if not any(unit.kind == "patrol_boat" for unit in state.group(state.away)):
        return 0
    trial = state.copy()
    for option in options:
        STEPS.apply(trial, option)
    return sum(event[:2] == ("lost", state.active) and event[-1] == "range" for event in trial.events)


def must_reach_haven(state: State, ids: Iterable[int]) -> bool:
    """Whether a group holds a patrol boat that has to end this step at a friendly planet or station."""
    return any(unit.kind == "patrol_boat" and unit.id in state.away for unit in state.group(ids))


def widest_retreat(state: State) -> list[Option]:
    """The picks that take as many units out of a battle as may go, the dearest first."""
    trial = state.copy()
    picks: list[Option] = []
    while trial.decision and (free := [option for option in trial.decision.options if option[0] == "pick"]):
        picks.append(max(free, key=lambda option: UNITS[trial.units[option[1]].kind].cost))
        STEPS.apply(trial, picks[-1])
    return picks
