"""The save file's envelope: writing it, and reading it as far as any game can."""

import json

from . import checks
from .errors import GameError
from .history import History
from .rules import Json, Rules, S
from .seating import Seating
from .text_files import decode

FORMAT = "spacebase-save"
VERSION = 1
LARGEST_SAVE = 20_000_000
KEYS = ("format", "version", "game", "options", "seating", "base", "choices", "events", "state")


def write(rules: Rules[S], options: Json, state: S, history: History[S], seating: Seating | None) -> str:
    entries = history.entries()
    base = None
    if history.from_snapshot:
        skipped, earliest = history.earliest()
        base = {"choices": skipped, "state": rules.snapshot(earliest)}
    save = {
        "format": FORMAT,
        "version": VERSION,
        "game": rules.NAME,
        "options": options,
        "seating": seating.to_json() if seating else None,
        "base": base,
        "choices": [entry[:3] for entry in entries],
        "events": [history.opening, *(entry[3] for entry in entries)],
        "state": rules.snapshot(state),
    }
    return json.dumps(save, separators=(",", ":"), check_circular=False)


def read(source: str | bytes) -> Json:
    """The save's top level, with its format, version and keys checked."""
    if not isinstance(source, str | bytes):
        raise GameError(f"A save is text or bytes, not {checks.shown(source)}.")
    check_size(len(source))
    save = _parse((decode(source) if isinstance(source, bytes) else source).lstrip("\ufeff"))
    if not isinstance(save, dict) or save.get("format") != FORMAT:
        raise GameError(f"This is JSON, but not a saved game: it lacks the format mark '{FORMAT}'.")
    version = checks.whole(save.get("version"), "The save's format version", 1)
    if version > VERSION:
        raise GameError(
            f"This save has format version {version}, from a newer release; this one reads up to"
            f" version {VERSION}. Update, then open it again."
        )
    return checks.record(save, "The save", required=KEYS)


def check_size(size: int) -> None:
    if size > LARGEST_SAVE:
        raise GameError(f"The file is too large for a saved game: over {LARGEST_SAVE // 10**6} MB.")


def _parse(text: str) -> object:
    if not text.strip():
        raise GameError("The file is empty.")
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        if not text.lstrip().startswith("{"):
            raise GameError("This is not a saved game: the file is not JSON.") from None
        raise GameError(
            f"The save is cut short or damaged: its JSON breaks at line {error.lineno}, column {error.colno}."
        ) from None
    except (RecursionError, ValueError):
        raise GameError("This is not a saved game: it nests too deeply or holds a huge number.") from None
