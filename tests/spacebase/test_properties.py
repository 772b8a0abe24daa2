"""What holds at every decision of every game, under seeded random play."""

from random import Random

import pytest
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from harness.invented_cards import invented_set
from harness.spacebase_play import play_checked
from spacebase_core import loads, new_game

VARIANTS = {
    "2022": {},
    "2018": {"edition": 2018},
    "light-speed": {"light_speed": True},
    "miners": {"miners": True, "light_speed": True},
    "frontier": {"frontier": True, "edition": 2018},
}
seeds = st.integers(0, 2**32)
every_table_size = pytest.mark.parametrize("players", range(2, 8))


def seeded(examples):
    # A smaller seed is no simpler a game, so shrinking would only cost time.
    return settings(
        max_examples=examples,
        derandomize=True,
        deadline=None,
        database=None,
        phases=[Phase.generate],
        suppress_health_check=[HealthCheck.too_slow],
    )


@every_table_size
@pytest.mark.parametrize("variant", VARIANTS)
@seeded(3)
@given(seed=seeds)
def test_games_with_the_built_in_cards_keep_every_invariant_and_end(players, variant, seed):
    game = play_checked(new_game("spacebase", players, seed + players, **VARIANTS[variant]), Random(seed))
    assert game.events[-1][2] in ("vp", "ability")


@every_table_size
@seeded(8)
@given(seed=seeds)
def test_games_with_invented_cards_keep_every_invariant_and_end(players, seed):
    random = Random(f"{players}/{seed}")
    options = {name: random.random() < 0.5 for name in ("light_speed", "miners")}
    options |= {"edition": random.choice((2022, 2018)), "cards": invented_set(random)}
    assert play_checked(new_game("spacebase", players, seed, **options), random).winners


@every_table_size
@seeded(1)
@given(seed=seeds)
def test_a_game_reloaded_at_every_decision_of_its_opening_is_the_same_game(players, seed):
    random = Random(f"{players}/{seed}")
    game = new_game("spacebase", players, seed, light_speed=True, miners=True, cards=invented_set(random))
    reloaded = game.copy()
    while not game.over and game.move_count < 80:
        reloaded = loads(reloaded.dumps())
        option = random.choice(game.decision.options)
        assert (reloaded.earliest_move, reloaded.apply(option)) == (0, game.apply(option))
    assert reloaded.dumps() == game.dumps()
