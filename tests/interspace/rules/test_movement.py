"""The Movement Step, support, cargo and colonization."""

import pytest

from spacebase_core.interspace.advice import queries
from tests.interspace.helpers import (
    ASTEROIDS,
    COLONY,
    EMPTY,
    HOME,
    fleet_of,
    game_at,
    losses,
    play,
    row,
    send,
    unit,
    verbs,
)

BOTH = pytest.mark.parametrize("rules", ["basic", "standard"])
LEVEL_5 = [{"level": 5}, {}]
WORMHOLE = {EMPTY: "Aleph-Prime", "1:0,1": "Aleph-Null"}


def moving(rules="standard", **position):
    return game_at(rules, step="movement", **position)


def reach(game, *group):
    return queries.reach(game.state, group)


def test_movement_example_a_transport_stops_when_it_unloads():
    game = moving(seats=LEVEL_5, units=[unit(0, "transport", ASTEROIDS, ore=4), unit(0, "scout", HOME)])
    send(game, [1], HOME)
    assert queries.movement_left(game.state, 1) == 2
    play(game, ("transfer", 1, "Home 1", "ore", 4))
    assert (game.state.planets["Home 1"].stock, reach(game, 1)) == ({"ore": 4}, {})


@BOTH
def test_movement_example_a_patrol_boat_must_come_back(rules):
    game = moving(
        rules, seats=LEVEL_5, units=[unit(0, "patrol_boat", EMPTY, 2), unit(0, "patrol_boat", HOME)]
    )
    send(game, [1], COLONY)
    send(game, [3], EMPTY)
    assert queries.patrol_boats_at_risk(game.state) == [2]
    play(game, "done")
    assert list(game.state.units) == [1, 3]


@BOTH
@pytest.mark.parametrize(("die", "place"), [(3, "0:0,2"), (4, EMPTY)])
def test_movement_example_leaving_a_black_hole(rules, die, place):
    units = [unit(0, "scout", EMPTY), unit(0, "scout", HOME)]
    game = moving(rules, seats=LEVEL_5, hexes={EMPTY: "black_hole"}, units=units, dice=[die])
    send(game, [1], "0:0,2")
    assert (game.state.units[1].hex, reach(game, 1)) == (place, {})


@BOTH
def test_movement_example_three_warships_stay_to_pass_a_wormhole(rules):
    units = [unit(0, "patrol_boat", HOME, 2), unit(0, "assault_boat", HOME), unit(0, "cruiser", HOME, 2)]
    units += [unit(1, "system_station", EMPTY), unit(1, "patrol_boat", EMPTY, 2)]
    game = moving(rules, seats=LEVEL_5, hexes=WORMHOLE, units=units)
    send(game, [1, 2, 3, 4, 5], EMPTY)
    assert "1:0,1" not in reach(game, 3, 4, 5)
    assert COLONY in reach(game, 3, 4, 5)  # the station bars only the wormhole
    send(game, [4, 5], "1:0,1")
    assert (fleet_of(game, 0, "1:0,1"), reach(game, 1)) == (["cruiser"] * 2, {})


def test_wormholes_lead_only_to_their_partners():
    hexes = WORMHOLE | {"0:-1,1": "Bet-Prime", "1:0,-1": "Bet-Null"}
    routes = reach(moving("basic", hexes=hexes, units=[unit(0, "transport", EMPTY)]), 1)
    assert (routes["1:0,1"].cost, routes["1:0,0"].cost, routes["1:0,-1"].path) == (1, 2, ("0:-1,1", "1:0,-1"))


@pytest.mark.parametrize(("rules", "free"), [("basic", False), ("standard", True)])
def test_a_unit_that_starts_among_blockers_may_leave_only_in_standard(rules, free):
    assert (
        bool(reach(moving(rules, units=[unit(0, "scout", EMPTY), unit(1, "patrol_boat", EMPTY)]), 1)) == free
    )


@pytest.mark.parametrize(("answer", "free"), [("yes", True), ("no", False)])
def test_permission_to_leave_covers_every_unit(answer, free):
    game = moving(units=[unit(0, "scout", HOME, 2), unit(1, "patrol_boat", EMPTY)])
    send(game, [1, 2], EMPTY)
    play(game, ("ask_leave", EMPTY), answer)
    assert bool(reach(game, 1)) == bool(reach(game, 2)) == free


def test_civilians_do_not_block():
    game = moving(
        hexes=row("empty"),
        units=[unit(0, "scout", HOME), unit(1, "scout", COLONY), unit(1, "system_station", COLONY)],
    )
    assert reach(game, 1)["0:2,0"].path == (COLONY, "0:2,0")


def test_a_whole_move_buys_a_dust_cloud():
    game = moving(
        hexes={EMPTY: "dust_cloud"}, units=[unit(0, "colony_ship", HOME), unit(0, "scout", "0:0,-1")]
    )
    assert EMPTY in reach(game, 1)
    assert EMPTY not in reach(game, 2)


def test_a_unit_leaving_a_nebula_moves_one_hex():
    game = moving(
        hexes={HOME: "Home 1", EMPTY: "nebula", COLONY: "empty", ASTEROIDS: "empty"},
        units=[unit(0, "transport", EMPTY)],
    )
    assert set(reach(game, 1)) == {HOME, COLONY}


def test_a_neutron_star_is_free():
    game = moving(hexes=row("neutron_star", "empty"), units=[unit(0, "system_station", COLONY)])
    assert reach(game, 1)["0:3,0"].cost == 1


