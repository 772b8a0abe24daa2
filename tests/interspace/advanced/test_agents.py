"""The free agents. A die of 1 sends a drifter east, and 4 west."""

import pytest

from spacebase_core.interspace.advanced.cards import AGENTS
from spacebase_core.interspace.advice import queries
from spacebase_core.interspace.map.terrain import Tile
from spacebase_core.interspace.model.factions import BERSERKER, PIRATES, PLAGUE, RAIDERS, TRADER
from spacebase_core.interspace.model.state import Agent
from tests.interspace.advanced.test_encounters import ENCOUNTERS, SPOT, meeting
from tests.interspace.helpers import (
    ASTEROIDS,
    COLONY,
    EMPTY,
    HOME,
    effects,
    fleet_of,
    game_at,
    losses,
    of_kind,
    play,
    row,
    send,
    unit,
    until,
    verbs,
)

LANE = row(*["empty"] * 5)
WARES = {"goods14": 6}


def agents_turn(*units, hexes=LANE, **position):
    """Seat 0 has done all but its Contact Step and seat 1 has nothing to move, so the agents are next."""
    return game_at(options=ENCOUNTERS, step="contact", hexes=hexes, units=list(units), **position)


def where(game, card):
    return [agent["hex"] for agent in game.view(None)["agents"] if agent["card"] == card]


@pytest.mark.parametrize("card", AGENTS)
def test_each_agent_appears_where_it_is_drawn(card):
    game = meeting(card)
    assert where(game, card) == [SPOT]
    assert fleet_of(game, 0) == ([] if card in ("berserker", "madness", "plague") else ["scout"])


def test_agents_move_in_their_order():
    units = [
        unit(TRADER, "transport", "0:6,0", **WARES),
        unit(RAIDERS, "cruiser", "0:6,0"),
        unit(BERSERKER, "battleship", EMPTY),
    ]
    game = agents_turn(
        *units, agents={"space_amoeba": {"hex": "0:0,-1"}, "ion_storm": {"hex": "0:0,-1"}}, dice=[4, 1, 1]
    )
    moved = dict.fromkeys(event[2] for event in of_kind(game.events, "agent_moved"))
    assert list(moved) == ["berserker", "ion_storm", "raiders", "space_amoeba", "trader"]


@pytest.mark.parametrize(
    ("start", "dice", "end"),
    [
        ("0:2,0", [4], [COLONY]),
        ("0:2,0", [2], ["0:2,0"]),
        ("0:2,0", [1], []),
        (EMPTY, [1], ["1:0,1"]),
        (EMPTY, [2, 4], ["0:-1,1"]),
    ],
)
def test_random_movement_edges_null_space_and_wormholes(start, dice, end):
    hexes = row("black_hole", "null_space") | {EMPTY: "Aleph-Prime", "1:0,1": "Aleph-Null"}
    assert (
        where(agents_turn(hexes=hexes, agents={"ion_storm": {"hex": start}}, dice=dice), "ion_storm") == end
    )


def test_the_berserker_kills_the_most_warships_and_then_bombards():
    units = [unit(0, "transport", COLONY), unit(0, "destroyer", COLONY), unit(0, "patrol_boat", COLONY, 2)]
    game = agents_turn(unit(BERSERKER, "battleship", SPOT), *units, dice=[4, 2, 6, 6, 5, 3])
    play(game, "done")
    assert losses(game) == [(0, "patrol_boat", "battle")] * 2
    until(game, "economy")
    assert (fleet_of(game, 0), game.state.planets["Kor"].industry) == ([], 1)


def test_interaction_example_the_berserker_attacks_the_pirates():
    game = agents_turn(unit(BERSERKER, "battleship", SPOT), unit(PIRATES, "cruiser", "0:3,0"), dice=[1, 4])
    assert losses(game) == [(PIRATES, "cruiser", "battle")]


def test_interaction_example_the_pirates_rob_the_trader_who_leaves():
    game = agents_turn(unit(PIRATES, "cruiser", "0:6,0"), unit(TRADER, "transport", "0:4,0", **WARES))
    assert (effects(game, "pirates"), where(game, "trader")) == ([6], [])


