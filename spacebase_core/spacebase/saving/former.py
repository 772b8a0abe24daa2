"""How saves from earlier releases replay under today's rules."""

from ...table.rules import Json
from ..state import State
from ..turn.light_speed import reveal_finished
from ..vocabulary.options import Option
from .snapshots import snapshot

SOMETIMES_DROPPED = ("arrow", "any")
"""In 2022 a route could once be sent to a sector that the other die pays too."""


def former_answer(state: State) -> Option | None:
    """Today's rules ask nothing that an earlier release left unasked."""
    return None


def is_same_position(replayed: State, restored: State) -> bool:
    if replayed.drafts and not restored.drafts:
        # Light-speed purchases were once made in the open.
        replayed = replayed.copy()
        reveal_finished(replayed)
    return _without_routes(replayed) == _without_routes(restored)


def _without_routes(state: State) -> Json:
    """In 2022 a roll's routes once passed through sectors that they now leave out, often to no effect."""
    data = snapshot(state)
    if state.payout and state.settings.edition == 2022:
        data["payout"] |= {"chains": (), "fired": ()}
    return data
