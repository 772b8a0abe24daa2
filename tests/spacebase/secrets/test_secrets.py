"""Two games that differ only in what a seat cannot know look the same to it."""

from random import Random

import pytest

from harness.card_tables import card_table, left_out, ship
from tests.spacebase.secrets.twins import check_light_speed, check_play, random_game


@pytest.mark.parametrize("players", range(2, 8))
def test_at_light_speed_nobody_learns_anothers_hand_or_purchases_until_all_have_bought(players):
    random = Random(players)
    for seat in (None, *range(players)):
        check_light_speed(random_game(random, players=players, light_speed=True), seat, random)


def test_views_options_events_redeals_bots_and_hints_depend_on_no_secret():
    kinds = set()
    for players in (2, 3, 6):
        random = Random(players)
        kinds.update(check_play(random_game(random, players=players, turn_limit=8), random, share=0.005))
    assert kinds >= {"roll", "take", "buy", "claim", "bonus_or_peek", "peek_buy"}


def test_a_first_ship_that_is_being_placed_tells_nothing_of_the_later_seats_ships():
    cards = card_table(*left_out("1"), *(ship(f"own-{number}", sector="9+") for number in range(12)))
    random = Random(1)
    game = random_game(random, players=3, light_speed=False, frontier=False, cards=cards, turn_limit=1)
    assert check_play(game, random, share=1)["first_ship"] >= 2
