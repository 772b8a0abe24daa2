"""How near the end is, as a player needs to know it."""

from ..cards.model import WINNING_VP
from ..state import State


def is_last_round(state: State) -> bool:
    """Unless the lead is tied. The 2022 rules note 40 VP only as a turn ends: too late to warn of it."""
    at_limit = state.round == state.settings.turn_limit
    return state.ending or at_limit or any(console.vp >= WINNING_VP for console in state.consoles)


def is_surely_last_round(state: State) -> bool:
    return is_last_round(state) and not lead_is_tied(state)


def lead_is_tied(state: State) -> bool:
    """Whether the last round would be followed by another, if it ended as the scores stand."""
    scores = [console.vp for console in state.consoles]
    return scores.count(max(scores)) > 1 and not tie_would_stand(state)


def tie_would_stand(state: State) -> bool:
    """Whether this round is the last whatever the scores."""
    return state.round == state.settings.turn_limit or (state.overtime and state.settings.edition == 2022)
