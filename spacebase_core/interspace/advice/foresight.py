"""What a choice would lead to, found by trying it on a copy."""

from collections.abc import Iterable, Sequence

from ..combat.sides import current
from ..model.state import STEPS, Planet, State
from ..model.units import UNITS
from ..turn.scoring import vp_breakdown
from ..vocabulary.options import Option
from ..vocabulary.values import UnitId


def leaves_a_move_to_make(state: State, options: Sequence[Option]) -> bool:
    """Whether a Movement Step is sure to go on after these options. It needs no trial, and so may miss it."""
    if any(option[0] not in ("pick", "go", "stay") for option in options):
        return False
    sent = {*state.picked, *(option[1] for option in options if option[0] == "pick")}
    return any(not (unit.spent or unit.halted or unit.id in sent) for unit in state.units_of(state.active))


def boats_lost_by(state: State, options: Sequence[Option]) -> int:
    """How many patrol boats run out of range because these options end the Movement Step."""
    if not any(unit.kind == "patrol_boat" for unit in state.group(state.away)):
        return 0
    if leaves_a_move_to_make(state, options):
        return 0
    trial = state.copy()
    for option in options:
        STEPS.apply(trial, option)
    return sum(
        event[0] == "lost" and (event[1], event[5]) == (state.active, "range") for event in trial.events
    )


def vp_for_levels(state: State, raised: Planet) -> int:
    """What it would score for its owner if a planet had these levels."""
    planet, seat = state.planets[raised.name], raised.owner
    assert seat is not None
    if (raised.industry, raised.tech) == (planet.industry, planet.tech):
        return 0
    trial = state.copy()
    trial.opening = None  # or the scores would be those from before the Economic Phase
    before = sum(vp_breakdown(trial, seat, secret=True).values())
    trial.planets[raised.name] = raised
    trial.change_civilization(seat, level=max(raised.tech, state.civilizations[seat].level))
    return sum(vp_breakdown(trial, seat, secret=True).values()) - before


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


def hits_to_destroy(state: State, number: UnitId) -> list[Option]:
    """The hits on a unit until it is gone, or none of the volley being placed is left to choose for."""
    hit: Option = ("hit", number)
    trial, hits = state.copy(), [hit]
    for _ in range(current(state).volleys[0].hits - 1):
        told = len(trial.events)
        STEPS.apply(trial, hit)
        placed = sum(event[0] in ("shield", "lost") for event in trial.events[told:])
        if placed > 1 or not (trial.decision and trial.decision.allows(hit)):
            break
        hits.append(hit)
    return hits
