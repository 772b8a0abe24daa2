"""Other bots are measured against captain, so it must go on playing as it did in the pinned games."""

import json

import pytest

from tests.pinned_games.make import TABLES, path_of, played


@pytest.mark.parametrize(
    "table",
    ["interspace-basic", "interspace-standard", "interspace-secrecy", "interspace-advanced"],
)
def test_captain_makes_the_recorded_choices(table):
    deal, *moves, _ = map(json.loads, path_of(table).read_text("utf-8").splitlines())
    _, *again, _ = played(*TABLES[table], deal["options"]["seed"])
    assert [list(move[3]) for move in again] == [move[3] for move in moves]
