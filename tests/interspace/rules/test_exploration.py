"""Unknown hexes, wormholes and the Another Region procedure."""

import pytest

from spacebase_core.interspace.advice import queries
from spacebase_core.interspace.map import geometry
from tests.interspace.helpers import COLONY, EMPTY, HOME, game_at, losses, of_kind, play, row, send, unit

CORNER, STRAIGHT = "0:1,1", "0:2,0"  # unknown hexes between two sides of seat 0's home world, and off one


def exploring(draw, place=STRAIGHT, units=(), **position):
    return game_at(step="exploration", units=[unit(0, "scout", place), *units], draws=[draw], **position)


def unknown_goals(game, *group):
    return {goal for goal, route in queries.reach(game.state, group).items() if route.explores}


@pytest.mark.parametrize(("rules", "cruiser_explores"), [("basic", False), ("standard", True)])
def test_who_may_enter_an_unknown_hex(rules, cruiser_explores):
    game = game_at(
        rules, step="movement", units=[unit(0, kind, COLONY) for kind in ("scout", "cruiser", "transport")]
    )
    assert STRAIGHT in unknown_goals(game, 1, 3)
    assert (bool(unknown_goals(game, 2)), unknown_goals(game, 3)) == (cruiser_explores, set())


def test_far_from_home_an_unknown_hex_must_share_two_sides():
    game = game_at(
        "basic", step="movement", hexes=row("empty") | {"0:2,-1": "empty"}, units=[unit(0, "scout", STRAIGHT)]
    )
    goals = unknown_goals(game, 1)
    assert "0:3,-1" in goals
    assert "0:3,0" not in goals


def test_no_more_unknown_hexes_than_the_civilization_level():
    game = game_at(step="movement", units=[unit(0, "scout", HOME, 4)])
    for number, goal in enumerate((STRAIGHT, CORNER, "0:0,2"), 1):
        send(game, [number], goal)
    assert unknown_goals(game, 4) == {STRAIGHT, CORNER, "0:0,2"}


@pytest.mark.parametrize("box", [[], ["another_region", "Home 3"]])
def test_nobody_explores_once_the_box_is_empty(box):
    assert unknown_goals(game_at(step="movement", box=box), 1) == set()


def test_a_scout_may_find_a_dust_cloud_with_its_last_point():
    game = game_at(step="movement", draws=["dust_cloud"])
    send(game, [1], STRAIGHT)
    play(game, "done")
    assert (game.view(0)["hexes"][STRAIGHT]["terrain"], game.state.units[1].hex) == ("dust_cloud", STRAIGHT)


@pytest.mark.parametrize(("draw", "die", "lost"), [("null_space", 1, 1), ("pulsar", 2, 1), ("pulsar", 1, 0)])
def test_a_hazard_acts_on_the_scout_that_finds_it(draw, die, lost):
    assert losses(exploring(draw, dice=[die])) == [(0, "scout", draw)] * lost


def test_a_discovered_planet_is_uninhabited():
    assert exploring("Xann").state.planets["Xann"].owner is None


def test_wormhole_example_six_and_six():
    game = exploring("Aleph-Prime", players=4, dice=[6, 6])
    assert game.view(0)["wormholes"] == {STRAIGHT: "3:2,-2", "3:2,-2": STRAIGHT}


@pytest.mark.parametrize(("players", "rivals"), [(3, [1, 1, 1, 2, 2, 2]), (4, [1, 1, 2, 2, 3, 3])])
def test_the_die_picks_whose_home_the_null_wormhole_is_near(players, rivals):
    found = [
        of_kind(exploring("Bet-Prime", players=players, dice=[die, 1]).events, "wormhole")
        for die in range(1, 7)
    ]
    assert [events[0][4] for events in found] == rivals


def test_another_region_example_left_then_right_side_then_side_five():
    game = exploring("another_region", CORNER, [unit(1, "scout", "1:1,0")], players=4, dice=[2, 4, 5])
    view = game.view(0)
    # Facing outward between east and south-east, south-east is on the right.
    assert view["seats"][1]["home"] == "0:1,3"
    side_five = geometry.shifted("0:1,3", view["seats"][1]["facing"] + 4)
    assert side_five == "0:1,2"
    assert view["hexes"][CORNER]["terrain"] == "empty"
    assert view["box"]["another_region"] == 4
    assert game.state.units[100001].hex == view["planets"]["Looma"]["hex"]
    assert not any(place.startswith("1:") for place in view["hexes"])


def test_a_spare_home_world_counts_as_another_region():
    game = exploring("Home 3", dice=[1])
    assert (game.view(0)["seats"][1]["home"], game.view(0)["box"]["Home 3"]) == ("0:4,0", 1)


def test_a_region_already_joined_on_the_left_joins_on_the_right():
    game = exploring("another_region", players=3, hexes={"0:-2,0": "Home 2"}, dice=[1])
    assert of_kind(game.events, "joined")[0][2] == 2


@pytest.mark.parametrize(
    ("hexes", "obstacle"),
    [({"0:-2,0": "Home 2"}, "connected"), ({"0:7,0": "empty"}, "facing"), ({"0:4,1": "empty"}, "overlap")],
)
def test_a_failed_joining_leaves_only_empty_space(hexes, obstacle):
    game = exploring("another_region", hexes=hexes, dice=[1])
    assert of_kind(game.events, "not_joined") == [("not_joined", 0, obstacle)]
    assert game.view(0)["hexes"][STRAIGHT]["terrain"] == "empty"


def test_a_pulsar_that_comes_with_a_region_rolls_only_for_the_explorer():
    units = [unit(0, "scout", "0:3,0"), unit(1, "scout", "1:1,0")]
    game = exploring("another_region", units=units, hexes={"1:1,0": "pulsar", EMPTY: "empty"}, dice=[1, 2, 1])
    rolls = [event[:2] for event in game.events if event[0] in ("pulsar", "active")]
    assert rolls == [("active", 0), ("pulsar", 0), ("active", 1), ("pulsar", 1)]
