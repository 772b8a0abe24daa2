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
    faces = state.set_dice
    if len(faces) < 2:
        faces += throw(state, "roll")[len(faces) :]
    state.dice, state.set_dice = (faces[0], faces[1]), ()
    state.events.append(("roll", state.active, *state.dice))
