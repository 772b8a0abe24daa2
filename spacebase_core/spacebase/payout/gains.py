"""Gaining resources and charges, and what reaching 40 VP sets off."""

from ..cards.model import WINNING_VP, Reward
from ..state import State
from ..vocabulary.values import Source


def gain(state: State, seat: int, source: Source, reward: Reward) -> None:
    """Gain from outside the sectors."""
    console = state.consoles[seat]
    console.credits += reward.credits
    console.income += reward.income
    console.tokens += reward.tokens
    state.events.append(("gain", seat, source, reward.credits, reward.income, reward.vp, reward.tokens))
    score(state, seat, reward.vp)


def score(state: State, seat: int, vp: int) -> None:
    state.consoles[seat].vp += vp
    if state.settings.edition == 2018:
        watch_for_the_end(state)


def watch_for_the_end(state: State) -> None:
    if state.ending:
        return
    for console in state.consoles:
        if console.vp >= WINNING_VP:
            state.ending = True
            state.events.append(("last_round", state.consoles.index(console)))
            return


def add_charge(state: State, seat: int, card_id: str) -> None:
    """Put a charge on a card, if there is room."""
    console = state.consoles[seat]
    if console.empty_squares(card_id):
        state.events.append(("charge", seat, card_id, console.change_charges(card_id, 1)))
