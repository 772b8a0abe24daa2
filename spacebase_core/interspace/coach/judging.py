"""Each seat's chance of winning, from how it stands. `training/interspace_judge.py` fits the weights."""

from collections.abc import Sequence
from math import exp

from ...table.game import Game
from ..model.state import State
from ..scenarios.goals import GREAT_POWERS
from ..vocabulary.events import Event
from .standing import standings
from .weights import WEIGHTS

STAGES = (0, 2, 5, 10)
"""Turns left. Each has weights of its own, and a position between two is judged by a blend."""


def win_chances(game: Game[State]) -> list[float]:
    """By seat, adding up to 1, from public facts only."""
    return chances_in(game.state if game.over else game.redeal(None, 0).state)


def chances_in(state: State, viewer: int | None = None) -> list[float]:
    """The state is one that has been redealt for the viewer."""
    seats = range(state.settings.players)
    if state.winners:
        return [(seat in state.winners) / len(state.winners) for seat in seats]
    weights = [weight for stage in zip(*WEIGHTS[style_of(state)].values(), strict=True) for weight in stage]
    marks = {
        seat: sum(weight * term for weight, term in zip(weights, row, strict=True))
        for seat, row in terms(state, viewer).items()
    }
    odds = [exp(marks[seat] - max(marks.values())) if seat in marks else 0.0 for seat in seats]
    return [each / sum(odds) for each in odds]


def is_milestone(events: Sequence[Event]) -> bool:
    """Whether a turn, or a seat's part in it, has just begun. The chances are charted at these."""
    return any(event[0] in ("turn", "active") for event in events)


def style_of(state: State) -> str:
    """Fleets decide one scenario, and growth the others."""
    return "war" if state.settings.scenario == GREAT_POWERS else "growth"


def terms(state: State, viewer: int | None = None) -> dict[int, list[float]]:
    """For each seat in play, what the weights multiply."""
    turns_left, found = standings(state, viewer)
    blend = _blend(turns_left)
    return {seat: [share * value for share in blend for value in row] for seat, row in found.items()}


def _blend(turns_left: float) -> Sequence[float]:
    turns = min(max(turns_left, STAGES[0]), STAGES[-1])
    later = next(index for index, stage in enumerate(STAGES) if index and turns <= stage)
    shares = [0.0 for _ in STAGES]
    shares[later] = (turns - STAGES[later - 1]) / (STAGES[later] - STAGES[later - 1])
    shares[later - 1] = 1 - shares[later]
    return shares
