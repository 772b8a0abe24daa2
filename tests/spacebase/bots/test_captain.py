"""Captain in positions where one choice is plainly right: the dice, buying and the end of the game."""

import pytest

from harness.card_tables import ship
from spacebase_core import bot
from tests.spacebase.helpers import PASS, position


def choice(table):
    return bot("captain").choose(table.game)


def at_the_buy(*seats, **layout):
    """After a roll of 1 and 1, which pays a starting console 2 credits."""
    return position(*seats, rolls=[[1, 1]], **layout).roll().take_dice()


@pytest.mark.parametrize(("roll", "way"), [([3, 4], "sum"), ([1, 2], "dice")])
def test_takes_the_way_that_pays_more(roll, way):
    assert choice(position(rolls=[roll]).roll())[0] == way


def test_prefers_income_early_and_vp_at_the_end():
    stationed = {"4": "kizim", "10": "gorbatko"}  # 1 VP, or 3 income
    assert choice(position({"stationed": stationed}, rolls=[[4, 6]]).roll())[0] == "sum"
    assert choice(position({"stationed": stationed}, {"vp": 40}, rolls=[[4, 6]]).roll())[0] == "dice"


def test_on_its_last_turn_takes_credits_only_if_they_reach_a_colony():
    def way(credits):
        seat = {"credits": credits, "stationed": {"3": "tamayo-mendez"}}  # 1 VP and 1 credit, or 3 credits
        return choice(position(seat, {"vp": 40}, rolls=[[3, 4]], colonies=["frisch-outpost"]).roll())[0]

    assert (way(6), way(2)) == ("sum", "dice")


def test_counts_a_hard_way_only_on_doubles():
    cards = [ship("gamble", "hard way: 9 vp", sector=8)]
    seat = {"stationed": {"8": "gamble"}}
    assert choice(position(seat, cards=cards, rolls=[[4, 4]]).roll())[0] == "sum"
    assert choice(position(seat, cards=cards, rolls=[[3, 5]]).roll())[0] == "dice"


def test_follows_an_arrow_to_the_richer_side():
    table = position({"stationed": {"9": "parker", "10": "beregovoy"}}, rolls=[[4, 5]]).roll()
    assert choice(table)[0] == "sum"
    assert choice(table.take_sum()) == ("follow", "station", 10)


def test_picks_the_richest_of_any_sectors():
    seat = {"stationed": {"9": "picker", "3": "feoktistov"}}
    table = position(seat, cards=[ship("picker", "any 1 of 1-6")], rolls=[[4, 5]]).roll().take_sum()
    assert choice(table) == ("follow", "station", 3)


def test_buys_a_ship_early_and_a_colony_at_the_end():
    market = {"shipyard": ["leonov"], "colonies": ["tinbergen-outpost"]}
    assert choice(at_the_buy({"credits": 12}, **market))[1] == "leonov"
    assert choice(at_the_buy({"credits": 12}, {"vp": 40}, **market))[1] == "tinbergen-outpost"


def test_buys_the_colony_that_wins():
    table = at_the_buy({"credits": 12, "vp": 37}, shipyard=["leonov"], colonies=["frisch-outpost"])
    assert choice(table)[1] == "frisch-outpost"


def test_saves_for_a_great_ship_instead_of_wasting_credits_on_a_poor_one():
    assert choice(at_the_buy({"credits": 11}, shipyard=["gurragchaa", "leonov"])) == PASS


def test_spends_credits_that_income_will_give_back():
    table = at_the_buy({"credits": 9, "income": 11}, shipyard=["gurragchaa", "leonov"])
    assert choice(table)[1] == "gurragchaa"


def test_puts_a_variable_ship_where_it_is_rolled_most():
    table = at_the_buy({"credits": 2}, cards=[ship("rover", "9 vp", sector="9+")], shipyard=["rover"])
    assert choice(table) == ("buy", "rover", 9)


def test_buys_the_richer_of_two_dice_at_one_price():
    table = at_the_buy({"tokens": 2}, miners=True, market=["red-1-vp", "red-4-vp"])
    assert choice(table) == ("buy_die", 1)
