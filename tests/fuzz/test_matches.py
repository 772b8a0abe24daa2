"""Whatever is damaged in a match's memory, its game opens, and can be drawn, played on and undone."""

import json

import pytest

from spacebase_core.match import load_match
from tests.fuzz.browserless import draw_match
from tests.fuzz.damage import damage, seeded
from tests.match.playing import presses


@pytest.mark.parametrize("table", ["spacebase", "interspace"])
def test_a_damaged_match(table):
    *_, (whole, _) = presses(table, 5, 20, take_backs=True)
    random, text, faults = seeded(table), whole.dumps(), set()
    for _ in range(30):
        save = json.loads(text)
        damage(save["match"], random)
        match = load_match(json.dumps(save))
        assert match.game.moves() == whole.game.moves()
        faults.add(bool(match.fault))
        draw_match(match)
        match.run()
        while not match.undo_obstacle:
            match.undo()
        draw_match(load_match(match.dumps()))
    assert True in faults
