"""Chance, keyed by turn and purpose, so that one roll never shifts the rolls for anything else."""

from ...table import chance
from .state import State

FACES = 6


def pick(state: State, purpose: str, choices: int) -> int:
    """An even choice of a number below `choices`."""
    count = state.draws.get(purpose, 0)
    state.draws[purpose] = count + 1
    return chance.draw(state.seed, f"{state.turn}/{purpose}/{count}") % choices


def roll(state: State, purpose: str) -> int:
    if state.next_dice:
        die, state.next_dice = state.next_dice[0], state.next_dice[1:]
        return die
    return pick(state, purpose, FACES) + 1


def roll_many(state: State, purpose: str, count: int) -> tuple[int, ...]:
    return tuple(roll(state, purpose) for _ in range(count))


def roll_among(state: State, purpose: str, choices: int) -> int:
    """An even choice, by one die if its faces share out evenly, low faces first."""
    if choices == 1:
        return 0
    if FACES % choices:
        return pick(state, purpose, choices)
    return (roll(state, purpose) - 1) * choices // FACES


def hits(die: int, rating: int) -> int:
    """A die at or under the combat rating scores its own number."""
    return die if die <= rating else 0
