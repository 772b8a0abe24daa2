"""Positions as dictionary keys, so that a search meets each only once."""

from collections.abc import Hashable

from ..console import Console
from ..state import Payout, State


def turn_key(state: State) -> Hashable:
    """All that can change within a turn, but for the consoles and the decks."""
    payout = state.payout and tuple([getattr(state.payout, part) for part in Payout.__slots__])
    # The tally only ends long loops, so it is not worth telling a first time from none.
    repeats = frozenset([entry for entry in state.tally.items() if entry[1] > 1])
    dice = state.dice, state.bonus_dice, state.set_dice, state.shift
    cards = *state.rows.values(), state.colonies, *state.hands.values(), state.market
    return tuple(state.pending), payout, repeats, dice, cards, state.ending


def console_key(console: Console) -> Hashable:
    amounts = console.credits, console.income, console.vp, console.tokens
    return amounts, frozenset(console.charges.items()), tuple(console.stationed), tuple(console.deployed)
