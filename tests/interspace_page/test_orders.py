"""Standing orders do what the page says of them."""

from random import Random

from spacebase_core import new_game
from spacebase_core.interspace.advice import orders
from spacebase_core.interspace.advice.orders import ORE_RUN, TRIP, Order
from spacebase_core.interspace.map.geometry import neighbours
from spacebase_core.interspace.words import routes
from tests.interspace.test_advice import follow
from tests.interspace_page.tables import Table, parts, text_of, unit

HOME, ASTEROIDS = "0:0,0", "0:-1,0"
STATION = unit(0, "system_station", HOME)


def moving(*units, seed=1, **position):
    return new_game("interspace", seed=seed, position={"step": "movement", "units": list(units), **position})


def warnings(table):
    return [text_of(node) for node in parts(parts(table.draw(), "question")[0], "warning")]


def test_a_course_warns_of_a_black_hole_waits_short_of_it_and_says_why():
    hexes = {"0:2,0": "black_hole", "0:3,0": "empty"}
    table = Table(moving(unit(0, "scout", "0:1,0"), STATION, hexes=hexes), people=1)
    table.play("0:1,0")
    table.view.on_press("0:3,0")
    assert warnings(table) == ["A black hole is in the way. They will stop short and wait."]
    table.play("Set course")
    assert warnings(table) == ["A scout is held up. Next leads to it, and says why."]
    table.view.on_next()
    assert table.match.game.state.units[1].hex == "0:1,0"
    assert warnings(table) == ["Held up on the way to empty space. A black hole is in the way."]


def test_a_course_goes_around_armed_rivals_on_either_side():
    goal, ways = "0:1,1", {"0:1,0", "0:0,1"}
    for guarded in ways:
        units = unit(0, "colony_ship", HOME), STATION, unit(1, "cruiser", guarded)
        table = Table(moving(*units, hexes={"0:0,1": "empty", goal: "empty"}), people=1)
        table.play(HOME)
        table.view.on_press(goal)
        assert not warnings(table)
        table.play("Set course")
        assert {table.match.game.state.units[1].hex} == ways - {guarded}


def test_a_course_that_is_under_way_gets_no_warning():
    hexes = {"0:2,0": "empty", "0:3,0": "empty"}
    table = Table(moving(unit(0, "scout", HOME), unit(0, "scout", ASTEROIDS), STATION, hexes=hexes), people=1)
    table.play(HOME)
    table.view.on_press("0:3,0")
    assert not warnings(table)
    table.play("Set course")
    assert table.view.scene.orders
    assert not warnings(table)


def test_an_ore_run_with_no_way_is_barred_and_says_why():
    hexes = {"0:2,0": "null_space", "0:3,0": "asteroids"}
    table = Table(moving(unit(0, "transport", HOME), hexes=hexes), people=1)
    table.play(HOME, "Set up an ore run", "Asteroids → Terra (3 away)")
    table.app.tell.assert_called_once_with(routes.NO_WAY)
    assert not table.view.scene.orders


def test_a_pair_of_miners_is_never_parted_and_so_never_wrecked():
    for seed in range(12):
        game, run = moving(unit(0, "transport", ASTEROIDS, 2), seed=seed), Order(ORE_RUN, HOME, ASTEROIDS)
        for turn in range(1, 9):
            follow(game, {1: run, 2: run}, turn)
            assert game.state.units[1].hex == game.state.units[2].hex
        assert game.state.planets["Home 1"].stock["ore"] >= 2 * orders.WORTHWHILE_LOAD


def test_a_course_arrives_unless_the_page_warned_and_never_enters_a_hazard():
    ring = {HOME, *neighbours(HOME)}
    outer = sorted({place for inner in ring for place in neighbours(inner)} - ring)
    beyond = sorted({place for inner in outer for place in neighbours(inner)} - ring - set(outer))
    terrains = ["black_hole", "pulsar", "null_space", "nebula", "dust_cloud"] * 3 + ["empty"] * 15
    outcomes = set()
    for seed in range(40):
        chance = Random(seed)
        hexes = dict(zip(outer + beyond, chance.sample(terrains, len(terrains)), strict=True))
        game, goal = moving(unit(0, "scout", HOME), STATION, hexes=hexes), chance.choice(beyond)
        warning = routes.obstacle(Table(game, people=1).view.scene.words, (1,), HOME, goal)
        for turn in range(1, 8):
            follow(game, {1: Order(TRIP, goal)}, turn)
        entered = {place for event in game.events if event[0] == "moved" for place in event[-2]}
        assert not {hexes.get(place) for place in entered} & {"black_hole", "pulsar", "null_space"}, seed
        assert (game.state.units[1].hex == goal) == (not warning), (seed, warning)
        outcomes.add(bool(warning))
    assert outcomes == {True, False}
