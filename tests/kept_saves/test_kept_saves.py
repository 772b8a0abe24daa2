"""Saves from every released format open and play on. If one fails, mend the loader, never the file."""

import json

import pytest

from spacebase_core import loads
from spacebase_core.match import load_match
from spacebase_core.table.files.save_format import SAVE
from tests.fuzz.outcomes import check_plays_on
from tests.kept_saves.make import TABLES, path_of
from tests.table.helpers import play


@pytest.mark.parametrize("version", range(1, SAVE.version + 1))
@pytest.mark.parametrize("table", TABLES)
@pytest.mark.parametrize("rules_have_changed", [False, True])
def test_a_kept_save_opens_where_it_was_left_and_plays_on(table, version, rules_have_changed):
    name, _, turn, kind = TABLES[table]
    save = json.loads(path_of(table, version).read_bytes())
    if rules_have_changed:
        save["choices"][0][2] = ["gone"]
    game = loads(json.dumps(save))
    assert (game.name, game.decision.kind, game.seating.names) == (name, kind, ("Zoë", "Vega"))
    assert (game.turn, game.move_count) == (save["state"]["turn"], len(save["choices"]))
    check_plays_on(game)
    assert play(game, 300).turn > turn


@pytest.mark.parametrize("version", range(2, SAVE.version + 1))
@pytest.mark.parametrize("table", TABLES)
def test_a_kept_match_has_all_that_it_remembered(table, version):
    kept = path_of(table, version).read_bytes()
    match, remembered = load_match(kept), json.loads(kept)["match"]
    assert (match.id, match.fault) == (remembered["id"], None)
    assert [point.move for point in match.memory.undo_points] == [at[0] for at in remembered["undo_points"]]
    assert [mark.move for mark in match.memory.unasked] == [at[0] for at in remembered["unasked"]]
    assert match.memory.orders_of(0) == {name: tuple(order) for _, name, order in remembered["orders"]}
