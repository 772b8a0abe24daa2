"""Finished games replay to the same events, so a change shows if it touches the rules by accident."""

import json

import pytest

from spacebase_core import new_game
from tests.pinned_games.make import TABLES, path_of


def as_json(value):
    return json.loads(json.dumps(value))


@pytest.mark.parametrize("table", TABLES)
def test_a_finished_game_replays_to_the_same_events(table):
    deal, *moves, result = map(json.loads, path_of(table).read_text("utf-8").splitlines())
    game = new_game(deal["game"], **deal["options"])
    assert as_json(game.events) == deal["events"]
    for number, (seat, kind, option_count, option, events) in enumerate(moves):
        asked = game.decision
        assert (asked.seat, asked.kind, len(asked.options)) == (seat, kind, option_count), f"move {number}"
        assert as_json(game.apply(option)) == events, f"move {number}"
    assert game.over
    assert {"winners": game.winners, "scores": game.scores} == result


@pytest.mark.parametrize("name", ["spacebase", "interspace"])
def test_every_option_is_in_a_pinned_game(name):
    pinned = {option for game, options in TABLES.values() if game == name for option in options}
    # Positions of InterSpace are what its tests of rules start from.
    assert set(new_game(name).options) - pinned <= {"seed", *["position"] * (name == "interspace")}
