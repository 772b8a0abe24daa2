"""One file with every game, setting and ledger. Each goes in as it is stored, even if it is damaged."""

import json
import re
import zlib
from collections.abc import Generator, Iterable, Mapping, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from spacebase_core import GameError
from spacebase_core.match.memory import new_id
from spacebase_core.table import checks
from spacebase_core.table.files.envelope import Envelope, parse_json
from spacebase_core.table.journal import compact
from spacebase_core.table.thinking import finished

from ..settings_values import DEFAULTS, is_usable
from .ledgers import NO_LINES, Lines, sound_lines
from .summaries import Summary, read_summary

_MIGRATIONS = (lambda backup: {"progress": {}} | backup,)
BACKUP = Envelope("spacebase-backup", 2, ("settings", "progress", "games"), 300_000_000, _MIGRATIONS)
CLOSING = "]}"
_BEFORE_A_SAVE = re.compile(r'"save"\s*:\s*(?="\{)')

SavedGame = tuple[Summary, str]


class Backup(NamedTuple):
    settings: dict[str, Any]
    games: list[SavedGame]
    lost_games: int = 0  # entries that hold no save
    lost_settings: Sequence[str] = ()
    progress: Lines = NO_LINES
    lost_progress: int = 0  # lines


def write_backup(settings: Mapping[str, Any], games: Iterable[SavedGame], progress: Lines = NO_LINES) -> str:
    return opening(settings, progress) + ",".join(entry_of(*game) for game in games) + CLOSING


def opening(settings: Mapping[str, Any], progress: Lines) -> str:
    """What comes before the first game."""
    return BACKUP.write({"settings": dict(settings), "progress": dict(progress), "games": []}).removesuffix(
        CLOSING
    )


def entry_of(summary: Summary, text: str) -> str:
    return compact({"summary": summary._asdict(), "save": text, "checksum": _checksum(text)})


def read_backup(source: str | bytes) -> Backup:
    return finished(reading(BACKUP.text_of(source)))


def reading(text: str) -> Generator[int, None, Backup]:
    """Whatever is sound in it. Only a file that is no backup, or whose JSON is broken, is refused.

    Parsing it whole would freeze the page, so the saves are lifted out one by one. Yields how far it has got.
    """
    saves: dict[str, str] = {}
    outline, start, decoder = [], 0, json.JSONDecoder()
    try:
        while before := _BEFORE_A_SAVE.search(text, start):
            mark = f"lifted save {len(saves)}"
            outline.append(f'{text[start : before.end()]}"{mark}"')
            saves[mark], start = decoder.raw_decode(text, before.end())
            yield start
        parsed = parse_json("".join(outline) + text[start:], "The file")
    except (json.JSONDecodeError, GameError):
        parsed = parse_json(text, "The file")  # to be told the place in the file itself
    found = BACKUP.opened(parsed)
    entries = checks.listed(found["games"], "The backup's games")
    games = [
        (_summary_in(entry, saves.get(save, save)), saves.get(save, save))
        for entry in entries
        if isinstance(entry, dict) and isinstance(save := entry.get("save"), str)
    ]
    settings, lost_settings = sound_settings(checks.mapping(found["settings"], "The backup's settings"))
    return Backup(settings, games, len(entries) - len(games), lost_settings, *sound_lines(found["progress"]))


def sound_settings(stored: Mapping[str, Any]) -> tuple[dict[str, Any], list[str]]:
    """Those that this release can use, and the names of those that are damaged."""
    settings = {name: value for name, value in stored.items() if name in DEFAULTS and is_usable(name, value)}
    if settings.get("own_cards"):
        from spacebase_core.spacebase.cards.sheets import normalised

        with suppress(GameError):
            settings["own_cards"] = normalised(settings.pop("own_cards"))
    return settings, [name for name in DEFAULTS if name in stored and name not in settings]


def _summary_in(entry: Mapping[str, object], text: str) -> Summary:
    """A save without a sound summary is listed as not readable, and opening it writes a new one."""
    with suppress(GameError):
        summary = read_summary(entry.get("summary"))
        # A save that has changed since it was written must be checked whole when it is opened.
        return summary if entry.get("checksum") == _checksum(text) else summary._replace(release="")
    return Summary.blank(new_id())


def _checksum(text: str) -> int:
    return zlib.crc32(text.encode(errors="replace"))
