"""Alien objectives, and the additional options."""

import pytest

from spacebase_core import GameError, bot, new_game
from spacebase_core.interspace.advanced.cards import DECKS
from spacebase_core.interspace.advice import queries
from tests.interspace.helpers import (
    COLONY,
    EMPTY,
    HOME,
    battle,
    effects,
    from_snapshot_alone,
    game_at,
    of_kind,
    play,
    row,
    shots,
    unit,
    until,
    verbs,
)

OBJECTIVES = {"objectives": True}


def seats(card, **more):
    return [{"objective": card, **more}, {"objective": "techies" if card == "builders" else "builders"}]


def pursuing(card, level=3, **position):
    return game_at(options=OBJECTIVES, seats=seats(card, level=level), **position)


def own(game):
    return game.view(0)["seats"][0]["objective"]


def test_the_decks_have_the_right_numbers_of_cards():
    assert {name: sum(card.copies for card in deck.values()) for name, deck in DECKS.items()} == {
        "objective": 8,
        "breakthrough": 28,
        "colonization": 16,
        "encounter": 36,
    }


def test_advanced_turns_on_four_decks_and_each_can_be_turned_off():
    game = new_game("interspace", 2, 1, rules="advanced")
    assert game.view(0)["decks"] == ["objectives", "breakthroughs", "colonization_cards", "encounters"]
    assert sum(game.view(0)["deck"].values()) == 16 + 36
    deck = new_game("interspace", 2, 1, rules="advanced", objectives=False, breakthroughs=False).view(0)[
        "deck"
    ]
    assert not deck.keys() & {"insight", "telepaths", "wisdom", "knowledge"}


@pytest.mark.parametrize(
    "position",
    [
        {"seats": seats("techies")},
        {"seats": [{"breakthroughs": ["lrms"]}, {}]},
        {"units": [unit(9, "battleship", HOME)]},
    ],
)
def test_a_position_may_not_use_cards_whose_option_is_off(position):
    with pytest.raises(GameError, match="option"):
        game_at(**position)


def test_builders():
    assert own(pursuing("builders"))["vp"] == 20


def test_researchers_example():
    hexes = row("black_hole", "nebula", "Aleph-Prime", "Aleph-Null", "pulsar")
    units = [*(unit(0, "system_station", place) for place in list(hexes)[:4]), unit(0, "cruiser", "0:6,0")]
    progress = own(pursuing("researchers", hexes=hexes, units=units, planets={"Kor": {"industry": 6}}))
    assert (progress["vp"], progress["places"]) == (35, ["black_hole", "nebula", "wormhole"])


def test_techies_example():
    planets = {"Kor": {"industry": 8}, "Xann": {"owner": 0, "industry": 5}}
    assert own(pursuing("techies", 5, hexes=row("Xann"), planets=planets))["vp"] == 41


def test_a_secret_objective_shows_only_its_industry_and_wins_at_fifty():
    planets = {"Kor": {"industry": 8}, "Xann": {"owner": 0, "industry": 2}}
    game = pursuing("techies", 8, step="movement", hexes=row("Xann"), planets=planets)
    assert (game.scores, game.view(1)["seats"][0]["objective"]) == ([18, 10], None)
    play(game, "done", "done")
    assert (game.winners, game.scores, effects(game, "techies")) == ([0], [50, 20], [32])


def test_all_objectives_are_revealed_when_the_home_worlds_share_a_region():
    game = pursuing(
        "techies", step="exploration", units=[unit(0, "scout", "0:2,0")], draws=["another_region"]
    )
    assert of_kind(game.events, "objective") == [("objective", 0, "techies"), ("objective", 1, "builders")]
    assert game.scores == [22, 20]


def test_conquerors_example_cheap_boats_give_them_away():
    game = pursuing("conquerors")
    play(game, ("buy", "Home 1", "assault_boat"))
    assert (game.state.planets["Home 1"].stock, game.view(1)["seats"][0]["objective"]) == ({"ious": 4}, None)
    assert of_kind(play(game, "done", "done"), "objective") == [("objective", 0, "conquerors")]


def test_conquerors_boats_are_tech_three_in_battle():
    game = battle(
        ["assault_boat"], ["system_station"], [6] * 6, options=OBJECTIVES, seats=seats("conquerors")
    )
    assert not any(event[6] for event in of_kind(game.events, "fired"))
    assert shots(game)


