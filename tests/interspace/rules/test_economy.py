"""The Basic Economic Step, the Standard Economic Phase, and winning."""

import pytest

from spacebase_core.interspace.advice import queries
from tests.interspace.helpers import (
    ASTEROIDS,
    COLONY,
    HOME,
    fleet_of,
    game_at,
    of_kind,
    play,
    unit,
    until,
    verbs,
)


def budget(game, name):
    return queries.budget(game.state, game.state.planets[name])


def stock(game, name):
    return game.state.planets[name].stock


# Basic


def test_a_planet_takes_one_action():
    game = game_at("basic")
    play(game, ("raise", "Kor", "industry"), ("build", "Home 1", "patrol_boat"))
    assert verbs(game, "raise") == []
    assert {name for name, _ in verbs(game, "build")} == {"Home 1"}


@pytest.mark.parametrize(
    ("industry", "tech", "tracks"),
    [(2, 2, ["industry", "tech"]), (3, 2, ["tech"]), (2, 3, ["industry"]), (8, 8, [])],
)
def test_a_level_may_rise_only_if_it_is_not_ahead(industry, tech, tracks):
    game = game_at("basic", planets={"Kor": {"industry": industry, "tech": tech}})
    assert [track for name, track in verbs(game, "raise") if name == "Kor"] == tracks


def test_growth_penalty_costs_the_planet_its_next_turn_only():
    game = game_at("basic")
    play(game, ("raise", "Home 1", "tech"), ("raise", "Kor", "tech"))
    acting = []
    for _ in range(2):
        play(game, "done")
        until(game, "economy", 0)
        acting.append({name for name, _ in verbs(game, "raise") + verbs(game, "build")})
    assert acting == [{"Kor"}, {"Home 1", "Kor"}]


def test_building_is_limited_by_tech_and_industry():
    game = game_at("basic", planets={"Kor": {"industry": 5, "tech": 4}})
    assert ("Home 1", "destroyer") not in verbs(game, "build")
    assert [kind for name, kind in verbs(game, "build") if name == "Kor"] == ["transport", "patrol_boat"]


def test_transport_bonus_example_builds_fourteen():
    away = [unit(0, "transport", COLONY), unit(0, "transport", ASTEROIDS)]
    game = game_at("basic", units=[unit(0, "transport", HOME), *away])
    play(game, ("build", "Home 1", "colony_ship"), ("build", "Home 1", "scout"))
    assert (budget(game, "Home 1"), budget(game, "Kor")) == (0, 2)
    assert fleet_of(game, 0, HOME) == ["colony_ship", "scout", "transport"]
    assert budget(game_at("basic", units=away), "Home 1") == 8


def test_a_conquered_home_world_pays_as_a_colony():
    units = [unit(0, "transport", HOME), unit(0, "transport", "1:0,0")]
    assert budget(game_at("basic", units=units, planets={"Home 2": {"owner": 0}}), "Home 1") == 10


def test_refusing_trade_denies_the_bonus():
    units = [unit(0, "transport", HOME), unit(0, "transport", "1:0,0")]
    game = game_at("basic", units=units, seats=[{}, {"stances": {"0": {"trade": "ask"}}}])
    assert (game.decision.seat, game.decision.kind) == (1, "consent")
    play(game, "no")
    assert budget(game, "Home 1") == 8


def test_a_stand_in_home_world_gives_and_receives_the_bonus():
    units = [unit(0, "transport", COLONY), unit(0, "transport", ASTEROIDS)]
    units += [unit(1, "transport", COLONY), unit(1, "transport", "1:0,0")]
    game = game_at("basic", units=units, planets={"Home 1": {"owner": 1}})
    assert (budget(game, "Kor"), budget(game, "Home 2")) == (2, 8)
    play(game, ("capital", "Kor"))
    assert (budget(game, "Kor"), budget(game, "Home 2")) == (6, 16)


def test_the_true_home_world_takes_over_when_won_back():
    planets = {"Home 1": {"owner": 1, "industry": 2}}
    units = [unit(0, "assault_boat", HOME)]
    game = game_at("basic", step="contact", units=units, planets=planets, seats=[{"capital": "Kor"}, {}])
    play(game, ("invade", "Home 1", 1))
    assert game.view(0)["seats"][0]["capital"] == "Home 1"


