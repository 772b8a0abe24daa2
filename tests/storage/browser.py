"""A browser's storage in memory, which can fill up, break and be cleared, and the pages that use it."""

import asyncio
from types import SimpleNamespace

import tests.fuzz.browserless  # noqa: F401

# isort: split
from spacebase_web.shell.storage.database import FULL, SAVES, SUMMARIES, StorageError
from spacebase_web.shell.storage.rescue import Rescue
from spacebase_web.shell.storage.saved_games import SavedGames
from spacebase_web.shell.storage.summaries import Summary


class LocalStorage(dict):
    getItem, setItem, removeItem = dict.get, dict.__setitem__, dict.pop  # noqa: N815


class Database:
    """Like IndexedDB, it answers later, and applies writes in the order that they were asked for."""

    def __init__(self):
        self.tables = {SAVES: {}, SUMMARIES: {}}
        self.saves = self.tables[SAVES]
        self.fault = ""
        self.room = 10**9  # characters of saves

    async def connect(self):
        await asyncio.sleep(0)
        if self.fault:
            raise StorageError(self.fault)

    async def listing(self):
        await self.connect()
        return list(self.saves), list(self.tables[SUMMARIES].values())

    async def get(self, name, save_id):
        await self.connect()
        return self.tables[name].get(save_id)

    def write(self, save_id, summary, save):
        async def commit():
            await self.connect()
            if save is None:
                for table in self.tables.values():
                    table.pop(save_id, None)
            elif sum(map(len, (self.saves | {save_id: save}).values())) > self.room:
                raise StorageError(FULL)
            else:
                self.saves[save_id], self.tables[SUMMARIES][save_id] = save, summary

        return asyncio.ensure_future(commit())

    def clear(self):
        for table in self.tables.values():
            table.clear()


def page_globals():
    """What the rescued copies and the settings need of `js`."""
    return SimpleNamespace(localStorage=LocalStorage(), Object=SimpleNamespace(keys=list))


async def open_page(database, playing=""):
    store = SavedGames(database, Rescue("here/"), lambda: None, lambda: playing)
    await store.open()
    await settle()
    return store


async def settle():
    """Until all is done that waits for no timer."""
    for _ in range(300):
        await asyncio.sleep(0)


def game(save_id, moves=1, size=100):
    """The store never looks inside a save."""
    return Summary.blank(save_id)._replace(updated=moves), f"{{{save_id} after {moves}".ljust(size)
