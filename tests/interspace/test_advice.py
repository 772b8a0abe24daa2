"""The help that the page gives a person: the agenda, standing orders, warnings and the review."""

import pytest

from spacebase_core import bot, new_game
from spacebase_core.interspace.advice import agenda, foresight, orders
from spacebase_core.interspace.advice.figures import review
from spacebase_core.interspace.advice.orders import ORE_RUN, TRIP, Order

STATION = ("system_station", "0:0,0")


def table(*units, rivals=(), **position):
    listed = [{"seat": 0, "kind": kind, "hex": place} for kind, place in units]
    listed += [{"seat": 1, "kind": kind, "hex": place} for kind, place in rivals]
    return new_game("interspace", seed=1, position={"step": "movement", "units": listed, **position})


def follow(game, given, turns):
    """Seat 0 does only what its orders say, and seat 1 nothing."""
    while game.turn <= turns:
        options = orders.next_options(game.state, given) if game.decision.seat == 0 else ()
        for option in options or game.decision.options[:1]:
            game.apply(option)


def test_a_trip_takes_as_many_turns_as_it_needs():
    game = table(("colony_ship", "0:1,0"), STATION)
    trip = Order(TRIP, "0:-1,1")
    follow(game, {1: trip}, 1)
    assert not orders.is_finished(game.state, 1, trip)
    follow(game, {1: trip}, 2)
    assert orders.is_finished(game.state, 1, trip)


@pytest.mark.parametrize(
    "danger",
    [
        {"hexes": {"0:2,0": "pulsar"}},
        {"hexes": {"0:2,0": "black_hole"}},
        {"hexes": {"0:2,0": "empty"}, "rivals": [("cruiser", "0:2,0")]},
    ],
)
def test_orders_stop_short_of_danger(danger):
    game = table(("scout", "0:0,0"), STATION, **danger)
    trip = Order(TRIP, "0:2,0")
    follow(game, {1: trip}, 2)
    assert game.state.units[1].hex == "0:1,0"
    assert orders.is_held_up(game.state, 1, trip)


def test_an_ore_run_mines_delivers_and_returns():
    game = table(("transport", "0:-1,0"), STATION, dice=[6])
    follow(game, {1: Order(ORE_RUN, "0:0,0", "0:-1,0")}, 3)
    assert game.state.planets["Home 1"].stock["ore"] == 4
    assert game.state.units[1].hex == "0:-1,0"


def test_an_ore_run_loads_at_a_colony():
    game = table(("transport", "0:0,0"), STATION, planets={"Kor": {"stock": {"ore": 5}}})
    follow(game, {1: Order(ORE_RUN, "0:0,0", "0:1,0")}, 1)
    assert game.state.planets["Home 1"].stock["ore"] == 5


def test_a_last_move_that_would_strand_a_patrol_boat_is_foreseen():
    game = table(("patrol_boat", "0:0,1"))
    assert foresight.boats_lost_by(game.state, [("done",)]) == 1
    assert foresight.boats_lost_by(game.state, [("pick", 1), ("go", "0:-1,0")]) == 1
    assert foresight.boats_lost_by(game.state, [("pick", 1), ("go", "0:0,0")]) == 0


def test_the_agenda_puts_patrol_boats_first_and_leaves_out_units_at_their_posts():
    game = table(
        ("scout", "0:0,0"), ("transport", "0:-1,0"), ("patrol_boat", "0:0,1"), ("scout", "0:1,0"), STATION
    )
    assert agenda.errands(game.state, busy=[4]) == [("rescue", "0:0,1", (3,)), ("move", "0:0,0", (1,))]


@pytest.mark.parametrize(("place", "picked"), [("0:0,0", (2,)), ("0:0,1", (1, 2))])
def test_a_first_press_leaves_patrol_boats_behind_only_in_port(place, picked):
    assert agenda.natural_group(table(("patrol_boat", place), ("destroyer", place)).state, [1, 2]) == picked


@pytest.mark.parametrize("rules", ["basic", "standard"])
def test_the_suggested_start_is_legal_and_the_review_follows_the_scores(rules):
    game = new_game("interspace", seed=2, rules=rules, turn_limit=4)
    for option in agenda.suggested_start(game.state, 0):
        game.apply(option)
    assert game.decision.seat == 1
    captain = [bot("captain", seed=seat) for seat in range(2)]
    while not game.over:
        game.apply(captain[game.decision.seat].choose(game))
    figures = review(game)
    assert [(line[0], line[-1], len(line)) for line in figures.vp] == [(20, vp, 5) for vp in game.scores]
    assert [sum(sources.values()) for sources in figures.sources] == game.scores
