"""What captain does with objectives, breakthroughs, colonies and encounters, in given positions."""

import pytest

from spacebase_core import bot, new_game
from spacebase_core.interspace.advice import queries
from spacebase_core.interspace.model.factions import DOOM, PIRATES, PLAGUE, REBELS
from tests.interspace.bots.test_captain import BORDER, MERVTU, NO_ORE, plan, play_actions, play_phase
from tests.interspace.helpers import COLONY, EMPTY, HOME, effects, fleet_of, game_at, of_kind, unit, until


def pursuing(card, *breakthroughs, units=(), step="movement", rival=None, **position):
    seats = [
        {"objective": card, "breakthroughs": list(breakthroughs)},
        rival or {"objective": "techies" if card == "builders" else "builders"},
    ]
    return game_at("advanced", step=step, units=list(units), seats=seats, **position)


def border(**mervtu):
    return {"hexes": BORDER, "planets": {"Mervtu": {"owner": 1, "industry": 2, "tech": 2, **mervtu}}}


def with_ious(ious, **home):
    """Nothing is left to explore, so the home world's IOUs are free for the objective."""
    return {"step": "economy", "box": [], "planets": {"Home 1": {"stock": {"ious": ious}, **home}, **NO_ORE}}


def bonus(game):
    return queries.objective_progress(game.state, 0).bonus


def choice(game):
    return bot("captain").choose(game)


def test_researchers_put_a_station_in_each_terrain_and_builders_do_not():
    def studied(card):
        hexes = {EMPTY: "nebula", "0:0,-1": "pulsar", "0:1,-1": "nebula"}
        game = pursuing(card, units=[unit(0, "system_station", HOME, 2)], hexes=hexes)
        play_actions(game)
        return sorted(game.state.board.tiles[found.hex].terrain for found in game.state.units_of(0))

    assert studied("researchers") == ["nebula", "pulsar"]
    assert studied("builders") == ["home", "home"]


def test_researchers_buy_a_station_for_a_new_terrain():
    game = pursuing("researchers", hexes={EMPTY: "nebula"}, **with_ious(0))
    assert ("buy", "Home 1", "system_station") in plan(game)


def test_parasites_infest_a_rivals_planet():
    ship = {**unit(0, "colony_ship", EMPTY), "strains": [0]}
    game = pursuing("parasites", units=[ship], **border())
    assert of_kind(play_actions(game), "infested") == [("infested", 0, "Mervtu")]


def test_royalists_buy_vp_and_techies_buy_tech_with_the_same_ious():
    miners = [unit(0, "transport", HOME, 2)]
    assert ("buy_vp", "Home 1") in plan(pursuing("royalists", units=miners, **with_ious(20, tech=4)))
    assert ("raise", "Home 1", "tech") in plan(pursuing("techies", units=miners, **with_ious(20, tech=4)))


def test_a_grown_colony_of_the_techies_sends_its_ious_home():
    planets = {"Kor": {"industry": 8, "stock": {"ious": 6}}}
    game = pursuing(
        "techies", units=[unit(0, "transport", HOME, 2), unit(0, "transport", COLONY)], planets=planets
    )
    assert ("transferred", 0, 3, "Home 1", 0, "ious", 6) in play_actions(game)


def test_only_the_warriors_throw_patrol_boats_at_the_doom_station():
    def attack(card):
        units = [unit(0, "patrol_boat", HOME, 3), unit(DOOM, "galaxy_station", EMPTY)]
        game = pursuing(card, units=units)
        play_actions(game)
        return game

    assert bonus(attack("warriors")) == 3
    assert fleet_of(attack("builders"), 0) == ["patrol_boat"] * 3


def test_xenophobes_hunt_a_scout_that_others_leave_alone():
    def battles(card):
        game = pursuing(card, units=[unit(0, "assault_boat", HOME, 2), unit(1, "scout", EMPTY)])
        return len(of_kind(play_actions(game), "battle"))

    assert (battles("xenophobes"), battles("builders")) == (1, 0)


@pytest.mark.parametrize(("card", "taken"), [("conquerors", "Xann"), ("builders", "Mervtu")])
def test_conquerors_value_a_planets_tech(card, taken):
    planets = {
        "Mervtu": {"owner": 1, "industry": 2, "tech": 1},
        "Xann": {"owner": 1, "industry": 1, "tech": 4},
    }
    hexes = {**BORDER, "0:-1,2": "Xann"}
    units = [unit(0, "assault_boat", EMPTY, 2)]
    game = pursuing(card, units=units, hexes=hexes, planets=planets, dice=[6] * 3)
    assert [event[2] for event in of_kind(play_actions(game), "conquered")] == [taken]


def test_rebels_are_conquered_like_anyone_else():
    game = pursuing(
        "builders", units=[unit(0, "assault_boat", EMPTY, 3)], dice=[6, 6], **border(owner=REBELS)
    )
    play_actions(game)
    assert game.state.planets["Mervtu"].owner == 0


