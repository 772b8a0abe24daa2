"""Throwing the two dice."""

from ...table import chance
from ..state import State
from ..vocabulary.values import Dice

FACES = range(1, 7)


def throw(state: State, purpose: str) -> Dice:
    if state.rolls:
        dice, state.rolls = state.rolls[0], state.rolls[1:]
        return dice
    return chance.two_dice(state.seed, f"{state.turn}/{purpose}")


def roll(state: State) -> None:
    """The turn's roll. A die that was set keeps its face."""
    if state.set_dice:
        faces, state.set_dice = state.set_dice, ()
        first, second = faces if len(faces) == 2 else (faces[0], throw(state, "roll")[1])
    else:
        first, second = throw(state, "roll")
    state.dice = first, second
    state.events.append(("roll", state.active, first, second))
