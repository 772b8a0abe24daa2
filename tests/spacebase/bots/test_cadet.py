"""Cadet's mistakes are a beginner's: the same tempting wrong move, some of the time."""

from spacebase_core import bot
from tests.spacebase.helpers import PASS, position


def choices(table):
    return {bot("cadet", seed).choose(table.game) for seed in range(40)}


def test_is_sometimes_dazzled_by_a_big_number_on_a_rare_sector():
    table = position({"credits": 5}, rolls=[(1, 2)], shipyard=["weitz", "duke", "crippen"]).until(0, "buy")
    assert choices(table) == {("buy", "duke", 4), ("buy", "weitz", 12)}


def test_sometimes_forgets_a_charge_on_another_players_turn():
    rival = {"deployed": {"8": ["aksyonov"], "7": ["aldrin"]}, "charges": {"aksyonov": 1}}
    table = position({}, rival, rolls=[(3, 4)]).until(1, "take").take_sum()
    assert choices(table) == {("use", "aksyonov"), PASS}


def test_never_misses_the_colony_that_wins():
    seat = {"vp": 37, "credits": 12}
    table = position({}, seat, active=1, rolls=[(1, 2)], shipyard=["carpenter"], colonies=["frisch-outpost"])
    assert choices(table.until(1, "buy")) == {("buy", "frisch-outpost", 1)}