@pytest.mark.parametrize(
    ("card", "second"),
    [("royalists", "heavy_transports"), ("researchers", "nav_computers"), ("xenophobes", "jamming")],
)
def test_the_draft_is_a_drive_and_a_card_for_the_objective(card, second):
    game = new_game("interspace", seed=1, rules="advanced")
    game.state.change_civilization(0, objective=card)
    while game.decision.kind == "breakthrough":
        game.apply(choice(game))
    assert game.state.civilizations[0].breakthroughs == ("drive_improvement", second)


def test_a_nova_bomb_is_set_off_at_a_rivals_planet_and_not_at_home():
    units = [unit(0, "colony_ship", EMPTY), unit(0, "colony_ship", COLONY)]
    game = pursuing("builders", "nova_bombs", units=units, **border())
    play_actions(game)
    assert [event[2] for event in of_kind(game.events, "razed")] == [MERVTU]


def test_modular_researchers_rebuild_a_warship_as_a_station():
    units = [unit(0, "assault_boat", EMPTY)]
    game = pursuing(
        "researchers", "modular_units", units=units, hexes={EMPTY: "nebula"}, **with_ious(0, industry=1)
    )
    plan(game)
    assert fleet_of(game, 0) == ["system_station"]


def test_a_jamming_scout_sails_with_the_fleet():
    units = [unit(0, "assault_boat", EMPTY, 3), unit(0, "scout", EMPTY)]
    game = pursuing("builders", "jamming", units=units, **border())
    play_actions(game)
    assert "scout" in fleet_of(game, 0, MERVTU)


def test_an_outgunned_garrison_shelters_in_the_grid():
    units = [unit(0, "transport", HOME), unit(1, "cruiser", HOME)]
    planets = {"Home 1": {"tech": 8}}
    game = pursuing("builders", "planetary_grid", units=units, step="contact", active=1, planets=planets)
    game.apply(("attack", HOME))
    assert choice(game) == ("shelter_all",)


@pytest.mark.parametrize(
    ("card", "drawn", "answer"),
    [("builders", "Xann", "keep"), ("builders", "nebula", "redraw"), ("researchers", "nebula", "keep")],
)
def test_sensors_keep_only_what_scores(card, drawn, answer):
    game = pursuing(
        card, "multiplex_sensors", units=[unit(0, "scout", "0:2,0")], step="exploration", draws=[drawn]
    )
    assert choice(game) == (answer,)


def test_an_assault_boat_is_posted_among_hostile_natives():
    planets = {"Kor": {"cards": ["hostile_natives"]}}
    game = pursuing("builders", units=[unit(0, "assault_boat", HOME)], planets=planets)
    play_actions(game)
    assert fleet_of(game, 0, COLONY) == ["assault_boat"]


def test_the_crystal_is_carried_to_a_planet_and_sold():
    game = pursuing("builders", units=[{**unit(0, "scout", EMPTY), "cards": ["crystal_artifact"]}])
    play_actions(game)
    until(game, "economy", 0)
    play_phase(game, "economy")
    until(game, "move")
    assert effects(game, "crystal_artifact") == [12]


def test_a_scout_frees_another_from_stasis():
    units = [{**unit(0, "scout", EMPTY), "cards": ["stasis"]}, unit(0, "scout", HOME)]
    assert of_kind(play_actions(pursuing("builders", units=units)), "released")


def test_a_colony_ship_does_not_stop_among_plague_units():
    units = [unit(0, "colony_ship", HOME), unit(PLAGUE, "scout", EMPTY)]
    game = pursuing("builders", units=units, hexes={MERVTU: "Mervtu"}, agents={"plague": {}})
    play_phase(game, "movement")
    assert not fleet_of(game, 0, EMPTY)


@pytest.mark.parametrize(("escorts", "answer"), [(1, "share"), (6, "fight")])
def test_pirates_are_fought_only_at_good_odds(escorts, answer):
    units = [
        unit(0, "transport", HOME),
        unit(0, "assault_boat", HOME, escorts),
        unit(PIRATES, "cruiser", EMPTY),
    ]
    game = pursuing("builders", units=units, agents={"pirates": {}})
    until(game, "share")
    assert choice(game) == (answer,)


def test_it_does_not_try_to_raise_tech_where_hostile_natives_forbid_it():
    planets = {"Home 1": {"cards": ["hostile_natives"], "stock": {"ious": 30}, "tech": 1}}
    game = game_at("advanced", planets=planets, seats=[{"objective": "techies"}, {}], order=[0, 1], units=[])
    while game.decision.seat == 0:
        game.apply(bot("captain").choose(game))
    assert game.view(0)["planets"]["Home 1"]["tech"] == 1
