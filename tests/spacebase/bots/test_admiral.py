"""Admiral in positions where the right move is plain to a person."""

import pytest

from harness.card_tables import ship
from spacebase_core import bot
from spacebase_core.spacebase.admiral.judge import rate_in_steps, win_chances
from spacebase_core.spacebase.admiral.network import WEIGHTS_FILE
from spacebase_core.table.thinking import finished
from tests.spacebase.helpers import position


def choice(table):
    return bot("admiral").choose(table.game)


def at_the_buy(*seats, **table):
    """After a roll of 1 and 2, taken as 2 credits."""
    return position(*seats, rolls=[(1, 2)], **table).until(table.get("active", 0), "buy")


def test_the_weights_are_under_500_kb():
    assert WEIGHTS_FILE.stat().st_size < 500_000


def test_buys_the_colony_that_wins():
    table = at_the_buy({"vp": 38}, {"vp": 37, "credits": 7}, active=1, colonies=["frisch-outpost"])
    assert choice(table) == ("buy", "frisch-outpost", 1)


def test_ends_the_game_with_the_colony_that_a_rival_cannot_match():
    colonies = ["frisch-outpost", "koopmans-colony", "friedman-colony"]
    table = at_the_buy({"vp": 37, "credits": 42}, {"vp": 37, "credits": 42}, colonies=colonies)
    assert choice(table) == ("buy", "friedman-colony", 12)


def test_takes_the_colony_that_a_rival_needs():
    twins = [
        {
            "id": "cheap",
            "deck": "colony",
            "name": "Cheap",
            "cost": 9,
            "sector": 1,
            "station_reward": "5 vp once",
        },
        {
            "id": "dear",
            "deck": "colony",
            "name": "Dear",
            "cost": 30,
            "sector": 2,
            "station_reward": "6 vp once",
        },
    ]
    table = at_the_buy(
        {"vp": 36, "credits": 30}, {"vp": 38, "credits": 10}, colonies=["cheap", "dear"], cards=twins
    )
    assert choice(table) == ("buy", "cheap", 1)


def test_takes_the_credit_that_pays_for_the_winning_colony_over_a_vp():
    cards = [ship("medal", "1 vp", sector=3)]
    seat = {"vp": 37, "credits": 7, "stationed": {"3": "medal"}}
    table = position({"vp": 39}, seat, active=1, rolls=[(1, 2)], colonies=["frisch-outpost"], cards=cards)
    assert choice(table.roll()) == ("dice", 1, 2)


def test_uses_a_charged_win():
    table = position({"stationed": {"12": "armstrong"}, "charges": {"armstrong": 5}})
    assert choice(table) == ("use", "armstrong")


def test_swaps_a_rich_rare_sector_with_a_poor_common_one():
    seat = {
        "stationed": {"9": "cernan", "12": "shatalov"},
        "deployed": {"12": ["artyukhin", "hauck"]},
        "charges": {"cernan": 3},
    }
    assert choice(position(seat)) == ("use", "cernan")


def test_shifts_to_the_sector_that_wins():
    seat = {"vp": 32, "stationed": {"2": "ride", "12": "shatalov"}, "charges": {"ride": 1}}
    assert choice(position({"vp": 39}, seat, active=1, rolls=[(5, 6)]).roll()) == ("use", "ride")


def test_sets_the_die_that_wins_whatever_the_other_shows():
    seat = {"vp": 38, "stationed": {"1": "gagarin", "5": "leonov"}, "charges": {"gagarin": 1}}
    table = position({"vp": 39}, seat, active=1)
    assert choice(table) == ("use", "gagarin")
    assert choice(table.use("gagarin")) == ("set", 5)


def test_buys_the_ship_that_pays_more_often():
    cards = [
        ship(name, "4 credits", "2 credits", sector=sector, cost=4)
        for name, sector in (("rare", 11), ("often", 6))
    ]
    table = at_the_buy({"credits": 2}, shipyard=["rare", "often"], cards=cards)
    assert choice(table) == ("buy", "often", 6)


@pytest.mark.parametrize("players", [2, 4, 7])
def test_the_chances_add_up_and_favour_the_leader(players):
    scorers = {sector: ship(f"scorer{sector}", "2 vp", "1 vp", sector=sector) for sector in (5, 6)}
    leader = {"vp": 30, "income": 4, "deployed": {str(sector): [f"scorer{sector}"] for sector in scorers}}
    chances = win_chances(position({"vp": 5}, leader, players=players, cards=list(scorers.values())).game)
    assert sum(chances) == pytest.approx(1)
    assert chances[1] > 0.75


def test_every_option_is_rated_and_rating_changes_nothing():
    table = at_the_buy(
        {"credits": 12}, shipyard=["schmitt", "aldrin", "crippen"], colonies=["frisch-outpost"]
    )
    before = table.game.dumps()
    ratings = finished(rate_in_steps(table.game))
    assert sorted(rating.option for rating in ratings) == sorted(table.options)
    assert ratings[0].option == choice(table)
    assert table.game.dumps() == before


def test_absurd_home_made_amounts_are_still_judged():
    cards = [
        ship(f"mint{sector}", "99 credits + 99 vp", "99 vp + 99 income", sector=sector)
        for sector in range(1, 7)
    ]
    seat = {"credits": 900, "deployed": {str(sector): [f"mint{sector}"] for sector in range(1, 7)}}
    assert all(0 <= chance <= 1 for chance in win_chances(position(seat, cards=cards).game))