@pytest.mark.parametrize(("rules", "verb"), [("basic", "build"), ("standard", "buy")])
def test_only_two_galaxy_stations_can_be_in_play(rules, verb):
    planets = {"Home 1": {"tech": 8, "stock": {"ious": 60}}}
    units = [unit(0, "transport", place) for place in (HOME, ASTEROIDS, COLONY, "1:0,0", "1:-1,0")]
    for stations, allowed in ((1, True), (2, False)):
        game = game_at(rules, planets=planets, units=[*units, unit(0, "galaxy_station", HOME, stations)])
        assert (("Home 1", "galaxy_station") in verbs(game, verb)) == allowed


# Standard


def test_economic_phase_example():
    game = game_at(dice=[5])
    assert (stock(game, "Home 1"), stock(game, "Kor")) == ({"ious": 8}, {"ious": 2, "ore": 1})
    play(game, ("buy", "Home 1", "scout"), ("refine", "Kor", 1), "done", "done")
    assert (stock(game, "Home 1"), stock(game, "Kor")) == ({"ious": 2}, {"ious": 5})
    assert (game.state.planets["Home 1"].yard, fleet_of(game, 0).count("scout")) == (("scout",), 3)
    until(game, "economy")
    play(game, "done")
    assert fleet_of(game, 0).count("scout") == 4


def test_units_may_be_left_on_the_card():
    game = game_at(planets={"Kor": {"yard": ["scout", "transport"]}}, units=[])
    play(game, ("place", "Kor", "scout"), ("hold", "Kor"), "done")
    assert (fleet_of(game, 0), game.state.planets["Kor"].yard) == (["scout"], ("transport",))


@pytest.mark.parametrize(("dice", "has_ore"), [((1, 2, 2), False), ((2, 2, 2), True)])
def test_a_colony_runs_out_of_ore_on_three_dice_up_to_its_industry(dice, has_ore):
    game = game_at(planets={"Kor": {"industry": 5}}, dice=dice)
    assert verbs(game, "extract") == [("Kor",)]
    play(game, ("extract", "Kor"))
    assert (stock(game, "Kor"), game.state.planets["Kor"].has_ore) == ({"ious": 5, "ore": 3}, has_ore)


def test_mining_example_two_transports_and_a_three():
    game = game_at(units=[unit(0, "transport", ASTEROIDS, 2)], dice=[3])
    play(game, ("mine", ASTEROIDS, 2))
    assert (game.state.units[2].cargo, verbs(game, "mine")) == ({"ore": 2}, [])


def test_alien_transports_example_adds_only_two():
    game = game_at(units=[unit(0, "transport", ASTEROIDS, 3), unit(1, "transport", ASTEROIDS, 4)])
    assert queries.mining_yields(game.state, 0, ASTEROIDS) == [0, 2, 2, 2, 4, 4]


def test_the_miner_chooses_which_transport_is_wrecked():
    units = [
        unit(0, "transport", ASTEROIDS, ore=4),
        unit(0, "transport", ASTEROIDS),
        unit(1, "transport", ASTEROIDS),
    ]
    game = game_at(units=units, dice=[1])
    play(game, ("mine", ASTEROIDS, 1), ("lose", 2))
    assert [miner.cargo for miner in game.state.units_of(0)] == [{"ore": 4}]


def test_ore_that_does_not_fit_is_lost():
    game = game_at(units=[unit(0, "transport", ASTEROIDS, ore=5)], dice=[6])
    play(game, ("mine", ASTEROIDS, 1))
    assert game.state.units[1].cargo == {"ore": 6}


def test_a_planet_buys_no_more_than_its_industrial_level():
    game = game_at(planets={"Kor": {"stock": {"ious": 20}}})
    play(game, ("buy", "Kor", "trade_goods"), ("buy", "Kor", "patrol_boat"))
    assert not [item for name, item in verbs(game, "buy") if name == "Kor"]
    assert stock(game, "Kor") == {"goods0": 1, "ious": 19, "ore": 1}


