"""A journal behaves as a list, and its text as JSON, wherever its pages happen to end."""

import json

import pytest

from spacebase_core.table.journal import PAGE_LENGTH, Journal, outline, write

LENGTHS = [0, 1, PAGE_LENGTH - 1, PAGE_LENGTH, PAGE_LENGTH + 1, 2 * PAGE_LENGTH, 3 * PAGE_LENGTH + 5]


@pytest.mark.parametrize("length", LENGTHS)
def test_a_journal_holds_what_a_list_would(length):
    entries, grown = [[number, "a\tb"] for number in range(length)], Journal()
    for entry in entries:
        grown.add(entry)
    outlined, pages = outline(write({"entries": grown}))
    unread = Journal.partly_read(json.loads(outlined)["entries"], pages, json.loads)
    for journal in (grown, Journal(entries), unread):
        assert (len(journal), json.loads(write(journal))) == (length, entries)
        assert [journal[index] for index in range(-length, length)] == entries * 2
        for place in range(length + 2):
            assert list(journal.since(place)) == entries[place:]
            shorter = journal.cut(place)
            shorter.add(["new"])
            assert json.loads(write(shorter)) == [*entries[:place], ["new"]]
        assert list(journal) == entries
