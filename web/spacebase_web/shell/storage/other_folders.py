"""Games that this browser keeps for copies of the site in other folders of the same host."""

from contextlib import closing, suppress

import js
from pyodide.ffi import JsException

from ...kit.browser import site_address
from ..settings import KEY_PREFIX, stored_settings
from .backups import Backup, SavedGame, sound_settings
from .database import NAME_PREFIX, SAVES, Database, StorageError, patiently
from .ledgers import all_lines, sound_lines
from .logbook import Logbook
from .rescue import Rescue, local_keys
from .saved_games import SavedGames
from .summaries import Summary, parse_summary


async def folders_with_games(store: SavedGames) -> dict[str, int]:
    """By each other folder's address, how many of its games are not here."""
    counts = {}
    for address in await _addresses():
        with closing(Database(address)) as database, suppress(StorageError):
            if missing := await _missing(database, Rescue(address).games(), store):
                counts[address] = len(missing)
    return counts


async def read_folder(address: str, store: SavedGames) -> Backup:
    """Its settings and progress, and those of its games that are not here. The folder keeps them too."""
    rescued = Rescue(address).games()
    games = []
    with closing(Database(address)) as database:
        missing = await _missing(database, rescued, store)
        for summary in missing:
            spare = next((text for theirs, text in rescued if theirs == summary), None)
            if text := spare or await database.get(SAVES, summary.id):
                games.append((summary, text))
    settings, lost_settings = sound_settings(stored_settings(address))
    progress = sound_lines(all_lines(Logbook(address)))
    return Backup(settings, games, len(missing) - len(games), lost_settings, *progress)


async def _addresses() -> list[str]:
    """Firefox cannot list databases before version 126, so folders are also known by what else they keep."""
    addresses = {key.removeprefix(KEY_PREFIX) for key in local_keys(KEY_PREFIX)}
    names: list[str] = []
    with suppress(JsException, AttributeError, StorageError):
        names += [database.name for database in await patiently(js.indexedDB.databases(), ticks=2)]
    with suppress(JsException, AttributeError, StorageError):
        names += await patiently(js.caches.keys(), ticks=2)  # each is "spacebase ADDRESS VERSION"
    addresses |= {name.split(" ")[1] for name in names if name.startswith(NAME_PREFIX)}
    return sorted(addresses - {site_address()})


async def _missing(database: Database, rescued: list[SavedGame], store: SavedGames) -> list[Summary]:
    """A game that has been brought over is not missing, even once it has been played on here."""
    ids, texts = await database.listing()
    theirs = {save_id: Summary.blank(save_id) for save_id in ids}
    known = [*filter(None, map(parse_summary, texts)), *(summary for summary, _ in rescued)]
    theirs |= {summary.id: summary for summary in sorted(known, key=lambda summary: summary.updated)}
    ours = {(summary.updated, summary.turn, *summary.names) for summary in store.summaries.values()}
    return [
        summary
        for save_id, summary in theirs.items()
        if not (save_id in store.summaries and store.summaries[save_id].updated >= summary.updated)
        and not (summary.updated and (summary.updated, summary.turn, *summary.names) in ours)
    ]
