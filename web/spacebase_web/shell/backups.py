"""One file with every game and setting. Saves go in as they are stored, so a damaged one is kept too."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from spacebase_core import GameError
from spacebase_core.table import checks
from spacebase_core.table.envelope import Envelope
from spacebase_core.table.save_format import SAVE

from .settings_values import DEFAULTS, is_usable
from .summaries import Summary, read_summary

BACKUP = Envelope("spacebase-backup", 1, ("settings", "games"), 300_000_000)


class Backup(NamedTuple):
    settings: dict[str, Any]
    games: list[tuple[Summary, str]]


def write_backup(settings: Mapping[str, Any], games: Iterable[tuple[Summary, str]]) -> str:
    entries = [{"summary": summary._asdict(), "save": text} for summary, text in games]
    return BACKUP.write({"settings": dict(settings), "games": entries})


def read_backup(source: str | bytes) -> Backup:
    """All of it, or an error: nothing is restored from a backup that is damaged."""
    found = BACKUP.opened(BACKUP.parse(source))
    games = []
    for number, entry in enumerate(checks.listed(found["games"], "The backup's games"), 1):
        try:
            game = checks.record(entry, "The entry", required=("summary", "save"))
            games.append((read_summary(game["summary"]), checks.text(game["save"], "The save", SAVE.largest)))
        except GameError as error:
            raise GameError(f"Game {number} of the backup is damaged. {error}") from None
    stored = checks.mapping(found["settings"], "The backup's settings")
    settings = {name: value for name, value in stored.items() if name in DEFAULTS}
    for name, value in settings.items():
        if not is_usable(name, value):
            raise GameError(f"The backup's setting '{name}' cannot be {checks.shown(value)}.")
    if settings.get("own_cards"):
        from spacebase_core.spacebase.cards.sheets import normalised

        settings["own_cards"] = normalised(settings["own_cards"])
    return Backup(settings, games)
