"""Snapshots that look whole, but that play could not go on from."""

import json

import pytest

from spacebase_core import GameError
from spacebase_core.interspace.saving.snapshots import restore, snapshot
from tests.interspace.helpers import EMPTY, HOME, battle, game_at, play, unit


def restored(game):
    return restore(json.loads(game.dumps())["options"], snapshot(game.state))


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
    assert restored(game).battle == game.state.battle
    damage(getattr(game.state.battle, part))
    with pytest.raises(GameError, match=complaint):
        restored(game)


@pytest.mark.parametrize("picked", [(1, 1), (1, 99), (1, 2), (1, 100001)])
def test_a_picked_group_must_be_one_seats_stack(picked):
    units = [unit(0, "scout", HOME), unit(0, "scout", EMPTY), unit(1, "scout", HOME)]
    game = game_at(step="movement", units=units)
    play(game, ("pick", 1))
    assert restored(game).picked == (1,)
    game.state.picked = picked
    with pytest.raises(GameError, match="picked group"):
        restored(game)


def test_a_repeated_step_is_refused_though_only_acting_on_it_would_fail():
    game = game_at(
        options={"breakthroughs": True},
        step="exploration",
        seats=[{"breakthroughs": ["multiplex_sensors"]}, {}],
        units=[unit(0, "scout", "0:2,0")],
    )
    assert restored(game).decision.kind == "redraw"
    game.state.pending.append(game.state.pending[-1])
    with pytest.raises(GameError, match="does not fit"):
        restored(game)