def test_conquerors_score_a_planet_only_the_first_time():
    units = [unit(0, "assault_boat", COLONY), unit(1, "assault_boat", COLONY)]
    position = {"step": "contact", "planets": {"Kor": {"owner": 1, "industry": 3}}, "dice": [6] * 3}
    for held, bonus in (((), 5), (("Kor",), 0)):
        game = pursuing("conquerors", units=units[:1], **position)
        game.state.change_civilization(0, held=held)
        play(game, ("invade", "Kor", 1))
        assert own(game)["bonus"] == bonus


def test_xenophobes_score_what_they_destroy():
    prey = ["patrol_boat", "scout", "system_station", "colony_ship", "transport"]
    game = battle(["battleship"] * 2, prey, [5, 5], options=OBJECTIVES, seats=seats("xenophobes"))
    play(game, "done")
    assert own(game)["bonus"] == 1 + 2 + 4 + 8


def test_xenophobes_score_bombardment():
    planets = {"Kor": {"owner": 1, "industry": 5}}
    game = pursuing(
        "xenophobes", step="contact", units=[unit(0, "battleship", COLONY, 2)], planets=planets, dice=[5, 5]
    )
    play(game, ("bombard", "Kor", 2))
    assert own(game)["bonus"] == 2


@pytest.mark.parametrize(("warriors", "bonus"), [(0, 1), (1, 0)])
def test_warriors_score_only_warships_lost_in_their_own_step(warriors, bonus):
    table = seats("warriors")[:: -1 if warriors else 1]
    game = battle(["patrol_boat"], ["patrol_boat"], [1, 1], options=OBJECTIVES, seats=table)
    assert queries.objective_progress(game.state, warriors).bonus == bonus


def test_royalists_buy_pairs_at_rising_prices_within_the_limit():
    game = pursuing("royalists", planets={"Home 1": {"stock": {"ious": 30}}})
    assert verbs(game, "buy_vp") == [("Home 1",)]
    play(game, ("buy", "Home 1", "trade_goods"), *[("buy_vp", "Home 1")] * 3)
    assert (game.state.planets["Home 1"].stock["ious"], verbs(game, "buy_vp")) == (38 - 1 - 2 - 4 - 6, [])
    assert game.scores[0] == 10
    play(game, "done", "done")
    assert game.scores[0] == 16


def test_parasites_start_with_two_planets_and_spread_by_colony_ship():
    game = pursuing(
        "parasites", hexes=row("Xann"), units=[], planets={"Kor": {"yard": ["colony_ship"]}}, order=[0]
    )
    assert own(game)["vp"] == 20
    play(game, "done", "done", ("pick", 1), ("go", "0:2,0"), ("colonize", "Xann"))
    assert own(game)["places"] == ["Home 1", "Kor", "Xann"]
    assert (game.view(0)["planets"]["Xann"]["infested"], game.view(1)["planets"]["Xann"]["infested"]) == (
        True,
        False,
    )


def test_parasites_infest_a_planet_that_stays_its_owners():
    game = pursuing(
        "parasites",
        step="contact",
        units=[unit(0, "colony_ship", "1:1,0") | {"strains": [0]}, unit(1, "scout", "1:0,0")],
    )
    play(game, ("infest", "Looma"))
    assert game.state.planets["Looma"][1:5] == (1, 2, 2, {})
    assert (game.scores[0], game.state.units_of(0)) == (25, [])


def test_other_objectives_are_asked_too_so_that_the_question_tells_nothing():
    game = pursuing("techies", step="contact", units=[unit(0, "colony_ship", "1:1,0") | {"strains": [0]}])
    assert (game.decision.kind, game.decision.options) == ("infest", (("done",),))


def test_conquest_does_not_infest_and_only_level_zero_eradicates():
    game = pursuing(
        "parasites",
        step="contact",
        units=[unit(0, "assault_boat", COLONY)],
        planets={"Kor": {"owner": 1}},
        dice=[6, 6],
    )
    play(game, ("invade", "Kor", 1))
    assert own(game)["places"] == ["Home 1"]
    game = pursuing("parasites", planets={"Looma": {"industry": 1, "strains": [0]}})
    assert "Looma" in own(game)["places"]
    play(game, "done", ("lower", "Looma", "industry"), "done")
    assert "Looma" not in own(game)["places"]


# Additional options


@pytest.mark.parametrize("players", [5, 8])
def test_five_or_more_start_with_a_home_world_alone(players):
    game = new_game("interspace", players, 1, rules="advanced")
    view = game.view(0)
    assert (len(view["hexes"]), view["units"], game.decision.kind) == (players, [], "economy")
    assert {(planet["industry"], planet["tech"]) for planet in view["planets"].values()} == {(8, 1)}
    assert {(seat["level"], len(seat["breakthroughs"])) for seat in view["seats"]} == {(1, 0)}
    assert sum(tile.terrain == "planet" for tile in game.state.box) == 16 - players