def test_interaction_example_the_storm_may_destroy_the_miners():
    game = agents_turn(agents={"ion_storm": {"hex": HOME}, "rogue_miners": {"hex": ASTEROIDS}}, dice=[4, 2])
    assert where(game, "rogue_miners") == []


def test_the_storm_rolls_for_the_unshielded_before_and_after_moving():
    units = [unit(0, "scout", HOME), unit(0, "transport", COLONY, 2), unit(0, "destroyer", COLONY)]
    game = agents_turn(*units, agents={"ion_storm": {"hex": HOME}}, dice=[2, 1, 3, 4])
    assert fleet_of(game, 0) == ["destroyer", "transport"]


def test_a_mad_scout_takes_the_nearest_unit_with_it():
    game = meeting("madness", units=[unit(0, "battleship", HOME)])
    until(game, "economy")
    assert (losses(game), where(game, "madness")) == ([(0, "battleship", "madness")], [])


@pytest.mark.parametrize(("die", "survives"), [(2, False), (1, True)])
@pytest.mark.parametrize("peril", ["storm", "pulsar"])
def test_a_mad_scout_is_lost_to_the_storm_or_a_pulsar_on_an_even_die(peril, die, survives):
    game = meeting("madness", units=[unit(1, "cruiser", ASTEROIDS)])
    if peril == "storm":
        game.state.agents = {**game.state.agents, "ion_storm": Agent(0, SPOT)}
    else:
        game.state.board = game.state.board.with_tile(SPOT, Tile("pulsar"))
    game.state.next_dice = (die, 1, 1)
    play(game, "done")
    assert bool(where(game, "madness")) == survives


def test_a_plague_unit_that_starts_in_a_pulsar_rolls_for_it():
    game = agents_turn(unit(PLAGUE, "scout", "0:2,0"), hexes=row("pulsar", "empty"), dice=[2])
    assert losses(game) == [(PLAGUE, "scout", "pulsar")]


def test_a_unit_that_meets_a_mad_scout_is_lost_too():
    game = meeting("madness", units=[unit(1, "cruiser", COLONY)])
    assert queries.reach(game.state, [100002])[SPOT].risk == 1
    send(game, [100002], SPOT)
    assert losses(game) == [(1, "cruiser", "madness")]


@pytest.mark.parametrize(("cargo", "die", "left"), [({"ore": 4}, 2, [{}]), ({}, 2, []), ({}, 3, [{}])])
def test_pirates_take_the_cargo_or_may_destroy_an_empty_transport(cargo, die, left):
    game = agents_turn(unit(PIRATES, "cruiser", "0:4,0"), unit(0, "transport", COLONY, **cargo), dice=[die])
    play(game, "share")
    assert [found.cargo for found in game.state.units_of(0)] == left
    play(game, "done", "done")
    until(game, "economy")
    assert where(game, "pirates") == []


def test_the_drawer_steers_between_equal_goals():
    units = [
        unit(PIRATES, "cruiser", HOME),
        unit(0, "transport", COLONY, ore=1),
        unit(0, "transport", EMPTY, ore=1),
    ]
    game = agents_turn(*units, agents={"pirates": {"drawer": 1}})
    assert (game.decision.seat, verbs(game, "toward")) == (1, [(COLONY,), (EMPTY,)])


@pytest.mark.parametrize(("choice", "end"), [("block", "0:3,0"), ("let_pass", COLONY)])
def test_a_warship_may_block_the_pirates(choice, end):
    game = agents_turn(
        unit(PIRATES, "cruiser", "0:4,0"), unit(0, "destroyer", "0:3,0"), unit(0, "transport", COLONY)
    )
    play(game, choice)
    assert where(game, "pirates") == [end]


def test_pirates_attack_only_if_refused_and_never_block():
    game = agents_turn(unit(PIRATES, "cruiser", SPOT), unit(0, "transport", COLONY, ore=1), dice=[1])
    play(game, "fight")
    assert losses(game) == [(0, "transport", "battle")]
    game = game_at(
        options=ENCOUNTERS,
        step="movement",
        hexes=LANE,
        units=[unit(0, "scout", HOME), unit(PIRATES, "cruiser", COLONY)],
    )
    assert SPOT in queries.reach(game.state, [1])