def test_economic_steps_keep_their_order_on_each_planet():
    game = game_at(planets={"Kor": {"stock": {"ious": 30}}})
    play(game, ("raise", "Kor", "industry"))
    assert [option[0] for option in game.decision.options if option[1:2] == ("Kor",)] == [
        "raise",
        "lower",
        "refine",
    ]
    play(game, ("refine", "Kor", 1))
    assert not any(option[1:2] == ("Kor",) for option in game.decision.options)
    assert ("Home 1", "scout") in verbs(game, "buy")


def test_tech_takes_effect_at_once_and_without_penalty():
    game = game_at(planets={"Home 1": {"stock": {"ious": 8}}, "Kor": {"industry": 4}})
    play(game, ("raise", "Home 1", "tech"), ("raise", "Kor", "tech"))
    assert (stock(game, "Home 1"), stock(game, "Kor")) == ({}, {"ious": 2})
    costs = {offer.option: offer.cost for offer in queries.offers(game.state, "Kor")}
    assert costs["raise", "Kor", "industry"] == 6
    play(game, "done", "done")
    until(game, "economy")
    assert ("Home 1", "assault_boat") in verbs(game, "buy")


def test_lowering_levels_is_free_and_industry_zero_abandons():
    game = game_at(planets={"Kor": {"industry": 1, "tech": 1}})
    assert ("Kor", "tech") not in verbs(game, "lower")
    play(game, ("lower", "Home 1", "tech"), ("lower", "Kor", "industry"))
    assert game.state.planets["Kor"][1:4] == (None, 0, 0)
    assert (stock(game, "Home 1"), game.view(0)["seats"][0]["level"]) == ({"ious": 8}, 3)


def test_conversion_of_goods_and_units():
    game = game_at(planets={"Home 1": {"stock": {"goods0": 3, "goods1": 2}}}, dice=[6, 4])
    play(
        game,
        ("convert", "Home 1", "goods1", 2),
        ("convert", "Home 1", "goods0", 3),
        ("scrap", "Home 1", "scout"),
    )
    assert stock(game, "Home 1") == {"ious": 8 + 10 + 3 + 3}


def test_a_scrapped_counter_comes_back_only_next_turn():
    planets = {"Kor": {"tech": 8, "stock": {"ious": 30}}}
    game = game_at(planets=planets, units=[unit(0, "galaxy_station", HOME, 2)])
    play(game, ("scrap", "Home 1", "galaxy_station"))
    assert ("Kor", "galaxy_station") not in verbs(game, "buy")
    play(game, "done", "done")
    until(game, "economy")
    assert ("Kor", "galaxy_station") in verbs(game, "buy")


def test_the_maker_chooses_whose_trade_goods_to_recall():
    planets = {"Looma": {"stock": {"goods0": 1}}, "Solne": {"stock": {"goods0": 1}}}
    game = game_at(players=3, options={"limits": {"trade_goods": 2}}, planets=planets)
    play(game, ("buy", "Home 1", "trade_goods"), "done", "done", "done")
    assert verbs(game, "recall") == [("Looma",), ("Solne",)]
    assert of_kind(play(game, ("recall", "Solne")), "recalled") == [("recalled", 0, 2, 1)]


# Winning


@pytest.mark.parametrize(("industry", "winners"), [((1, 1), [0, 1]), ((2, 1), [0, 1]), ((1, 0), [0])])
def test_fifty_points_at_the_end_of_a_turn_win_or_tie(industry, winners):
    hexes = {"0:2,0": "Xann", "0:3,0": "Mervtu", "1:2,0": "Purple", "1:3,0": "White"}
    planets = {
        name: {"owner": seat, "industry": 8}
        for seat, pair in enumerate((("Kor", "Xann"), ("Looma", "Purple")))
        for name in pair
    }
    planets |= {
        name: {"owner": seat, "industry": level}
        for seat, (name, level) in enumerate(zip(("Mervtu", "White"), industry, strict=True))
        if level
    }
    game = game_at(step="movement", hexes=hexes, planets=planets)
    play(game, "done")
    assert not game.over
    play(game, "done")
    assert game.winners == winners


def test_player_order_is_drawn_every_turn():
    game = game_at(players=3, options={"turn_limit": 12})
    while not game.over:
        play(game, "done")
    seats = [event[1] for event in of_kind(game.events, "active")]
    orders = {tuple(seats[start : start + 3]) for start in range(0, 36, 3)}
    assert len(orders) > 2
    assert all(sorted(order) == [0, 1, 2] for order in orders)
