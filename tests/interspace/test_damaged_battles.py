"""A snapshot of a battle is refused unless every unit in it is accounted for."""

import json

import pytest

from spacebase_core import GameError
from spacebase_core.interspace.snapshots import restore, snapshot
from tests.interspace.helpers import battle


@pytest.mark.parametrize(
    ("part", "damage", "complaint"),
    [
        ("shields", lambda counts: counts.pop(1), "no count of shields"),
        ("shields", lambda counts: counts.update({1: 10**9}), "too many shields"),
        ("zones", lambda zones: zones.pop(1), "in no zone"),
    ],
)
def test_a_damaged_battle_is_refused_with_the_cause(part, damage, complaint):
    game = battle(["cruiser"] * 3, ["cruiser"] * 3, dice=[])
    options = json.loads(game.dumps())["options"]
    assert restore(options, snapshot(game.state)).battle == game.state.battle
    damage(getattr(game.state.battle, part))
    with pytest.raises(GameError, match=complaint):
        restore(options, snapshot(game.state))