@pytest.mark.parametrize(
    ("ious", "industry", "die", "after"), [(7, 3, 2, 3), (0, 3, 2, 2), (0, 3, 1, 3), (0, 1, 2, 1)]
)
def test_raiders_take_the_ious_or_may_take_a_level(ious, industry, die, after):
    game = agents_turn(
        unit(RAIDERS, "cruiser", "0:4,0"),
        planets={"Kor": {"industry": industry, "stock": {"ious": ious}}},
        dice=[die],
    )
    planet = game.state.planets["Kor"]
    assert (planet.industry, planet.stock["ious"], effects(game, "raiders")) == (after, after, [ious])


def test_raiders_call_once_at_each_planet_and_leave():
    game, calls = agents_turn(unit(RAIDERS, "cruiser", SPOT)), []
    for _ in range(3):
        calls.append(where(game, "raiders"))
        play(game, "done", "done")
    assert calls == [[COLONY], [HOME], []]


def test_agents_pay_for_terrain():
    assert where(
        agents_turn(unit(RAIDERS, "cruiser", "0:5,0"), hexes=row("empty", "empty", "dust_cloud", "empty")),
        "raiders",
    ) == ["0:3,0"]


def test_rogue_miners_take_two_from_the_roll_until_a_warship_comes():
    miners = {"rogue_miners": {"hex": SPOT}}
    game = agents_turn(unit(0, "transport", ASTEROIDS), agents=miners)
    assert queries.mining_yields(game.state, 0, ASTEROIDS) == [None, None, None, 0, 2, 2]
    assert where(agents_turn(unit(0, "destroyer", ASTEROIDS), agents=miners), "rogue_miners") == []


def test_plague_spreads_on_two_even_dice_and_sickens_the_planet():
    game = agents_turn(unit(PLAGUE, "scout", SPOT), unit(0, "patrol_boat", COLONY, 2), dice=[4, 2, 4, 2, 3])
    assert (fleet_of(game, PLAGUE), fleet_of(game, 0)) == (["patrol_boat", "scout"], ["patrol_boat"])
    play(game, "share")
    assert game.state.planets["Kor"].industry == 1


def test_a_unit_can_catch_the_plague_in_passing():
    units = [unit(0, "scout", HOME), unit(PLAGUE, "scout", COLONY), unit(1, "scout", "1:0,0")]
    game = game_at(options=ENCOUNTERS, step="movement", hexes=LANE, units=units, dice=[2, 2])
    assert queries.reach(game.state, [1])[SPOT].risk == 0.25
    send(game, [1], SPOT)
    assert game.state.units[1][1:4] == (PLAGUE, "scout", COLONY)


def test_a_plague_unit_keeps_its_owners_breakthroughs():
    game = meeting(
        "plague",
        units=[unit(0, "transport", SPOT)],
        options={"breakthroughs": True},
        seats=[{"breakthroughs": ["heavy_transports"]}, {}],
    )
    assert queries.unit_numbers(game.state, game.state.units[2]).capacity == 9


@pytest.mark.parametrize(
    ("start", "end", "left"),
    [("0:3,0", "0:3,0", 1), ("0:4,0", "0:3,0", 1), ("0:5,0", "0:4,0", 2), ("0:6,0", "0:6,0", 2)],
)
def test_the_amoeba_chases_colony_ships_and_eats_one_a_turn(start, end, left):
    game = agents_turn(unit(0, "colony_ship", "0:3,0", 2), agents={"space_amoeba": {"hex": start}}, dice=[1])
    assert (where(game, "space_amoeba"), len(fleet_of(game, 0))) == ([end], left)


def test_the_amoeba_can_empty_a_planet_unless_it_has_a_grid():
    amoeba = {"space_amoeba": {"hex": COLONY}}
    assert (
        game_at(options=ENCOUNTERS, agents=amoeba, planets={"Kor": {"industry": 1}})
        .state.planets["Kor"]
        .owner
        is None
    )
    seats, options = [{"breakthroughs": ["planetary_grid"]}, {}], ENCOUNTERS | {"breakthroughs": True}
    assert (
        game_at(options=options, seats=seats, agents=amoeba, planets={"Kor": {"tech": 8}})
        .state.planets["Kor"]
        .industry
        == 2
    )


