"""No move is lost while storage fails, and none is called saved before it is."""

import asyncio
from random import Random

import pytest

from tests.storage.browser import game, open_page, settle

# isort: split
from spacebase_web.shell.storage.database import BLOCKED, LOST, SILENT
from spacebase_web.shell.storage.rescue import local_keys


@pytest.mark.parametrize("seed", range(60))
def test_through_any_run_of_faults_and_reloads_the_last_move_is_kept(database, seed):
    random, latest = Random(seed), {}

    async def visit():
        """Ends as a closed tab does: whatever is under way is dropped."""
        store = await open_page(database)
        for key, (_, text) in latest.items():
            assert await store.text_if_readable(key) == text or (
                database.fault and database.saves[key] == text
            )
        for _ in range(25):
            if random.random() < 0.3:
                database.fault = random.choice(["", "", LOST, SILENT, BLOCKED])
                database.room = random.choice([150, 10**9])
                store.connection_lost()
            key = random.choice("abc")
            latest[key] = game(key, latest[key][0].updated + 1 if key in latest else 1)
            store.put(*latest[key])
            for _ in range(random.randrange(8)):
                await asyncio.sleep(0)
                if store.is_all_stored:
                    assert database.saves == {key: text for key, (_, text) in latest.items()}
        store.rescue_unstored()

    for _ in range(3):
        asyncio.run(visit())
    database.fault, database.room = "", 10**9
    assert asyncio.run(open_page(database)).is_all_stored
    assert database.saves == {key: text for key, (_, text) in latest.items()}
    assert local_keys("spacebase rescue") == []


def test_a_move_that_storage_refused_outlives_a_tab_that_is_killed(database):
    async def play():
        store = await open_page(database)
        store.put(*game("a", 7))
        await settle()
        database.fault = LOST
        store.put(*game("a", 8))
        await settle()
        assert (store.problem, store.unstored_ids()) == (LOST, {"a"})

    asyncio.run(play())
    database.fault = ""
    asyncio.run(open_page(database))
    assert database.saves == {"a": game("a", 8)[1]}


def test_after_the_data_is_cleared_the_game_on_the_table_is_stored_again_and_no_other_is_listed(database):
    async def play():
        store = await open_page(database, playing="a")
        for key in "ab":
            store.put(*game(key))
        await settle()
        database.clear()
        store.connection_lost()
        await settle()
        return store

    store = asyncio.run(play())
    assert (database.saves, list(store.summaries), store.is_all_stored) == ({"a": game("a")[1]}, ["a"], True)


def test_moves_in_memory_never_overwrite_what_another_tab_has_played_since(database):
    async def play():
        first, second = await open_page(database), await open_page(database)
        database.room = 150
        first.put(*game("a", 2, size=200))
        await settle()
        second.put(*game("a", 3))
        await settle()
        database.room = 10**9
        first.connection_lost()
        await settle()

    asyncio.run(play())
    assert database.saves.pop("a") == game("a", 3)[1]
    assert list(database.saves.values()) == [game("a", 2, size=200)[1]]
