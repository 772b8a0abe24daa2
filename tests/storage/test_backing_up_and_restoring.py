"""A backup says what it lacks. A restore replaces nothing, and counts only what storage has taken."""

import asyncio

from tests.storage.browser import game, open_page, settle

# isort: split
from spacebase_web.shell.settings import Settings
from spacebase_web.shell.settings_values import DEFAULTS
from spacebase_web.shell.storage import backing_up
from spacebase_web.shell.storage.backing_up import BackingUp
from spacebase_web.shell.storage.backups import BACKUP, Backup, read_backup
from spacebase_web.shell.storage.database import FULL, LOST
from spacebase_web.shell.storage.logbook import Logbook
from spacebase_web.shell.storage.restoring import restore

FIFTY = [game(f"g{number}", number + 1) for number in range(50)]


def unwatched(done, total):
    assert 0 <= done <= total


async def next_part(backup):
    pieces = []
    await backup.write_a_part(pieces.append, unwatched)
    return "".join(pieces)


async def restored(store, games, settings=None):
    return await restore(Backup(settings or {}, games), store, Settings(), Logbook("here/"), unwatched)


def test_a_restore_ends_only_when_every_game_is_stored(database):
    async def check():
        store = await open_page(database)
        assert await restored(store, FIFTY) == ("Restored your settings and 50 games.", True)
        assert database.saves == {summary.id: text for summary, text in FIFTY}
        news, _ = await restored(store, FIFTY)
        assert "0 games; 50 were here already" in news

    asyncio.run(check())


def test_a_restore_into_too_little_room_gives_true_counts_and_a_backup_then_holds_every_game(database):
    async def check():
        store, database.room = await open_page(database), 2_600
        news, is_whole = await restored(store, FIFTY)
        assert (len(database.saves), is_whole, store.problem, store.is_all_stored) == (26, False, FULL, False)
        assert "and 26 games. 24 games could not be stored" in news

        backup = BackingUp(store, DEFAULTS)
        assert sorted(read_backup(await next_part(backup)).games) == sorted(FIFTY)
        assert not backup.is_partial

        database.room = 10**9
        news, is_whole = await restored(store, FIFTY)
        assert "24 games; 26 were here already" in news
        assert (len(database.saves), is_whole, store.problem) == (50, True, "")

    asyncio.run(check())


def test_a_game_that_differs_from_the_one_here_is_added_beside_it(database):
    async def check():
        store = await open_page(database)
        store.put(*game("a", 9))
        for _ in range(2):
            await restored(store, [game("a", 3)])

    asyncio.run(check())
    assert database.saves.pop("a") == game("a", 9)[1]
    assert list(database.saves.values()) == [game("a", 3)[1]]


def test_a_restore_fills_in_settings_and_replaces_none(database):
    here = {"lessons_done": ["arrows"], "draft": "nine credits", "theme": "dark", "rivals": {"a": "cadet"}}
    theirs = {"lessons_done": ["income"], "draft": "blank", "theme": "light", "pace": "fast"}
    theirs["rivals"] = {"a": "captain", "b": "captain"}
    for name, value in here.items():
        Settings().set(name, value)

    async def check():
        return await restored(await open_page(database), [], DEFAULTS | theirs)

    assert "Settings that you have chosen here were kept" in asyncio.run(check())[0]
    filled_in = {
        "lessons_done": ["arrows", "income"],
        "pace": "fast",
        "rivals": {"a": "cadet", "b": "captain"},
    }
    assert Settings().all() == DEFAULTS | here | filled_in


def test_a_backup_made_while_storage_is_lost_says_that_it_is_partial(database):
    async def check():
        store = await open_page(database)
        await restored(store, FIFTY[:2])
        database.fault = LOST
        store.put(*game("a"))
        await settle()
        backup = BackingUp(store, DEFAULTS)
        assert read_backup(await next_part(backup)).games == [game("a")]
        assert "This backup is partial" in backup.news
        assert backup.file_name == "spacebase-partial-backup"

    asyncio.run(check())


def test_games_too_many_for_one_file_are_backed_up_in_parts_that_can_each_be_read(database, monkeypatch):
    monkeypatch.setattr(backing_up, "BACKUP", BACKUP._replace(largest=6_000))

    async def parts():
        store = await open_page(database)
        await restored(store, FIFTY)
        backup = BackingUp(store, DEFAULTS)
        texts = [await next_part(backup)]
        while backup.has_more:
            texts.append(await next_part(backup))
        assert backup.news == f"Backed up your settings and 50 games in {len(texts)} files."
        return texts

    texts = asyncio.run(parts())
    assert max(map(len, texts)) <= 6_000
    assert sorted(saved for text in texts for saved in read_backup(text).games) == sorted(FIFTY)
