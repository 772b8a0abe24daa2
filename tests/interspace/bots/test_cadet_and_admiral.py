"""Where cadet and admiral differ from captain, and that they are as sound."""

from random import Random

import pytest

from harness.interspace_play import lively_choice
from spacebase_core import bot, new_game
from tests.interspace.bots.test_captain import NO_ORE
from tests.interspace.bots.test_captain_games import crowded_game, play_out
from tests.interspace.helpers import ASTEROIDS, COLONY, EMPTY, HOME, game_at, play, unit

BOTH = pytest.mark.parametrize("name", ["cadet", "admiral"])
SCOUTS = unit(0, "scout", HOME, 3)


def plan(name, game):
    """The options that the bot takes in seat 0's step, short of ending it."""
    player, chosen = bot(name), []
    while (option := player.choose(game)) != ("done",):
        chosen.append(option)
        game.apply(option)
    return chosen


def purchases(name, game, planet="Home 1"):
    return [option[2] for option in plan(name, game) if option[:2] == ("buy", planet)]


@BOTH
@pytest.mark.parametrize(
    ("rules", "players"), [("basic", 4), ("standard", 2), ("advanced", 3), ("advanced", 8)]
)
def test_it_plays_from_the_set_up(name, rules, players):
    game = new_game("interspace", players=players, seed=players, rules=rules, turn_limit=4)
    play_out(game, bot(name).choose)
    assert any(event[0] == "discovered" for event in game.events)


@BOTH
@pytest.mark.parametrize("options", [{"rules": "basic"}, {"rules": "advanced", "secrecy": True}])
def test_it_chooses_alike_whatever_its_seat_cannot_know_and_whatever_was_chosen_for_it(name, options):
    random, player = Random(1), bot(name)

    def choose(game):
        if game.move_count % 5 == 0:
            twin = game.redeal(game.decision.seat, game.move_count)
            assert bot(name, seed=3).choose(twin) == bot(name, seed=3).choose(game)
        return lively_choice(game, random) if random.random() < 0.2 else player.choose(game)

    play_out(crowded_game(3, options), choose)


def test_admiral_ignores_boats_that_have_no_support_at_its_planet():
    def guards(name):
        hexes = {"0:2,0": "empty", "0:3,0": "empty"}
        kor = {"Kor": {"industry": 3, "tech": 3, "has_ore": False, "stock": {"ious": 50}}}
        units = [SCOUTS, unit(1, "assault_boat", "0:3,0", 2)]
        return purchases(name, game_at(step="economy", hexes=hexes, planets=kor, units=units), "Kor")

    assert "patrol_boat" in guards("captain")
    assert "patrol_boat" not in guards("admiral")


def test_cadet_saves_for_tech_where_captain_builds_a_colony_ship_ahead_of_need():
    def game():
        return game_at(step="economy", planets={"Home 1": {"tech": 4}} | NO_ORE, units=[SCOUTS])

    assert purchases("captain", game()) == ["colony_ship"]
    assert purchases("cadet", game()) == []


def test_cadet_leaves_a_colonys_ore_unrefined():
    def refines(name):
        game = game_at(step="economy", planets={"Kor": {"stock": {"ore": 2}}}, units=[SCOUTS])
        return any(option[:2] == ("refine", "Kor") for option in plan(name, game))

    assert refines("captain")
    assert not refines("cadet")


@pytest.mark.parametrize(
    ("breakthroughs", "tech", "hauls"), [(True, 4, True), (False, 4, False), (True, 8, False)]
)
def test_cadet_hauls_ore_home_while_there_are_breakthroughs_to_reach(breakthroughs, tech, hauls):
    game = game_at(
        options={"breakthroughs": breakthroughs},
        step="movement",
        planets={"Home 1": {"tech": tech}, "Kor": {"stock": {"ore": 6}}},
        units=[unit(0, "transport", ASTEROIDS, 2), unit(0, "transport", COLONY)],
    )
    plan("cadet", game)
    ore = [game.state.planets[name].stock.get("ore", 0) for name in ("Kor", "Home 1")]
    assert ore == ([0, 6] if hauls else [6, 0])


@pytest.mark.parametrize(("name", "takes"), [("cadet", True), ("captain", False)])
def test_only_cadet_takes_nova_bombs_with_no_use_for_them(name, takes):
    hand = ["drive_improvement", "jamming", "drive_improvement"]
    game = game_at(
        options={"breakthroughs": True, "objectives": True},
        step="economy",
        planets={"Home 1": {"tech": 7, "stock": {"ious": 99}}},
        seats=[{"level": 7, "objective": "warriors", "breakthroughs": hand}, {}],
        order=[0],
    )
    play(game, ("raise", "Home 1", "tech"), "done", "done")
    assert ("take", "nova_bombs") in game.decision.options
    assert (bot(name).choose(game) == ("take", "nova_bombs")) == takes


@pytest.mark.parametrize(("cards", "goal"), [(["star_gates"], HOME), ([], EMPTY)])
def test_a_station_goes_home_to_be_a_star_gate(cards, goal):
    game = game_at(
        options={"breakthroughs": True},
        step="movement",
        hexes={"0:2,0": "empty"},
        seats=[{"breakthroughs": cards}, {}],
        units=[unit(0, "system_station", EMPTY), unit(0, "system_station", "0:2,0")],
    )
    captain = bot("captain")
    while (game.state.active, game.state.phase) == (0, "movement"):
        game.apply(captain.choose(game))
    assert game.state.units[1].hex == goal