def test_a_pulsar_destroys_unshielded_units_on_an_even_die():
    units = [unit(0, "scout", EMPTY), unit(0, "scout", HOME, 2), unit(0, "assault_boat", HOME)]
    game = moving(hexes={EMPTY: "pulsar"}, units=units, dice=[4, 3, 6])
    send(game, [2, 3, 4], EMPTY)
    assert list(game.state.units) == [2, 4]


def test_null_space_destroys_any_unit():
    game = moving(hexes={EMPTY: "null_space"}, units=[unit(0, "battleship", HOME)])
    send(game, [1], EMPTY)
    assert losses(game) == [(0, "battleship", "null_space")]


# Support


def test_only_cruisers_and_stations_leave_support():
    game = moving(
        hexes=row(*["empty"] * 4), units=[unit(0, kind, "0:3,0") for kind in ("destroyer", "cruiser")]
    )
    assert ("0:4,0" in reach(game, 1), "0:5,0" in reach(game, 2)) == (False, True)


def test_a_station_may_not_strand_a_ship():
    game = moving(
        hexes=row(*["empty"] * 5), units=[unit(0, "system_station", "0:2,0"), unit(0, "scout", "0:6,0")]
    )
    assert set(reach(game, 1)) == {"0:3,0"}


def test_a_stranded_ship_crawls_until_it_is_back_in_support():
    units = [unit(0, "destroyer", "0:5,0"), unit(0, "destroyer", "0:4,0")]
    game = moving(seats=LEVEL_5, hexes=row(*["empty"] * 4), units=units)
    assert set(reach(game, 1)) == {"0:4,0"}
    assert set(reach(game, 2)) == {"0:3,0", "0:2,0", COLONY}


def test_support_runs_through_wormholes_but_not_from_a_nebula():
    assert "1:0,1" in queries.support_range(moving(hexes=WORMHOLE, units=[unit(0, "scout", HOME)]).state, 0)
    game = moving(hexes=row("nebula", "empty", "empty"), units=[unit(0, "system_station", "0:2,0")])
    assert "0:4,0" not in queries.support_range(game.state, 0)


def test_support_is_not_counted_through_unknown_hexes():
    game = moving(hexes={"0:3,0": "empty"}, units=[unit(0, "scout", "0:3,0")])
    assert queries.is_stranded(game.state, game.state.units[1])


def test_a_rival_may_offer_one_base_as_friendly():
    game = moving(units=[unit(0, "patrol_boat", "1:1,0")], seats=[{}, {"stances": {"0": {"support": "ask"}}}])
    play(game, ("base", "Looma"), "no")
    assert not queries.is_stranded(game.state, game.state.units[1])
    assert queries.havens(game.state, 0) == [HOME, COLONY, "1:1,0"]


# Cargo


def test_a_transport_loads_six_and_carries_on():
    game = moving(units=[unit(0, "transport", HOME)], planets={"Home 1": {"stock": {"ious": 9}}})
    play(game, ("transfer", "Home 1", 1, "ious", 6))
    assert verbs(game, "transfer") == [(1, "Home 1", "ious", 6), (1, "Home 1", "ious", 1)]
    send(game, [1], COLONY)
    assert game.state.units[1][3:5] == (COLONY, {"ious": 6})


def test_unloaded_resources_cannot_be_relayed():
    game = moving(units=[unit(0, "transport", HOME, ore=2), unit(0, "transport", HOME)])
    play(game, ("transfer", 1, "Home 1", "ore", 2))
    assert verbs(game, "transfer") == []


@pytest.mark.parametrize(("answer", "received"), [("yes", {"goods0": 3}), ("no", {})])
def test_a_gift_needs_the_receivers_consent(answer, received):
    units = [unit(0, "transport", "1:0,0", goods0=3), unit(0, "scout", HOME)]
    game = moving(units=units, seats=[{}, {"stances": {"0": {"trade": "ask"}}}])
    play(game, ("transfer", 1, "Home 2", "goods0", 3), answer)
    assert game.state.planets["Home 2"].stock == received


# Colonization


@pytest.mark.parametrize(("rules", "stock"), [("basic", {}), ("standard", {"ious": 6})])
def test_a_new_colony_starts_at_level_one(rules, stock):
    units = [unit(0, "colony_ship", "0:2,0", 2), unit(1, "scout", "1:0,0")]
    game = game_at(rules, step="colonization", hexes=row("Xann"), units=units)
    play(game, ("colonize", "Xann"))
    assert game.state.planets["Xann"][1:5] == (0, 1, 1, stock)
    assert (fleet_of(game, 0), game.scores[0]) == (["colony_ship"], 22)


def test_a_stranded_colony_ship_cannot_colonize():
    game = game_at(
        step="colonization", hexes=row("empty", "empty", "Xann"), units=[unit(0, "colony_ship", "0:4,0")]
    )
    assert game.decision.kind != "colonize"


# Secrecy


def test_secrecy_example_shows_only_the_top_of_a_stack():
    units = [unit(1, "transport", "1:0,0", ore=2), unit(1, "destroyer", "1:0,0")]
    for secrecy, kinds in ((False, ["transport", "destroyer"]), (True, [None, "destroyer"])):
        view = moving(options={"secrecy": secrecy}, units=units).view(0)
        assert [found["kind"] for found in view["units"]] == kinds
        assert (view["planets"]["Looma"]["stock"] is None) == secrecy
