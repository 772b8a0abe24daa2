"""What captain does in given positions."""

import pytest

from spacebase_core import bot
from tests.interspace.helpers import ASTEROIDS, COLONY, EMPTY, HOME, game_at, ids, of_kind, unit

BOTH_RULES = pytest.mark.parametrize("rules", ["basic", "standard"])
# The rival's colony, Mervtu, lies two hexes from our home world, and its own home world two further.
MERVTU, RIVAL_HOME = "0:0,2", "0:0,4"
BORDER = {MERVTU: "Mervtu", "0:0,3": "empty", RIVAL_HOME: "Home 2"}
NO_ORE = {"Kor": {"has_ore": False}}


def play_phase(game, *phases):
    """Let captain play while seat 0 is active in one of these phases, and return the events."""
    captain, events, turn = bot("captain"), [], game.turn
    while not game.over and (game.turn, game.state.active) == (turn, 0) and game.state.phase in phases:
        events += game.apply(captain.choose(game))
    return events


def play_actions(game):
    return play_phase(game, "movement", "colonization", "contact")


def plan(game):
    """The options that captain takes in seat 0's economics."""
    captain, chosen = bot("captain"), []
    while (option := captain.choose(game)) != ("done",):
        chosen.append(option)
        game.apply(option)
    return chosen


def at_the_border(rules, units, step="movement", mervtu=None, planets=None, **position):
    colony = {"owner": 1, "industry": 2, "tech": 2, **(mervtu or {})}
    planets = {"Mervtu": colony, **(planets or {})}
    return game_at(rules, step=step, hexes=BORDER, planets=planets, units=units, **position)


@BOTH_RULES
def test_each_scout_explores_a_hex_of_its_own(rules):
    game = game_at(rules, step="movement", units=[unit(0, "scout", HOME, 3)], draws=["empty"] * 3)
    assert len(of_kind(play_actions(game), "discovered")) == 3


@BOTH_RULES
def test_a_colony_ship_settles_a_free_planet(rules):
    game = game_at(rules, step="movement", hexes={"0:2,0": "Xann"}, units=[unit(0, "colony_ship", COLONY)])
    play_actions(game)
    assert game.state.planets["Xann"].owner == 0


def test_a_colony_ship_goes_round_a_pulsar():
    hexes = {"0:2,-1": "Xann", "0:1,-1": "pulsar"}
    game = game_at("basic", step="movement", hexes=hexes, units=[unit(0, "colony_ship", HOME)])
    play_actions(game)
    assert ids(game, 0, "colony_ship", COLONY)


@pytest.mark.parametrize(("rules", "verb"), [("basic", "build"), ("standard", "buy")])
def test_a_free_planet_calls_for_a_colony_ship(rules, verb):
    assert (verb, "Home 1", "colony_ship") in plan(game_at(rules, hexes={"0:2,0": "Xann"}))


@pytest.mark.parametrize(("rules", "verb"), [("basic", "build"), ("standard", "buy")])
def test_three_full_planets_are_not_enough_so_the_search_goes_on(rules, verb):
    full = {"owner": 0, "industry": 8, "tech": 4}
    game = game_at(rules, hexes={"0:2,0": "Xann"}, planets={"Kor": full, "Xann": full}, units=[])
    assert (verb, "Home 1", "scout") in plan(game)


def test_a_basic_colony_grows():
    assert ("raise", "Kor", "industry") in plan(game_at("basic"))


def test_a_standard_colony_raises_tech_first_to_cheapen_industry():
    chosen = plan(game_at(planets={"Kor": {"stock": {"ious": 5}}}))
    raised = [option[2] for option in chosen if option[:2] == ("raise", "Kor")]
    assert raised == ["tech", "industry"]


def test_purchases_are_made_before_investing_ends_them():
    game = game_at(hexes={"0:2,0": "Xann"}, planets={"Home 1": {"stock": {"ious": 16}}})
    at_home = [option for option in plan(game) if option[1] == "Home 1"]
    assert at_home == [("buy", "Home 1", "colony_ship"), ("raise", "Home 1", "tech")]


def test_transports_mine_and_spare_ious_refine_ore():
    game = game_at(units=[unit(0, "transport", ASTEROIDS, 2)], planets={"Home 1": {"stock": {"ore": 3}}})
    chosen = plan(game)
    assert chosen[0][:2] == ("mine", ASTEROIDS)
    assert any(option[:2] == ("refine", "Home 1") for option in chosen)


def test_laden_miners_bring_their_ore_home():
    game = game_at(step="movement", units=[unit(0, "transport", ASTEROIDS, 2, ore=4)])
    play_actions(game)
    assert game.state.planets["Home 1"].stock["ore"] == 8


