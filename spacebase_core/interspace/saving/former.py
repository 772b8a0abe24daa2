"""How saves from earlier releases replay under today's rules."""

from ...table.rules import Json
from ..advanced.decks.artifacts import UNLOADED
from ..combat.retreat import LEFT
from ..combat.sides import current
from ..model.holders import owner_of
from ..model.state import State
from ..vocabulary.options import Option
from .snapshots import snapshot

SOMETIMES_DROPPED = ("withdraw",)
"""A forced retreat could once go back to a hex just left, so it had a choice where there is now one way."""


def former_answer(state: State) -> Option | None:
    """Each question that has been added lists first what an earlier release did unasked."""
    decision = state.decision
    assert decision is not None
    verbs = {option[0] for option in decision.options}
    match state.pending[-1][0]:
        case "engage":
            is_new = "join" in verbs and "attack" not in verbs
        case "move":
            is_new = decision.kind == "move" and not any(
                _could_move_formerly(state, option) for option in decision.options[1:]
            )
        case "apply_hits":
            is_new = decision.kind == "absorb" and not current(state).volleys[0].absorbed
        case step:
            is_new = step == "share_with_unarmed"
    return decision.options[0] if is_new else None


def _could_move_formerly(state: State, option: Option) -> bool:
    """Nothing could be asked of a rival, and an artifact changed hands once a turn."""
    if option[0] == "hand_over" and state.handed.get(option[3]) == state.turn:
        return False
    return option[0] not in ("transfer", "hand_over") or owner_of(state, option[1]) == state.active


def is_same_position(replayed: State, restored: State) -> bool:
    return _as_formerly_kept(replayed) == _as_formerly_kept(restored)


def _as_formerly_kept(state: State) -> Json:
    """A snapshot without what earlier releases did not keep, or kept otherwise to no effect."""
    data = snapshot(state)
    data["used"] = [note for note in state.used if note.partition(" ")[0] not in (LEFT, UNLOADED)]
    for table in filter(None, (data, data["opening"])):
        for planet in table["planets"].values():
            del planet["yard_strains"]
        for civilization in table["civilizations"]:
            # Fewer losses once counted, but only the Warriors score by it.
            if civilization["objective"] != "warriors":
                civilization["tallies"].pop("warriors", None)
    return data
