"""A redealt copy keeps what a seat knows, and tells nothing else."""

import pytest

from harness.card_tables import left_out, ship
from spacebase_core import loads
from tests.spacebase.helpers import deal, position
from tests.table.helpers import play, under_way

RELAY = "monitor-relay-7"


def peeking(seed):
    """The same open table whatever the seed, with seat 1 looking at two secret cards."""
    passive = {"credits": 13, "deployed": {7: [RELAY]}, "charges": {RELAY: 3}}
    table = position({}, passive, players=6, seed=seed, rolls=[(seed, seed)])
    return table.until(1, "before_roll").use(RELAY).choose("peek", 3)


@pytest.mark.parametrize("seat", [None, 0, 1, 2])
@pytest.mark.parametrize("moves", [0, 3, 150])
def test_a_redeal_keeps_the_seats_view_and_leaves_the_game_alone(seat, moves):
    game = under_way(moves, light_speed=True, miners=True)
    before = game.dumps()
    twin = game.redeal(seat, 99)
    assert twin.view(seat) == game.view(seat)
    assert play(twin).winners
    assert game.dumps() == before


def test_a_redeal_draws_the_decks_and_the_dice_afresh():
    game = under_way()
    twins = [game.redeal(0, seed) for seed in (1, 2)]
    assert len({each.state.decks[1] for each in (game, *twins)}) == 3
    rolls = [[event for event in play(twin, 60).events if event[0] == "roll"][:5] for twin in twins]
    assert rolls[0] != rolls[1]


@pytest.mark.parametrize("seat", [None, 0, 2])
@pytest.mark.parametrize("finished", [False, True])
def test_games_that_differ_only_in_secrets_give_the_same_redeal(seat, finished):
    one, other = peeking(1), peeking(2)
    assert one.game.view(1)["hand"] != other.game.view(1)["hand"]
    if finished:
        one.skip(), other.skip()
    twins = [table.game.redeal(seat, 9) for table in (one, other)]
    assert (twins[0].dumps(), twins[0].decision) == (twins[1].dumps(), twins[1].decision)


def test_a_seat_remembers_the_cards_it_put_under_a_deck():
    game = peeking(1).skip().game
    assert game.redeal(1, 9).state.decks[3][-2:] == game.state.decks[3][-2:]


def test_other_light_speed_hands_are_drawn_afresh():
    game = deal(light_speed=True).game
    twin = game.redeal(1, 9)
    assert twin.view(0)["hand"] != game.view(0)["hand"]
    assert {option[1] for option in twin.decision.options[1:]} == set(twin.view(0)["hand"])


def test_a_first_ship_that_is_being_placed_is_no_secret():
    cards = [*left_out("1"), *(ship(f"own-{n}", sector="11+" if n < 8 else 1) for n in range(16))]
    games = [deal(2, seed, cards).game for seed in range(8)]
    placing = [game for game in games if game.decision.kind == "first_ship"]
    assert placing
    for game in placing:
        assert {game.redeal(None, seed).decision for seed in range(8)} == {game.decision}


def test_a_redeal_has_no_past_and_can_be_saved():
    twin = play(under_way().redeal(0, 9), 5)
    assert (twin.move_count, loads(twin.dumps()).dumps()) == (5, twin.dumps())