def test_spare_ious_are_shipped_to_a_poor_colony():
    planets = {"Home 1": {"tech": 4, "stock": {"ious": 6}}, **NO_ORE}
    game = game_at(step="movement", planets=planets, units=[unit(0, "transport", HOME)], box=["empty"])
    assert ("transferred", 0, 1, "Kor", 0, "ious", 6) in play_actions(game)


def test_basic_transports_take_up_the_posts_that_earn_a_bonus():
    game = game_at("basic", step="movement", units=[unit(0, "transport", HOME, 3)])
    play_actions(game)
    assert sorted(ship.hex for ship in game.state.units_of(0)) == sorted([HOME, ASTEROIDS, COLONY])


def test_a_rival_who_refuses_trade_is_refused():
    game = at_the_border("basic", [], "economy", seats=[{}, {"stances": {"0": {"trade": "never"}}}])
    assert ("stance", 1, "trade", "never") in plan(game)


def test_trade_goods_are_converted_and_repaid():
    units = [unit(0, "transport", HOME), unit(0, "scout", HOME, 3)]
    game = at_the_border(
        "standard", units, "economy", planets={"Home 1": {"stock": {"goods1": 2}}}, order=[0]
    )
    chosen = plan(game)
    assert chosen.count(("buy", "Home 1", "trade_goods")) == 2
    assert ("convert", "Home 1", "goods1", 2) in chosen
    game.apply(("done",))
    game.apply(("done",))
    play_actions(game)
    assert game.state.planets["Mervtu"].stock["goods0"] == 2


def test_a_station_moves_up_to_support_a_far_planet():
    hexes = {"0:2,0": "empty", "0:3,0": "empty", "0:4,0": "empty", "0:5,0": "Xann"}
    units = [unit(0, "system_station", HOME), unit(0, "colony_ship", "0:4,0")]
    game = game_at(step="movement", hexes=hexes, units=units)
    play_actions(game)
    assert ids(game, 0, "system_station", COLONY)
    assert game.state.planets["Xann"].owner == 0


@BOTH_RULES
def test_assault_boats_take_an_open_colony(rules):
    game = at_the_border(rules, [unit(0, "assault_boat", HOME, 3)])
    play_actions(game)
    assert game.state.planets["Mervtu"].owner == 0


@BOTH_RULES
def test_assault_boats_keep_away_from_a_stronger_garrison(rules):
    units = [
        unit(0, "assault_boat", HOME, 2),
        unit(1, "cruiser", MERVTU, 2),
        unit(1, "cruiser", RIVAL_HOME, 2),
    ]
    game = at_the_border(rules, units)
    assert not of_kind(play_actions(game), "battle")


def test_a_long_shot_is_taken_only_against_a_rival_about_to_win():
    def invades(other_industry):
        others = {name: {"owner": 1, "industry": other_industry} for name in ("Xann", "White")}
        game = game_at(
            step="movement",
            hexes={**BORDER, "0:1,4": "Xann", "0:-1,5": "White"},
            planets={"Mervtu": {"owner": 1, "industry": 6, "tech": 4}, **others},
            units=[unit(0, "assault_boat", HOME)],
        )
        return bool(of_kind(play_actions(game), "invaded"))

    assert invades(6)
    assert not invades(2)


def test_a_threatened_colony_buys_patrol_boats():
    units = [unit(1, "assault_boat", MERVTU, 2)]
    game = at_the_border("standard", units, "economy", planets={"Kor": {"stock": {"ious": 6}}})
    assert ("buy", "Kor", "patrol_boat") in plan(game)


@BOTH_RULES
def test_patrol_boats_go_to_guard_a_threatened_colony(rules):
    game = at_the_border(rules, [unit(0, "patrol_boat", HOME, 4), unit(1, "assault_boat", MERVTU, 2)])
    play_actions(game)
    assert ids(game, 0, "patrol_boat", COLONY)


@BOTH_RULES
def test_a_patrol_boat_returns_before_its_range_runs_out(rules):
    game = game_at(rules, step="movement", units=[unit(0, "patrol_boat", EMPTY)])
    assert not of_kind(play_actions(game), "lost")


@BOTH_RULES
def test_patrol_boats_attack_an_unescorted_colony_ship(rules):
    game = at_the_border(rules, [unit(0, "patrol_boat", HOME, 3), unit(1, "colony_ship", EMPTY)])
    assert of_kind(play_actions(game), "battle")


@pytest.mark.parametrize(("visitor", "answer"), [("transport", "yes"), ("assault_boat", "no")])
def test_only_unarmed_visitors_may_share_a_guarded_hex(visitor, answer):
    units = [unit(0, "system_station", HOME), unit(1, visitor, HOME), unit(1, "system_station", MERVTU)]
    game = at_the_border("standard", units, "contact", active=1)
    if game.decision.kind == "contact":
        game.apply(("join", HOME))
    assert bot("captain").choose(game) == (answer,)
