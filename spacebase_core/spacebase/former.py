"""How saves from earlier releases replay under today's rules."""

from ..table.decision import Option
from .snapshots import snapshot
from .state import State

SOMETIMES_DROPPED = ("arrow", "any")
"""In 2022 a route could once be sent to a sector that the other die pays too."""


def former_answer(state: State) -> Option | None:
    return None


def is_same_position(replayed: State, restored: State) -> bool:
    return snapshot(replayed) == snapshot(restored)