def test_five_or_more_share_breakthroughs():
    table = [{}, *[{"breakthroughs": ["nav_computers"]}] * 4]
    game = game_at(players=5, options={"breakthroughs": True}, seats=table)
    play(game, ("raise", "Home 1", "tech"), *["done"] * 5)
    assert ("nav_computers",) in verbs(game, "take")


@pytest.mark.parametrize(("place", "rolls"), [(EMPTY, 0), ("0:2,0", 1)])
def test_five_or_more_have_no_encounters_next_to_a_home_world(place, rolls):
    position = {"step": "exploration", "hexes": {COLONY: "empty"}, "draws": ["empty"], "dice": [1, 1]}
    game = game_at(players=5, options={"encounters": True}, units=[unit(0, "scout", place)], **position)
    assert len(of_kind(game.events, "encounter_roll")) == rolls


@pytest.mark.parametrize(
    ("players", "planets", "asteroids"),
    [(2, 5, 2), (3, 3, 1), (4, 2, 1), (5, 2, 1), (6, 1, 1), (7, 1, 1), (8, 1, 1)],
)
def test_discovery_limits_table(players, planets, asteroids):
    game = new_game("interspace", players, 1, non_random_exploration=True)
    assert game.view(0)["seats"][0]["discoveries_left"] == {"planet": planets, "asteroids": asteroids}


@pytest.mark.parametrize(("others_found", "terrain"), [(1, "nebula"), (2, "planet")])
def test_non_random_example_a_third_planet_waits_until_all_have_two(others_found, terrain):
    table = [{"tallies": {"planet": found}} for found in (2, 2, 2, 2, others_found)]
    position = {"step": "exploration", "units": [unit(0, "scout", EMPTY)], "draws": ["Xann", "nebula"]}
    game = game_at(players=5, options={"non_random_exploration": True}, seats=table, **position)
    assert game.view(0)["hexes"][EMPTY]["terrain"] == terrain


def test_three_turns_without_exploring_forfeit_the_share():
    game = game_at(options={"non_random_exploration": True}, units=[])
    left = []
    for _ in range(3):
        play(game, "done", "done")
        until(game, "economy")
        left.append(game.view(0)["seats"][0]["discoveries_left"]["planet"])
    assert left == [5, 5, 1]


def test_plus_counters_lift_every_limit():
    position = {
        "planets": {"Home 1": {"tech": 8, "stock": {"ious": 24}}},
        "units": [unit(0, "galaxy_station", HOME, 2)],
    }
    assert ("Home 1", "galaxy_station") in verbs(game_at(options={"plus_counters": True}, **position), "buy")


@pytest.mark.parametrize(("change", "empty"), [(-18, 14), (10, 42)])
def test_variable_space_example(change, empty):
    assert new_game("interspace", 2, 1, variable_space=change).view(0)["box"]["empty"] == empty


def test_variable_space_cannot_remove_more_than_the_box_holds():
    with pytest.raises(GameError, match="from -24"):
        new_game("interspace", 4, 1, variable_space=-25)


def two_colony_ships(*objectives):
    return game_at(
        options={"objectives": True},
        step="colonization",
        hexes={EMPTY: "Xann"},
        units=[unit(0, "colony_ship", EMPTY, 2), unit(0, "colony_ship", EMPTY) | {"strains": [0]}],
        seats=[{"objective": card} for card in objectives],
    )


def test_any_seat_chooses_among_colony_ships_that_differ():
    game = two_colony_ships("parasites", "techies")
    assert game.decision == two_colony_ships("builders", "techies").decision
    assert verbs(game, "colonize") == [("Xann",), ("Xann", 3)]
    for option, is_infested in ((("colonize", "Xann"), False), (bot("captain", seed=1).choose(game), True)):
        twin = game.copy()
        twin.apply(option)
        assert twin.view(0)["planets"]["Xann"]["infested"] == is_infested


def test_a_colony_ship_is_infested_only_if_its_planet_was_when_it_was_built():
    game = game_at(
        options={"objectives": True},
        order=[0, 1],
        planets={"Kor": {"owner": 1, "stock": {"ious": 16}}},
        units=[unit(0, "colony_ship", COLONY) | {"strains": [0]}],
        seats=[{"objective": "parasites"}, {"objective": "techies"}],
    )
    buy = ("buy", "Kor", "colony_ship")
    play(game, "done", buy, "done", "done", ("infest", "Kor"))
    game = from_snapshot_alone(game)
    play(game, "done", ("hold", "Kor"), buy, "done", "done", "done")
    assert [ship["infested"] for ship in game.view(0)["units"]] == [False, True]
