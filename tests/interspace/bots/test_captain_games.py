"""Captain over whole games: always legal, never stuck, and blind to what its seat cannot know."""

import os
import subprocess
import sys
from random import Random

import pytest

from harness.interspace_play import lively_choice
from spacebase_core import bot, new_game
from tests.interspace.helpers import crowded_position

MOST_DECISIONS = 20_000
VARIANTS = pytest.mark.parametrize(
    "options",
    [{"rules": "basic"}, {"rules": "standard"}, {"rules": "standard", "secrecy": True}],
    ids=["basic", "standard", "secrecy"],
)
PRINT_A_GAME = """
from spacebase_core import bot, new_game
for rules in ("basic", "standard", "advanced"):
    game = new_game("interspace", players=3, seed=5, rules=rules, turn_limit=7)
    bots = [bot("cadet"), bot("captain"), bot("admiral")]
    while not game.over:
        game.apply(bots[game.decision.seat].choose(game))
    print(game.events)
"""


def play_out(game, choose):
    for _ in range(MOST_DECISIONS):
        if game.over:
            return game
        game.apply(choose(game))
    pytest.fail("The game did not end.")


def crowded_game(seed, options):
    players = 2 + seed % 3
    position = crowded_position(seed, players)
    return new_game("interspace", players=players, seed=seed, turn_limit=3, position=position, **options)


@VARIANTS
@pytest.mark.parametrize("players", [2, 4])
def test_captains_play_to_fifty_points(options, players):
    game = new_game("interspace", players=players, seed=players, turn_limit=80, **options)
    assert max(play_out(game, bot("captain").choose).scores) >= 50


@VARIANTS
def test_a_new_captain_can_take_over_at_every_decision(options):
    game = new_game("interspace", players=2, seed=11, turn_limit=80, **options)
    assert max(play_out(game, lambda game: bot("captain").choose(game)).scores) >= 50


@VARIANTS
@pytest.mark.parametrize("seed", range(4))
def test_captain_copes_with_fleets_undo_and_choices_made_for_it(options, seed):
    random, captain = Random(seed), bot("captain")

    def choose(game):
        if game.move_count and random.random() < 0.05:
            game.undo()
        return lively_choice(game, random) if random.random() < 0.2 else captain.choose(game)

    play_out(crowded_game(seed, options), choose)


@VARIANTS
def test_captain_chooses_alike_whatever_its_seat_cannot_know(options):
    captain = bot("captain")

    def choose(game):
        if game.move_count % 3 == 0:
            twin = game.redeal(game.decision.seat, game.move_count)
            assert bot("captain", seed=3).choose(twin) == bot("captain", seed=3).choose(game)
        return captain.choose(game)

    play_out(new_game("interspace", players=2, seed=4, turn_limit=7, **options), choose)
    play_out(crowded_game(3, options), choose)


def test_choices_do_not_depend_on_the_order_of_sets():
    def events(hash_seed):
        environment = {**os.environ, "PYTHONHASHSEED": hash_seed}
        return subprocess.check_output([sys.executable, "-c", PRINT_A_GAME], env=environment)

    assert events("1") == events("2")
