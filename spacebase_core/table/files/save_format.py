"""What a save holds."""

import json
from collections.abc import Callable

from .. import journal
from ..history import History
from ..rules import Json, Rules, S
from ..seating import Seating
from .envelope import Envelope
from .migrations import SAVE_MIGRATIONS

SAVE = Envelope(
    "spacebase-save",
    len(SAVE_MIGRATIONS) + 1,
    ("game", "options", "seating", "base", "choices", "events", "state", "match"),
    40_000_000,
    SAVE_MIGRATIONS,
)
LARGEST_WRITTEN = 20_000_000
"""Less than is read, which leaves room for a report around it, and for the saves of the first release."""


def write(
    rules: Rules[S],
    options: Json,
    state: S,
    history: History[S],
    seating: Seating | None,
    match: Json | None = None,
    snapshot: Callable[[S], Json] | None = None,
) -> str:
    snapshot = snapshot or rules.snapshot
    skipped, earliest = history.checkpoints[0]
    text = SAVE.write(
        {
            "game": rules.NAME,
            "options": options,
            "seating": seating.to_json() if seating else None,
            "base": {"choices": skipped, "state": journal.Written(journal.write(snapshot(earliest)))}
            if history.from_snapshot
            else None,
            "choices": history.choices,
            "events": history.events,
            "state": snapshot(state),
            "match": match,
        }
    )
    if len(text) > LARGEST_WRITTEN:
        text = journal.compact(_shortened(json.loads(text), len(text) - LARGEST_WRITTEN, skipped))
    return text


def _shortened(save: Json, excess: int, skipped: int) -> Json:
    """Without enough of its past to fit. First go the events that replaying the choices brings back."""
    events = save["events"]
    if save["match"]:
        save["match"]["checkpoint"] = None  # it would open without replaying
    for move in (*range(skipped + 1, len(events)), *range(1, skipped + 1)):
        excess -= len(journal.compact(events[move])) - len("[]")
        events[move] = []
        if excess <= 0:
            return save
    match = save["match"] and save["match"] | {"undo_points": [], "unasked": []}
    return save | {"base": None, "choices": [], "events": [[]], "match": match}  # it opens from its snapshot
