"""Options, positions, saves and queries, as a program that uses the game meets them."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from spacebase_core import GameError, loads, new_game
from spacebase_core.interspace.advice import queries
from tests.interspace.helpers import ASTEROIDS, COLONY, EMPTY, HOME, game_at, ids, of_kind, play, send, unit


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        ({"rules": "basic", "encounters": True}, "Standard"),
        ({"rules": "basic", "players": 5}, "from 2 to 4"),
        ({"players": 9}, "from 2 to 8"),
        ({"rules": "basic", "secrecy": True}, "Standard"),
        ({"limits": {"dragon": 1}}, "unknown key"),
        ({"position": {"hexes": {"here": "empty"}}}, "must be a hex"),
        ({"position": {"hexes": {HOME: None}}}, "home world"),
        ({"position": {"hexes": {"0:2,0": "Bet-Prime"}}}, "laid together"),
        ({"position": {"units": [unit(0, "scout", "0:5,5")]}}, "not on the map"),
        ({"position": {"units": [unit(0, "transport", HOME, ore=7)]}}, "cannot carry"),
        ({"position": {"draws": ["Kor"]}}, "not in the box"),
        ({"position": {"planets": {"Kor": {"stock": {"ious": 10_001}}}}}, "'ious' may be at most 10,000"),
        ({"position": {"planets": {"Kor": {"stock": {"ore": 1_001}}}}}, "'ore' may be at most 1,000"),
        ({"position": {"units": [unit(0, "transport", HOME, 51)] * 2}}, "100 transports in one hex"),
        ({"position": {"planets": {"Kor": {"cards": ["drive_artifact"] * 21}}}}, "20 artifacts"),
        (
            {"position": {"planets": {"Kor": {"yard": ["scout"] * 101}}}},
            "'yard' may have at most 100 entries",
        ),
        ({"position": {"seats": [{"tallies": {"warriors": 10**6}}, {}]}}, "at most 10,000"),
        (
            {"position": {"seats": [{"breakthroughs": ["drive_improvement"] * 101}, {}]}},
            "at most 100 entries",
        ),
        ({"position": {"dice": [1] * 1_001}}, "'dice' may have at most 1,000 entries"),
        (
            {
                "position": {
                    "units": [unit(0, "scout", HOME, 100)] * 10,
                    "planets": {"Kor": {"yard": ["scout"]}},
                }
            },
            "1,000 units",
        ),
        ({"position": {"rows": json.loads("[" * 30 + "]" * 30)}}, "unknown key 'rows'"),
    ],
)
def test_bad_options_are_refused(options, complaint):
    with pytest.raises(GameError, match=complaint):
        new_game("interspace", **options)


@pytest.mark.parametrize(
    "damage",
    [
        {"units": {}, "picked": [1], "pending": [["apply_hits"]]},
        {"box": [None]},
        {"civilizations": []},
        {"turn": -1},
    ],
)
def test_a_damaged_snapshot_is_refused(damage):
    save = json.loads(game_at().dumps())
    save["state"] |= damage
    with pytest.raises(GameError, match="damaged"):
        loads(json.dumps(save))


def test_a_save_with_a_hoard_beyond_a_positions_limits_opens_with_a_short_list_of_options():
    save, hoard = json.loads(game_at().dumps()), {"ious": 100_000, "ore": 100_000}
    save["options"]["position"] = {"planets": {"Home 1": {"stock": hoard}}}
    save["state"]["planets"]["Home 1"]["stock"] = hoard
    game = loads(json.dumps(save))
    assert game.view(0)["planets"]["Home 1"]["stock"] == hoard
    assert sum(option[:2] == ("refine", "Home 1") for option in game.decision.options) == 1_000


def test_undoing_a_die_that_only_its_roller_saw_is_a_take_back():
    game = game_at()
    play(game, ("buy", "Home 1", "scout"))
    assert not game.revealed_since(0)
    assert play(game, ("refine", "Kor", 1)) == []
    assert game.revealed_since(1)
    assert game.view(0)["ledger"][-1][0] == "converted"


def test_goods_beyond_the_limit_are_recalled_from_a_rival():
    game = game_at(options={"limits": {"trade_goods": 2}}, planets={"Looma": {"stock": {"goods0": 2}}})
    play(game, *[("buy", "Home 1", "trade_goods")] * 2)
    assert ("buy", "Home 1", "trade_goods") not in game.decision.options
    assert of_kind(play(game, "done", "done"), "recalled") == [("recalled", 0, 1, 2)]


def test_the_last_seat_with_anything_left_wins():
    planets = {"Home 2": {"owner": None}, "Looma": {"industry": 1}}
    game = game_at("basic", step="contact", planets=planets, units=[unit(0, "assault_boat", "1:1,0")])
    play(game, ("invade", "Looma", 1))
    assert game.winners == [0]


def test_a_free_move_cannot_go_back_and_forth():
    game = game_at(step="movement", hexes={EMPTY: "neutron_star", "0:-1,1": "neutron_star"})
    scout = ids(game, 0, "scout")[:1]
    send(game, scout, EMPTY)
    send(game, scout, "0:-1,1")
    assert EMPTY not in queries.reach(game.state, scout)


def test_a_voyage_goes_around_a_pulsar():
    game = game_at(step="movement", hexes={EMPTY: "pulsar"}, units=[unit(0, "transport", COLONY)])
    assert queries.voyage(game.state, [1], "0:-1,1") == (HOME, "0:-1,1")
    assert queries.voyage(game.state, [1], "1:0,0") is None


def test_odds_favour_the_stronger_fleet():
    game = game_at(step="movement", units=[unit(0, "battleship", HOME), unit(1, "patrol_boat", EMPTY, 2)])
    odds = queries.battle_odds(game.state, 0, EMPTY, joining=(1,))
    assert odds.win > 0.9
    assert odds.rival_losses > odds.own_losses
    assert (
        0
        < queries.conquest_chance(game.state, "Home 2", 3)
        < queries.conquest_chance(game.state, "Home 2", 9)
        == 1
    )


def test_a_lone_miner_is_wrecked_on_a_one():
    game = game_at(units=[unit(0, "transport", ASTEROIDS)])
    assert queries.mining_yields(game.state, 0, ASTEROIDS) == [None, 0, 2, 2, 2, 4]


def test_a_game_does_not_depend_on_the_order_of_sets():
    script = (
        "from harness.interspace_play import lively_choice\n"
        "from tests.interspace.helpers import *\nfrom random import Random\n"
        "game, random = game_at(players=3, options={'turn_limit': 3}, **crowded_position(5, 3)), Random(1)\n"
        "while not game.over: game.apply(lively_choice(game, random))\n"
        "print(game.dumps())\n"
        "from tests.interspace.properties.test_advanced_properties import mixed_game\n"
        "game = mixed_game(5, 3)\n"
        "while not game.over: game.apply(lively_choice(game, random))\n"
        "print(game.dumps())"
    )
    root = Path(__file__).parents[2]
    saves = [
        subprocess.check_output(
            [sys.executable, "-c", script], cwd=root, env={**os.environ, "PYTHONHASHSEED": seed}
        )
        for seed in ("1", "2")
    ]
    assert saves[0] == saves[1]
