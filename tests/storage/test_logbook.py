"""Progress merges without counting anything twice, and neither damage nor another tab costs the rest."""

import asyncio
import json
from itertools import permutations
from typing import NamedTuple
from unittest.mock import Mock

import pytest

from spacebase_core import GameError
from spacebase_core.progress.ledger import Ledger, Moment
from tests.storage.browser import open_page

# isort: split
from spacebase_web.shell.settings import Settings
from spacebase_web.shell.storage import ledgers, logbook
from spacebase_web.shell.storage.backups import read_backup, write_backup
from spacebase_web.shell.storage.logbook import UNSTORED, Logbook
from spacebase_web.shell.storage.restoring import restore


class Deed(NamedTuple):
    at: Moment
    tries: int = 1


DEEDS = Ledger("deeds", Deed)
KEY = "spacebase progress here/ deeds"


@pytest.fixture
def storage(database, monkeypatch):
    monkeypatch.setattr(ledgers, "LEDGERS", [DEEDS])
    return logbook.js.localStorage


def backup_of(**deeds):
    return write_backup({}, [], {"deeds": [DEEDS.line(key, deed) for key, deed in deeds.items()]})


def restored(database, backup):
    async def run():
        store = await open_page(database)
        return await restore(read_backup(backup), store, Settings(), Logbook("here/"), lambda *_: None)

    return asyncio.run(run())


def test_backups_give_the_same_progress_in_any_order_and_however_often(database, storage):
    phone, desk = backup_of(a=Deed(5), b=Deed(1)), backup_of(a=Deed(2, 3), c=Deed(9))
    for backups in set(permutations([phone, desk, phone])):
        storage.clear()
        assert all(restored(database, backup)[1] for backup in backups)
        assert Logbook("here/").entries(DEEDS) == {"a": Deed(2, 3), "b": Deed(1), "c": Deed(9)}
        assert len(storage[KEY].split("\n")) == 3


def test_what_one_tab_wrote_over_in_a_race_is_put_back_by_the_other(storage):
    one, other = Logbook("here/"), Logbook("here/")
    one.note(DEEDS, "a", Deed(1))
    storage.clear()  # the other tab had not heard of it yet
    other.note(DEEDS, "b", Deed(2))
    one.outdate()  # as the browser's `storage` event has it
    assert one.entries(DEEDS) == Logbook("here/").entries(DEEDS) == {"a": Deed(1), "b": Deed(2)}


def test_a_ledger_is_fetched_once_and_each_line_is_parsed_once(storage, monkeypatch):
    storage[KEY] = "\n".join(DEEDS.line(key, Deed(1)) for key in "abc")
    book, storage.getItem = Logbook("here/"), Mock(wraps=storage.getItem)
    assert [book.find(DEEDS, key) for key in "abz"] == [Deed(1), Deed(1), None]
    assert (len(book.entries(DEEDS)), storage.getItem.call_count) == (3, 1)
    book.note(DEEDS, "z", Deed(2))
    monkeypatch.setattr(DEEDS, "parse", Mock(wraps=DEEDS.parse))
    assert (len(book.entries(DEEDS)), DEEDS.parse.call_count) == (4, 1)


def test_a_line_that_cannot_be_read_is_kept_and_costs_no_other(storage):
    unreadable = ['["a",{"at":1,"from_a_later_release":true}]', '["b",{"at', "[" * 99]
    storage[KEY] = "\n".join([*unreadable, '["c",{"at":3}]'])
    Logbook("here/").note(DEEDS, "a", Deed(7))
    assert Logbook("here/").entries(DEEDS) == {"a": Deed(7), "c": Deed(3)}
    assert storage[KEY].split("\n")[:3] == unreadable


def test_a_restore_says_how_much_progress_was_damaged_and_takes_the_rest(database, storage):
    backup = json.loads(backup_of(a=Deed(1)))
    backup["progress"]["deeds"] += [7, '["b",{"at":-1}]']
    news, is_whole = restored(database, json.dumps(backup))
    assert ("Progress left out as damaged: 2 records." in news, is_whole) == (True, False)
    assert Logbook("here/").entries(DEEDS) == {"a": Deed(1)}
    for progress in (None, {"deeds": "text"}):
        assert read_backup(json.dumps(backup | {"progress": progress})).lost_progress == 1


def test_progress_that_storage_refuses_is_told_of_once_backed_up_and_stored_later(storage):
    def refuse(*_):
        raise logbook.JsException

    warnings = []
    book, storage.setItem = Logbook("here/", warnings.append), refuse
    book.note(DEEDS, "a", Deed(1))
    book.note(DEEDS, "b", Deed(2))
    assert (warnings, KEY in storage, len(ledgers.all_lines(book)["deeds"])) == ([UNSTORED], False, 2)
    del storage.setItem
    assert book.find(DEEDS, "b") == Logbook("here/").find(DEEDS, "b") == Deed(2)


def test_a_ledger_with_a_limit_keeps_the_greatest_entries(storage):
    few, book = Ledger("few", Deed, most=2), Logbook("here/")
    for at in (3, 1, 4, 2):
        book.note(few, f"at {at}", Deed(at))
    assert set(Logbook("here/").entries(few)) == {"at 3", "at 4"}


def test_an_entry_that_could_not_be_read_again_is_not_written(storage):
    with pytest.raises(GameError, match="'tries' must be a whole number"):
        Logbook("here/").note(DEEDS, "a", Deed(1, -1))
    assert KEY not in storage