def test_the_trader_swaps_up_to_six_goods_for_another_colour():
    game = agents_turn(
        unit(TRADER, "transport", SPOT, **WARES), planets={"Kor": {"stock": {"goods0": 8, "goods14": 1}}}
    )
    assert verbs(game, "barter") == [("Kor", "goods0", "goods14", 6), ("Kor", "goods0", "goods14", 1)]
    play(game, ("barter", "Kor", "goods0", "goods14", 6))
    assert (game.state.planets["Kor"].stock["goods14"], game.state.units_of(TRADER)[0].cargo) == (
        7,
        {"goods0": 6},
    )


@pytest.mark.parametrize(("place", "trades"), [(HOME, True), (EMPTY, False)])
def test_the_trader_deals_in_a_players_movement_step_but_only_at_a_planet(place, trades):
    units = [unit(TRADER, "transport", place, **WARES), unit(0, "transport", place, goods0=1)]
    assert bool(verbs(game_at(options=ENCOUNTERS, step="movement", units=units), "barter")) == trades


def test_an_unarmed_plague_unit_may_be_refused_and_must_then_leave():
    for answers, units_left in ((["share"], 1), (["fight", "let_go"], 1), (["fight", "counter_attack"], 0)):
        game = agents_turn(unit(0, "destroyer", HOME), unit(PLAGUE, "scout", ASTEROIDS), dice=[1, 1, 1, 1])
        industry = game.state.planets["Home 1"].industry
        assert (game.decision.seat, game.decision.kind) == (0, "share")
        play(game, *answers)
        until(game, "economy")
        assert len(where(game, "plague")) == units_left
        assert (where(game, "plague") == [HOME]) == (answers == ["share"])
        assert game.state.planets["Home 1"].industry == industry - (answers == ["share"])
        assert game.state.planets["Kor"].industry == game.at(0).state.planets["Kor"].industry


@pytest.mark.parametrize(
    ("kinds", "hits", "open_to_choice"),
    [
        (["scout", "transport"], 1, ["scout", "transport"]),
        (["destroyer", "scout"], 2, ["destroyer", "scout"]),  # two hits destroy no warship either way
        (["destroyer", "scout"], 3, None),  # three must go to the destroyer and its two shields
        (["patrol_boat", "assault_boat", "scout"], 1, None),
        (["patrol_boat", "assault_boat", "scout"], 2, ["patrol_boat", "assault_boat", "scout"]),
        (["patrol_boat", "assault_boat", "scout"], 3, None),
    ],
)
def test_the_seat_under_fire_places_an_agents_hits_to_destroy_the_most_warships(kinds, hits, open_to_choice):
    fleet = [unit(0, kind, HOME) for kind in kinds]
    game = agents_turn(
        *fleet, unit(RAIDERS, "cruiser", EMPTY), dice=[hits, *[6] * 9], planets={"Kor": {"owner": None}}
    )
    play(game, "fight")
    if game.decision.kind == "organize":
        play(game, "done")
    if open_to_choice:
        assert (game.decision.seat, game.decision.kind) == (0, "absorb")
        assert [game.state.units[number].kind for (number,) in verbs(game, "hit")] == open_to_choice
    else:
        assert game.decision.kind != "absorb"
        assert losses(game)
        assert all(kind != "scout" for _, kind, _ in losses(game))


@pytest.mark.parametrize(("side", "card"), [(PIRATES, "pirates"), (RAIDERS, "raiders")])
def test_an_agent_falls_back_after_a_stalemate_and_takes_nothing(side, card):
    planets = {"Kor": {"owner": None}, "Home 1": {"stock": {"ious": 5}}}
    game = agents_turn(
        unit(0, "transport", HOME, ore=1), unit(side, "cruiser", EMPTY), planets=planets, dice=[6] * 6
    )
    play(game, "fight")
    until(game, "economy")
    assert ("battle_over", side, HOME, "stalemate") in game.events
    assert where(game, card)[0] in queries.geometry.neighbours(HOME)
    assert game.state.units[1].cargo == {"ore": 1}
    assert not effects(game, card)
