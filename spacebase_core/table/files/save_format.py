"""What a save holds."""

import json

from ..history import History
from ..rules import Json, Rules, S
from ..seating import Seating
from .envelope import Envelope

SAVE = Envelope(
    "spacebase-save", 1, ("game", "options", "seating", "base", "choices", "events", "state"), 40_000_000
)
LARGEST_WRITTEN = 20_000_000
"""Less than is read, which leaves room for a report around it, and for the saves of the first release."""


def write(rules: Rules[S], options: Json, state: S, history: History[S], seating: Seating | None) -> str:
    entries = history.entries()
    skipped, base = 0, None
    if history.from_snapshot:
        skipped, earliest = history.earliest()
        base = {"choices": skipped, "state": rules.snapshot(earliest)}
    save: Json = {
        "game": rules.NAME,
        "options": options,
        "seating": seating.to_json() if seating else None,
        "base": base,
        "choices": [entry[:3] for entry in entries],
        "events": [history.opening, *(entry[3] for entry in entries)],
        "state": rules.snapshot(state),
    }
    text = SAVE.write(save)
    if len(text) > LARGEST_WRITTEN:
        text = SAVE.write(_shortened(save, len(text) - LARGEST_WRITTEN, skipped))
    return text


def _shortened(save: Json, excess: int, skipped: int) -> Json:
    """Without enough of its past to fit. First go the events that replaying the choices brings back."""
    events = list(save["events"])
    for move in (*range(skipped + 1, len(events)), *range(1, skipped + 1)):
        excess -= len(json.dumps(events[move], separators=(",", ":"))) - len("[]")
        events[move] = []
        if excess <= 0:
            return save | {"events": events}
    return save | {"base": None, "choices": [], "events": [[]]}  # it will open from its snapshot
