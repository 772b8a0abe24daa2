"""Captain over short games under the Advanced rules: always legal, and blind to secrets."""

from random import Random

import pytest

from harness.interspace_play import lively_choice
from spacebase_core import bot, new_game
from spacebase_core.interspace.advanced.cards import BREAKTHROUGHS, OBJECTIVES
from spacebase_core.interspace.settings import SWITCHES
from tests.interspace.bots.test_captain_games import play_out
from tests.interspace.helpers import crowded_position


@pytest.mark.parametrize("players", range(2, 9))
def test_captain_plays_a_mix_of_options(players):
    random = Random(players)
    options = {name: random.random() < 0.6 for name in SWITCHES}
    game = new_game("interspace", players=players, seed=players, turn_limit=4, **options)
    play_out(game, bot("captain").choose)


@pytest.mark.parametrize("seed", range(4))
def test_captain_copes_with_any_cards_and_with_choices_made_for_it(seed):
    random, captain, position = Random(seed), bot("captain"), crowded_position(seed, 2)
    for seat, card in zip(position["seats"], list(OBJECTIVES)[2 * seed :], strict=False):
        seat |= {"objective": card, "breakthroughs": random.sample(list(BREAKTHROUGHS), 8)}
    game = new_game("interspace", seed=seed, rules="advanced", turn_limit=2, position=position)
    play_out(
        game, lambda game: lively_choice(game, random) if random.random() < 0.2 else captain.choose(game)
    )


def test_captain_chooses_alike_whatever_the_secret_objectives_and_the_decks_hold():
    captain, guesses = bot("captain"), set()

    def choose(game):
        if game.move_count % 3 == 0:
            seat = game.decision.seat
            twin = game.redeal(seat, game.move_count)
            twin.state.next_cards = ("rebels", "berserker")
            guesses.add(twin.state.civilizations[1 - seat].objective)
            assert bot("captain", seed=3).choose(twin) == bot("captain", seed=3).choose(game)
        return captain.choose(game)

    play_out(new_game("interspace", seed=4, rules="advanced", turn_limit=6), choose)
    assert guesses == set(OBJECTIVES)
