"""Adding the games, settings and progress of a backup to those here. Nothing here is replaced."""

from collections import defaultdict
from collections.abc import Callable, Sequence

from spacebase_core.match.memory import new_id
from spacebase_core.table.story import counted

from ..settings import Settings
from .backups import Backup, SavedGame
from .ledgers import take_in
from .logbook import Logbook
from .saved_games import SavedGames


async def restore(
    backup: Backup,
    store: SavedGames,
    settings: Settings,
    logbook: Logbook,
    on_progress: Callable[[int, int], object],
) -> tuple[str, bool]:
    """Ends once storage has answered. Returns what to tell the player, and whether all went well."""
    games = await _new_games(backup.games, store, on_progress)
    await store.add_all(games, lambda stored: on_progress(stored, len(games)))
    unstored = len(store.unstored_ids() & {summary.id for summary, _ in games})
    are_settings_stored, kept = settings.fill_in(backup.settings)
    is_progress_stored = take_in(logbook, backup.progress)

    news = f"Restored {'your settings and ' * are_settings_stored}{counted(len(games) - unstored, 'game')}"
    if known := len(backup.games) - len(games):
        news += f"; {known} {'was' if known == 1 else 'were'} here already"
    news += "."
    if backup.progress and is_progress_stored:
        news += " Its progress was joined to yours."
    if "own_cards" in kept:
        news += " Your own cards here were kept."
    if set(kept) - {"own_cards"}:
        news += " Settings that you have chosen here were kept."
    troubles = _troubles(backup, unstored, are_settings_stored=are_settings_stored)
    if not is_progress_stored:
        troubles.append("Its progress could not be stored, so keep the original.")
    return " ".join([news, *troubles]), not troubles


async def _new_games(
    games: Sequence[SavedGame], store: SavedGames, on_progress: Callable[[int, int], object]
) -> list[SavedGame]:
    """Those that are not here, each under an id that no other game has."""
    is_listed = await store.list_afresh()
    by_date = defaultdict(list)
    for summary in store.summaries.values():
        by_date[summary.updated].append(summary.id)
    new: dict[str, SavedGame] = {}
    for count, (summary, text) in enumerate(games):
        on_progress(count - len(new), len(games))
        # A twin that is only in memory counts as new, so that the player hears whether it is stored now.
        twins = [twin for twin in by_date[summary.updated] if await store.text_if_readable(twin) == text]
        if not twins:
            is_free = is_listed and summary.id not in store.summaries and summary.id not in new
            save_id = summary.id if is_free else new_id()
            new[save_id] = summary._replace(id=save_id), text
        elif set(twins) <= store.unstored_ids():
            new[twins[0]] = store.summaries[twins[0]], text
    return list(new.values())


def _troubles(backup: Backup, unstored: int, *, are_settings_stored: bool) -> list[str]:
    troubles = []
    if unstored:
        troubles.append(f"{counted(unstored, 'game')} could not be stored, so keep the original.")
    if not are_settings_stored:
        troubles.append("The settings could not be stored, and hold only until you close the page.")
    if backup.lost_games:
        troubles.append(f"Left out as damaged: {counted(backup.lost_games, 'game')}.")
    if backup.lost_progress:
        troubles.append(f"Progress left out as damaged: {counted(backup.lost_progress, 'record')}.")
    if backup.lost_settings:
        names = ", ".join(name.replace("_", " ") for name in backup.lost_settings)
        troubles.append(f"Settings left out as damaged: {names}.")
    return troubles
