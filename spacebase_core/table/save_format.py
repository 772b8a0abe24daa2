"""What a save holds."""

from .envelope import Envelope
from .history import History
from .rules import Json, Rules, S
from .seating import Seating

SAVE = Envelope(
    "spacebase-save", 1, ("game", "options", "seating", "base", "choices", "events", "state"), 20_000_000
)


def write(rules: Rules[S], options: Json, state: S, history: History[S], seating: Seating | None) -> str:
    entries = history.entries()
    base = None
    if history.from_snapshot:
        skipped, earliest = history.earliest()
        base = {"choices": skipped, "state": rules.snapshot(earliest)}
    return SAVE.write(
        {
            "game": rules.NAME,
            "options": options,
            "seating": seating.to_json() if seating else None,
            "base": base,
            "choices": [entry[:3] for entry in entries],
            "events": [history.opening, *(entry[3] for entry in entries)],
            "state": rules.snapshot(state),
        }
    )
