"""Starting a game from a position."""

import json
import re

import pytest

from spacebase_core import GameError, loads, new_game
from tests.spacebase.helpers import Table

EXAMPLE = {
    "active": 0,
    "first": 0,
    "rolls": [[5, 6]],
    "shipyard": ["hartsfield"],
    "colonies": [],
    "seats": [
        {
            "credits": 3,
            "income": 0,
            "vp": 0,
            "stationed": {"2": "ride"},
            "deployed": {"5": ["atkov", "truly"]},
            "charges": {"ride": 1},
        },
        {},
    ],
}


def start(layout, players=2, **options):
    return Table(new_game("spacebase", players=players, seed=3, position=layout, **options))


def seat_0(**console):
    return {"seats": [console, {}]}


def test_a_position_is_laid_out_as_written():
    table = start(EXAMPLE)
    console = table.seat()
    assert (console.credits, console.deployed, console.charges) == (3, {"5": ["atkov", "truly"]}, {"ride": 1})
    assert (console.stationed["2"], console.stationed["5"]) == ("ride", "atkov")
    assert table.roll().take_dice().options == [("pass",), ("buy", "hartsfield", 9)]


@pytest.mark.parametrize("players", [2, 7])
def test_every_key_may_be_left_out(players):
    table = start({}, players)
    assert (table.asked, len(table.view["shipyard"]), len(table.view["colonies"])) == ((0, "roll"), 18, 12)
    for seat in range(players):
        console = table.seat(seat)
        assert (table.has(seat), console.deployed, console.stationed["7"]) == ({}, {}, "scobee")


def test_cards_on_a_console_are_in_neither_the_decks_nor_the_shipyard():
    view = start(seat_0(stationed={"1": "walker", "2": "hicks-base"}, deployed={"1": ["young"]})).view
    assert (view["decks"]["3"], len(view["colonies"])) == (36 - 6 - 2, 11)
    assert not {"walker", "young"} & set(view["shipyard"])


def test_a_starting_ship_may_be_named_any_number_of_times():
    table = start({"rolls": [[1, 2]], "active": 1, **seat_0(deployed={"1": ["spring"] * 3})})
    assert table.finish_turns().has() == {"credits": 15}


def test_the_given_rolls_come_first_and_the_seed_gives_the_rest():
    fixed = start({"rolls": [[6, 6], [1, 1]]}).finish_turns(4).events("roll")
    free = start({}).finish_turns(4).events("roll")
    assert fixed == [(0, 6, 6), (1, 1, 1), *free[2:]]


def test_setting_both_dice_uses_up_no_roll():
    table = start({"rolls": [[2, 3]], **seat_0(stationed={"1": "gagarin"}, charges={"gagarin": 2})})
    table.use("gagarin").choose("set", 6).use("gagarin").choose("set", 6)
    assert table.finish_turns(2).events("roll") == [(0, 6, 6), (1, 2, 3)]


@pytest.mark.parametrize("options", [{}, {"miners": True}])
def test_a_view_has_the_keys_of_a_position_and_serves_as_one(options):
    played = Table(new_game("spacebase", players=6, seed=5, **options)).finish_turns(4)
    assert set(EXAMPLE) - set(played.view) == {"rolls"}
    resumed = start(played.view, 6, **options).view
    for key in ("turn", "active", "first", "shipyard", "colonies", "seats", "decks"):
        assert resumed[key] == played.view[key]


@pytest.mark.parametrize("key", ["rows", "decks", "dice", "hand", "decision", "winners"])
def test_a_key_that_is_passed_over_is_not_kept_so_the_save_opens_whatever_it_held(key):
    game = start({"active": 1, key: json.loads("[" * 30 + "]" * 30)}).game
    assert loads(game.dumps()).options["position"] == {"active": 1}


def test_a_position_too_long_for_a_save_is_refused():
    with pytest.raises(GameError, match="longer than 2,000,000 characters"):
        start({"rolls": [[1, 2]] * 250_000})


def test_changing_the_position_afterwards_does_not_change_the_game():
    layout = seat_0(credits=3)
    game = start(layout).game
    layout["seats"][0]["credits"] = 9
    assert game.options["position"] == seat_0(credits=3)


@pytest.mark.parametrize(
    ("layout", "cause"),
    [
        ([], "must be an object"),
        ({"activ": 1}, "unknown key 'activ'"),
        ({"active": 2}, "'active' must be a whole number from 0 to 1"),
        ({"rolls": [[0, 3]]}, "from 1 to 6, not 0"),
        ({"rolls": [5, 6]}, "must be a list"),
        ({"rolls": {1, 2}}, "only text, numbers, lists and objects"),
        ({"seats": [{}]}, "must have 2 entries, not 1"),
        ({"shipyard": ["enterprise"]}, "unknown card 'enterprise'"),
        ({"shipyard": ["hicks-base"]}, "'hicks-base', which does not belong there"),
        ({"colonies": ["ride"]}, "'ride', which does not belong there"),
        ({"shipyard": ["ride", "ride"]}, "'ride' appears 2 times"),
        ({"shipyard": ["ride"], **seat_0(stationed={"2": "ride"})}, "'ride' appears 2 times"),
        ({"seats": [{"stationed": {"1": "tuan"}}] * 2}, "'tuan' appears 2 times"),
        ({"market": []}, "needs miners=True"),
        (seat_0(credits=-1), "Seat 0's credits must be a whole number"),
        (seat_0(vp=True), "Seat 0's vp must be a whole number"),
        (seat_0(tokens=1), "unknown key 'tokens'"),
        (seat_0(stationed={"13": "ride"}), "not '13'"),
        (seat_0(deployed={"1": "ride"}), "must be a list"),
        (seat_0(deployed={"1": ["hicks-base"]}), "a colony is never deployed"),
        (seat_0(charges={"ride": 1}), "'ride', which is not on that console"),
        (seat_0(charges={"atkov": 1}), "has squares for 0"),
        (seat_0(stationed={"2": "ride"}, charges={"ride": 2}), "has squares for 1"),
    ],
)
def test_a_bad_position_is_refused_with_its_cause(layout, cause):
    with pytest.raises(GameError, match=re.escape(cause)):
        start(layout)


@pytest.mark.parametrize(
    ("console", "cause"),
    [
        ({"stationed": {"7": "monitor-relay-7"}}, "a relay has no station side"),
        ({"dice": ["pink-1-income"] * 2}, "only 1 of the die 'pink-1-income'"),
        ({"dice": ["green-9-vp"]}, "not 'green-9-vp'"),
    ],
)
def test_a_bad_command_station_position_is_refused_with_its_cause(console, cause):
    with pytest.raises(GameError, match=re.escape(cause)):
        start({"seats": [console, *[{}] * 5]}, 6, miners=True)
