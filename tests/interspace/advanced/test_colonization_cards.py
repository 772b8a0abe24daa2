"""The colonization cards."""

import pytest

from spacebase_core.interspace.advice import queries
from spacebase_core.interspace.model.factions import REBELS
from tests.interspace.helpers import (
    COLONY,
    battle,
    effects,
    fleet_of,
    game_at,
    of_kind,
    play,
    row,
    send,
    shots,
    unit,
    verbs,
)

CARDS, SITE = {"colonization_cards": True}, "0:2,0"


def founded(card, *units):
    units = [unit(0, "colony_ship", SITE), unit(1, "scout", "1:0,0"), *units]
    game = game_at(options=CARDS, step="colonization", hexes=row("Xann"), units=units, cards=[card])
    play(game, ("colonize", "Xann"))
    return game


def colony_with(card, units=(), **planet):
    return game_at(options=CARDS, planets={"Kor": {"cards": [card], **planet}}, units=list(units))


def rebellious(industry, tech, **position):
    planets = {"Xann": {"owner": REBELS, "industry": industry, "tech": tech, "cards": ["rebels"]}}
    return game_at(options=CARDS, hexes=row("Xann", "empty"), planets=planets, **position)


@pytest.mark.parametrize(
    ("card", "level", "ious", "has_ore"),
    [
        ("normal_world", 1, 6, True),
        ("doh", 1, 0, True),
        ("lost_treasure", 1, 18, True),
        ("frontier_spirit", 2, 6, True),
        ("vegetable_world", 1, 6, False),
    ],
)
def test_cards_that_set_how_a_colony_starts(card, level, ious, has_ore):
    game = founded(card)
    planet = game.state.planets["Xann"]
    assert (planet.industry, planet.tech, planet.stock.get("ious", 0), planet.has_ore) == (
        level,
        level,
        ious,
        has_ore,
    )
    assert (of_kind(game.events, "drew"), len(effects(game, card))) == ([("drew", 0, card)], 1)


@pytest.mark.parametrize(
    "card",
    [
        "ancient_ruins",
        "pleasure_world",
        "nice_world",
        "ice_world",
        "mineral_world",
        "paradise",
        "hostile_natives",
    ],
)
def test_a_lasting_card_stays_on_its_planet(card):
    assert founded(card).view(1)["planets"]["Xann"]["cards"] == [card]


@pytest.mark.parametrize(
    ("card", "track", "tech", "cost"),
    [
        ("ancient_ruins", "tech", 2, 2),
        ("pleasure_world", "tech", 2, 9),
        ("nice_world", "industry", 2, 2),
        ("ice_world", "industry", 2, 9),
        ("ice_world", "industry", 1, 9),
    ],
)
def test_cards_that_shift_a_price(card, track, tech, cost):
    game = colony_with(card, tech=tech, stock={"ious": 18})
    play(game, ("raise", "Kor", track), "done", "done")
    assert (of_kind(game.events, "raised")[0][-1], len(effects(game, card))) == (cost, 1)


def test_a_mineral_world_never_rolls_for_its_ore():
    game = colony_with("mineral_world", industry=8)
    assert queries.ore_risk(game.state, "Kor") == 0
    play(game, "done", "done")
    assert of_kind(game.events, "ore")[0] == ("ore", 0, "Kor", 4, ())
    assert effects(game, "mineral_world")


@pytest.mark.parametrize(
    ("guard", "grows"), [("cruiser", False), ("assault_boat", True), ("battleship", True)]
)
def test_hostile_natives_must_be_overawed(guard, grows):
    game = colony_with("hostile_natives", [unit(0, guard, COLONY)], stock={"ious": 9})
    assert (("Kor", "tech") in verbs(game, "raise")) == grows


def test_patrol_boats_hit_on_two_in_their_own_paradise():
    planets = {"Kor": {"owner": 1, "cards": ["paradise"]}}
    game = battle(["patrol_boat"], ["patrol_boat"], [2, 2], place=COLONY, planets=planets, options=CARDS)
    assert shots(game) == [("patrol_boat", 2, 0), ("patrol_boat", 2, 2)]
    assert effects(game, "paradise")


def test_rebels_take_the_colony_and_the_units_in_its_hex():
    game = founded("rebels", unit(0, "destroyer", SITE))
    assert game.state.planets["Xann"][1:5] == (REBELS, 1, 1, {})
    assert (fleet_of(game, REBELS), game.scores[0]) == (["destroyer"], 20)


@pytest.mark.parametrize(
    ("levels", "die", "after", "built"),
    [
        ((1, 1), 1, (1, 2), []),
        ((1, 2), 2, (2, 2), []),
        ((2, 2), 3, (2, 3), []),
        ((2, 5), 4, (2, 5), ["region_station"]),
        ((1, 1), 5, (1, 2), []),
        ((2, 4), 6, (2, 4), ["assault_boat"]),
        ((8, 8), 1, (8, 8), []),
    ],
)
def test_rebel_production_table(levels, die, after, built):
    game = rebellious(*levels, dice=[die])
    assert (game.state.planets["Xann"][2:5], fleet_of(game, REBELS, SITE)) == ((*after, {}), built)


def test_rebels_block_defend_and_can_be_conquered():
    units = [unit(0, "assault_boat", COLONY), unit(REBELS, "patrol_boat", SITE), unit(1, "scout", "1:0,0")]
    game = rebellious(1, 2, step="movement", units=units, dice=[1, 6])
    send(game, [1], SITE)
    assert queries.reach(game.state, [1]) == {}
    play(game, "done", ("invade", "Xann", 1))
    assert (game.state.planets["Xann"].owner, game.state.planets["Xann"].cards, fleet_of(game, REBELS)) == (
        0,
        (),
        [],
    )


def test_the_discards_are_reshuffled_without_the_cards_in_play():
    game = game_at(
        options=CARDS,
        step="colonization",
        hexes=row("Xann"),
        units=[unit(0, "colony_ship", SITE)],
        planets={"Kor": {"cards": ["paradise"]}},
    )
    game.state.deck = ()
    play(game, ("colonize", "Xann"))
    assert (len(game.state.deck), "paradise" in game.state.deck) == (14, False)
