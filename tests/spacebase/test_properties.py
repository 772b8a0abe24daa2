"""What holds at every decision of every game, under seeded random play."""

import json
from collections import Counter
from random import Random

import pytest
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from spacebase_core import loads, new_game
from spacebase_core.spacebase.cards.model import VACANT
from spacebase_core.spacebase.saving import snapshots
from spacebase_core.spacebase.saving.kinds import check_event
from spacebase_core.spacebase.turn import miners
from tests.spacebase.invented_cards import invented_set

VARIANTS = {
    "2022": {},
    "2018": {"edition": 2018},
    "light-speed": {"light_speed": True},
    "miners": {"miners": True, "light_speed": True},
    "frontier": {"frontier": True, "edition": 2018},
}
MOST_MOVES = 200_000
RESOURCES = ("credits", "income", "vp", "tokens")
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


def play_checked(game, random):
    """Play to the end. Saves are tried at the first decisions of each kind, and at others by chance."""
    cards, seen = all_cards(game.state), Counter()
    while not game.over:
        assert game.move_count < MOST_MOVES
        decision = game.decision
        assert 0 < len(decision.options) == len(set(decision.options))
        seen[decision.kind] += 1
        option = random.choice(decision.options)
        if seen[decision.kind] <= 2 or random.random() < 0.02:
            check_snapshot_and_apply(game, option)
        else:
            game.apply(option)
        check_consoles(game.state)
        if decision.kind == "roll" or game.over:
            assert all_cards(game.state) == cards
            check_dice(game.state)
    check_events(game)
    check_save(game)
    check_save(game.at(random.randrange(game.move_count)))
    return game


def all_cards(state):
    """Each card with how many there are: one, or one for each player."""
    piles = [*state.rows.values(), *state.decks.values(), *state.hands.values(), state.colonies]
    piles += [pile for console in state.consoles for pile in (console.stationed, *console.deployed)]
    found = Counter(card for pile in piles for card in pile if card is not VACANT)
    assert found.keys() == set(state.settings.cards.by_id.values())
    return found


def check_dice(state):
    dice = [*filter(None, state.market), *state.bag]
    dice += [die for console in state.consoles for die in console.dice]
    assert sorted(dice) == (sorted(miners.all_dice()) if state.settings.miners else [])


def check_consoles(state):
    for console in state.consoles:
        assert min(console.credits, console.income, console.vp, console.tokens) >= 0
        for card_id, charges in console.charges.items():
            card = state.settings.cards.by_id[card_id]
            stationed = card in console.stationed
            assert stationed or any(card in stack for stack in console.deployed)
            assert 0 < charges <= (card.station if stationed else card.deployed).room(state.settings.players)


def check_snapshot_and_apply(game, option):
    """A state restored from its snapshot alone asks the same, and goes on the same."""
    saved = json.loads(json.dumps(snapshots.snapshot(game.state)))
    restored = snapshots.restore(game.options, saved)
    assert restored.decision == game.decision
    seat = game.decision.seat
    rival = (seat + 1) % game.players
    assert game.redeal(rival, 1).view(rival) == game.view(rival)
    assert tuple(game.rules.apply(restored, option)) == game.apply(option)
    assert snapshots.snapshot(restored) == snapshots.snapshot(game.state)


def check_save(game):
    saved = game.dumps()
    loaded = loads(saved)
    assert (loaded.dumps(), loaded.decision, loaded.earliest_move) == (saved, game.decision, 0)


def check_events(game):
    totals = [Counter() for _ in range(game.players)]
    for event in set(game.events):
        assert check_event(game.state, event) == event
    for kind, seat, *values in game.events:
        if kind in ("paid", "gain"):
            totals[seat].update(dict(zip(RESOURCES, values[-4:], strict=True)))
        elif kind in ("colony", "income"):
            totals[seat]["vp" if kind == "colony" else "credits"] += values[-1]
        elif kind in ("buy", "buy_die", "lose"):
            totals[seat][{"buy": "credits", "buy_die": "tokens", "lose": "vp"}[kind]] -= values[-1]
    for total, console in zip(totals, game.view()["seats"], strict=True):
        assert [total[name] for name in RESOURCES] == [console.get(name, 0) for name in RESOURCES]
