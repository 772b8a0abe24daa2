"""Abilities that the rules let a player pay for although they have nothing to act on."""

from typing import NamedTuple

from ..effects import EFFECTS, effect_of
from ..state import STEPS, State
from ..turn.abilities import use_if_chosen


class Lack(NamedTuple):
    reason: str
    is_total: bool  # no other part of the ability does anything either


def lacking(state: State, seat: int, card_id: str) -> Lack | None:
    """What a usable ability would find missing, up to its first question. Its answer may change the rest."""
    trial = state.copy()
    trial.pending, trial.events = [], []
    use_if_chosen(trial, ("use", card_id), seat, ask_again=("roll",))
    parts = trial.pending[:0:-1]  # all but that stand-in for the question
    idle = []
    for part in parts:
        trial.pending, trial.events = [part], []
        STEPS.advance(trial)
        if trial.decision:
            break
        if not trial.events and (effect := effect_of(part)) and (lack := EFFECTS[effect.kind].lack):
            idle.append(lack)
    if not idle:
        return None
    is_total = len(idle) == len(parts)
    return Lack(f"Does nothing: {idle[0]}" if is_total else f"Partly wasted: {idle[0]}", is_total)
