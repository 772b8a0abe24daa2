"""Abilities that the rules let a player pay for although they have nothing to act on."""

from typing import NamedTuple

from ..abilities.using import use_if_chosen
from ..state import STEPS, State

_REASONS = {
    "buy": "no card to buy",
    "buy_into": "no ship to buy",
    "claim": "no ship to claim",
    "place_charge": "no other card has room for a charge",
    "move_charge": "no charge can be moved",
    "exchange": "no ship to trade places with",
    "attack": "no rival has VP to lose",
    "peek": "the decks are empty",
    "bonus_roll": "no more bonus rolls this turn",
}


class Lack(NamedTuple):
    reason: str
    is_total: bool  # no other part of the ability does anything either


def lacking(state: State, seat: int, card_id: str) -> Lack | None:
    """What a usable ability would find missing, up to its first question. Its answer may change the rest."""
    trial = state.copy()
    trial.pending, trial.events = [], []
    use_if_chosen(
        trial, ("use", card_id), seat, ask_again=("roll",)
    )  # which step comes after is not looked at
    parts = trial.pending[:0:-1]
    idle = []
    for part in parts:
        trial.pending, trial.events = [part], []
        STEPS.advance(trial)
        if trial.decision:
            break
        if part[0] in _REASONS and not trial.events:
            idle.append(_REASONS[part[0]])
    if not idle:
        return None
    is_total = len(idle) == len(parts)
    return Lack(f"Does nothing: {idle[0]}" if is_total else f"Partly wasted: {idle[0]}", is_total)
