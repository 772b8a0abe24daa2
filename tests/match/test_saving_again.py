"""A match saves only what has changed, and undoes without replaying. Both give what the plain way gives."""

import json
from statistics import mean

import pytest

from spacebase_core.match.match import QUICK_UNDOS
from spacebase_core.match.saving import Writer
from spacebase_core.table import codec
from tests.match.playing import TABLES, presses


@pytest.mark.parametrize("table", ["interspace", "secrecy"])
def test_each_save_of_a_match_holds_the_state_as_the_game_alone_writes_it(table):
    for number, (match, _) in enumerate(presses(table, 2, 40, take_backs=True)):
        if number % 7 == 6:
            match.undo()
        assert json.loads(match.dumps()) | {"match": None} == json.loads(match.game.dumps())


def test_preparing_to_save_changes_no_save():
    checkpoints = set()
    for number, (match, _) in enumerate(presses("secrecy", 2, 130, take_backs=True)):
        match.prepare_to_save()
        if number % 7 == 6:
            match.undo()
        text = match.dumps()
        assert text == Writer().write(match.game, match.memory)
        checkpoints.add((json.loads(text)["match"]["checkpoint"] or {}).get("move"))
    assert len(checkpoints) > 1


def test_a_save_writes_again_only_the_records_that_a_press_changed(monkeypatch):
    written = []
    monkeypatch.setattr(
        "spacebase_core.table.files.scribe.write", lambda it: written.append(it) or codec.write(it)
    )
    records = []
    for match, _ in presses("interspace", 2, 20):
        written.clear()
        match.dumps()
        records.append(sum(hasattr(it, "_fields") for it in written))
    assert 0 < mean(records[1:]) < records[0] / 4


@pytest.mark.parametrize("table", TABLES)
def test_undo_leads_to_the_game_that_replaying_does_however_far_it_goes(table):
    *_, (match, _) = presses(table, 3, QUICK_UNDOS + 4, take_backs=True)
    assert len(match.memory.undo_points) > QUICK_UNDOS
    while match.memory.undo_points:
        replayed = match.game.at(match.memory.undo_points[-1].move)
        match.undo()
        assert (match.game.dumps(), match.game.decision) == (replayed.dumps(), replayed.decision)
