"""What a choice would lead to, found by trying it on a copy."""

from collections.abc import Iterable

from ..model.state import STEPS, State
from ..model.units import UNITS
from ..turn.scoring import scores
from ..vocabulary.options import Option
from ..vocabulary.values import UnitId


def boats_lost_by(state: State, options: Iterable[Option]) -> int:
    """How many patrol boats run out of range because these options end the Movement Step."""
    if not any(unit.kind == "patrol_boat" for unit in state.group(state.away)):
        return 0
    trial = state.copy()
    for option in options:
        STEPS.apply(trial, option)
    return sum(
        event[0] == "lost" and (event[1], event[5]) == (state.active, "range") for event in trial.events
    )


def vp_for_industry(state: State, name: str) -> int:
    """What one more industrial level on a planet would score for its owner."""
    trial, planet = state.copy(), state.planets[name]
    assert planet.owner is not None
    trial.opening = None  # or the scores would be those from before the Economic Phase
    before = scores(trial, secret=True)[planet.owner]
    trial.change_planet(name, industry=planet.industry + 1)
    return scores(trial, secret=True)[planet.owner] - before


def must_reach_haven(state: State, ids: Iterable[UnitId]) -> bool:
    """Whether a group holds a patrol boat that has to end this step at a friendly planet or station."""
    return any(unit.kind == "patrol_boat" and unit.id in state.away for unit in state.group(ids))


def widest_retreat(state: State) -> list[Option]:
    """The picks that take as many units out of a battle as may go, the dearest first."""
    trial = state.copy()
    picks: list[Option] = []
    while trial.decision and (free := [option for option in trial.decision.options if option[0] == "pick"]):
        dearest = max(free, key=lambda option: UNITS[trial.units[option[1]].kind].cost)
        picks.append(dearest)
        STEPS.apply(trial, dearest)
    return picks
