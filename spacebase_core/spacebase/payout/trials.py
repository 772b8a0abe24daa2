"""Trying out a payout on a copy, so that the rules themselves say what it brings."""

from ..state import STEPS, State
from ..vocabulary.options import Decision, Kinds, Option
from ..vocabulary.values import Dice

PAYING_KINDS: Kinds = ("take", "shift", "arrow", "any", "offer_double", "double")
"""The decisions about how a roll is paid."""


def after(state: State, *options: Option) -> State:
    """A copy on which the options have been played. Its events are all that they led to."""
    twin = state.copy()
    for option in options:
        STEPS.apply(twin, option)
    return twin


def this_payout(state: State) -> State:
    """A copy without the steps of later seats and phases, which could show what is to come."""
    twin, last = state.copy(), "settle" if state.payout else "take"
    del twin.pending[: max(index for index, step in enumerate(state.pending) if step[0] == last)]
    return twin


def payout_of(state: State, seat: int, dice: Dice) -> State:
    """A copy in which only the seat's payout is left, as if the roll under way showed these faces."""
    twin = state.copy()
    if twin.bonus_dice:
        twin.bonus_dice = dice
    else:
        twin.dice = dice
    twin.pending = [("take", seat)]
    STEPS.advance(twin)
    return twin


def open_choice(trial: State) -> Decision | None:
    """The next choice in the payout being tried. A bonus roll ends it, for its dice are not to be known."""
    decision = trial.decision
    if decision is None or decision.kind not in PAYING_KINDS:
        return None
    return None if any(event[0] == "bonus_roll" for event in trial.events) else decision
