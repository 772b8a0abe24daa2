"""A hint can be played, says only what is so, and owes nothing to a secret."""

import re
from random import Random
from typing import get_args

import pytest

from spacebase_core import GameError, bot, new_game
from spacebase_core.interspace.bots.admiral.reasons import Purpose
from spacebase_core.interspace.coach import dangers, hint, hint_in_steps, plan, trials, win_chances, wording
from spacebase_core.interspace.words.speaker import planet_name
from spacebase_core.table.thinking import finished
from tests.interspace.helpers import ASTEROIDS, COLONY, HOME, crowded_position, game_at, ids, unit

TABLES = [
    {"rules": "basic", "turn_limit": 5},
    {"rules": "standard", "turn_limit": 7},
    {"rules": "advanced", "secrecy": True, "turn_limit": 3, "position": crowded_position(4, 2)},
    {"rules": "advanced", "secrecy": True, "scenario": "great_powers", "turn_limit": 4},
]


def assert_is_true(game, part):
    """The planets that its reasons name, and the voyage that it draws."""
    owners = {planet_name(name): planet.owner for name, planet in game.state.planets.items()}
    seat = game.decision.seat
    for verb, name in re.findall(r"(settle|guard|invade|invasion of|bombard) ([A-Z]\w+)", part.reason):
        expected = {"settle": [None], "guard": [seat]}.get(verb)
        assert owners[name] in expected if expected else owners[name] not in (None, seat)
    if part.options[-1][0] == "go":
        assert part.trail[-1] == part.options[-1][1]


@pytest.mark.parametrize("options", TABLES)
def test_a_game_can_be_played_by_accepting_every_hint(options):
    game, captain = new_game("interspace", 2, 5, **options), bot("captain")
    while decision := game.decision:
        if decision.seat:
            game.apply(captain.choose(game))
            continue
        found, start, step = plan(game), game.move_count, trials.step_of(game.state)
        assert found.path
        assert found.title
        assert found.reason.endswith(".")
        for part in found.parts:
            assert_is_true(game, part)
        for option in found.path:
            assert game.decision.seat == 0
            assert decision.kind == "economy" or not game.revealed_since(start)
            game.apply(option)
        if found.is_whole and decision.kind in trials.WHOLE_STEPS and game.decision:
            assert trials.step_of(game.state) != step or game.decision.kind not in trials.WHOLE_STEPS


def with_other_secrets(game, random):
    """Other dice to come, other ships and stocks where the seat cannot look, and other rivals' plans."""
    return game.redeal(game.decision.seat, random.randrange(1, 10**6))


def test_no_secret_changes_a_hint_a_warning_or_the_chances():
    options = {"rules": "advanced", "secrecy": True, "turn_limit": 3, "position": crowded_position(7, 3)}
    game, captain, random, differed = new_game("interspace", 3, 2, **options), bot("captain"), Random(0), 0
    while decision := game.decision:
        if decision.seat == 1 and game.move_count % 4 == 0:
            twin = with_other_secrets(game, random)
            differed += twin.state.units != game.state.units
            assert (hint(twin), dangers(twin)) == (hint(game), dangers(game))
            assert win_chances(twin) == win_chances(game)
        game.apply(captain.choose(game))
    assert differed >= 3


def test_every_purpose_of_admirals_has_words():
    assert set(wording.AIMS) == set(get_args(Purpose))


def test_a_press_stops_after_mining_that_may_wreck_a_transport():
    lone, pair = (game_at(units=[unit(0, "transport", ASTEROIDS, count)]) for count in (1, 2))
    parts = [[("mine", ASTEROIDS, 1)], [("buy", "Home 1", "scout")]]
    # One transport adds 1 to the die, so a 1 makes the total of 2 that wrecks it. Two are safe.
    assert finished(trials.one_press(lone.state, parts, ends_the_step=True)) == (tuple(parts[0]), False)
    assert finished(trials.one_press(pair.state, parts, ends_the_step=True)) == (
        (*parts[0], *parts[1], ("done",)),
        True,
    )


def test_a_press_stops_at_a_pulsar_and_leaves_out_a_part_that_cannot_be_played():
    game = game_at(step="movement", hexes={"0:0,1": "pulsar"}, units=[unit(0, "scout", HOME, 3)])
    far, burning, safe = ([("pick", n), ("go", goal)] for n, goal in enumerate(("1:0,0", "0:0,1", COLONY), 1))
    assert finished(trials.one_press(game.state, [far, burning, safe], ends_the_step=True)) == (
        tuple(burning),
        False,
    )


def test_a_colony_ship_is_sent_to_the_free_planet_beside_it():
    game = game_at(step="movement", hexes={"0:0,1": "Xann"}, units=[unit(0, "colony_ship", HOME)])
    (advice,) = hint(game)
    assert advice.path[:2] == (("pick", *ids(game, 0)), ("go", "0:0,1"))
    assert (advice.title, advice.reason) == ("Send a colony ship to Xann", "To settle Xann.")
    better, played = finished(hint_in_steps(game, played=[("done",), ("done",)]))
    assert (better, played.path) == (advice, (("done",),))
    assert 0 < played.chance < better.chance < 1


def test_a_finished_game_has_no_hint():
    game = game_at(options={"turn_limit": 1}, step="contact", units=[])
    with pytest.raises(GameError, match="over"):
        hint(game)
