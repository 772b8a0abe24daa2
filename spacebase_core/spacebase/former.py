"""How saves from earlier releases replay under today's rules."""

from ..table.decision import Option
from .snapshots import snapshot
from .state import State

SOMETIMES_DROPPED: tuple[str, ...] = ()


def former_answer(state: State) -> Option | None:
    return None


def is_same_position(replayed: State, restored: State) -> bool:
    return snapshot(replayed) == snapshot(restored)
