"""How saves from earlier releases replay under today's rules."""

from ..table.decision import Option
from ..table.rules import Json
from .combat.retreat import LEFT
from .combat.sides import current
from .snapshots import snapshot
from .state import State

SOMETIMES_DROPPED: tuple[str, ...] = ()


def former_answer(state: State) -> Option | None:
    decision = state.decision
    assert decision is not None
    verbs = {option[0] for option in decision.options}
    match state.pending[-1][0]:
        case "engage":
            is_new = "join" in verbs and "attack" not in verbs
        case "apply_hits":
            is_new = decision.kind == "absorb" and not current(state).volleys[0].absorbed
        case step:
            is_new = step == "share_with_unarmed"
    return decision.options[0] if is_new else None


def is_same_position(replayed: State, restored: State) -> bool:
    return _as_formerly_kept(replayed) == _as_formerly_kept(restored)


def _as_formerly_kept(state: State) -> Json:
    """A snapshot without what earlier releases did not keep track of."""
    return snapshot(state) | {"used": [note for note in state.used if note.split()[0] != LEFT]}
