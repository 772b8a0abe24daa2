"""The rulebook's tables and its list of equipment."""

from collections import Counter

import pytest

from spacebase_core import new_game
from spacebase_core.interspace.advice import queries
from spacebase_core.interspace.model.units import UNITS, WARSHIPS
from tests.interspace.helpers import (
    ASTEROIDS,
    COLONY,
    EMPTY,
    HOME,
    fleet_of,
    game_at,
    of_kind,
    play,
    row,
    unit,
)

# tech, attack, defence, shields, movement, cost
UNIT_TABLE = {
    "scout": (1, 0, 1, 0, "V", 6),
    "transport": (1, 0, 1, 0, "V", 4),
    "colony_ship": (2, 0, 0, 0, "V/2", 8),
    "patrol_boat": (2, 1, 1, 0, "V+1", 2),
    "system_station": (3, 0, 2, 2, "V/2", 6),
    "assault_boat": (4, 2, 2, 1, "V", 6),
    "destroyer": (5, 3, 3, 2, "V", 10),
    "region_station": (5, 0, 4, 4, "V/2", 12),
    "cruiser": (6, 4, 4, 3, "V", 14),
    "battleship": (7, 5, 5, 4, "V", 18),
    "galaxy_station": (8, 0, 6, 6, "V/2", 24),
}
# From each industrial level, at planet tech 1 to 8.
INDUSTRY_COSTS = {
    1: (4, 2, 1, 1, 1, 1, 1, 1),
    2: (9, 4, 2, 1, 1, 1, 1, 1),
    3: (16, 8, 4, 2, 1, 1, 1, 1),
    4: (25, 12, 6, 3, 1, 1, 1, 1),
    5: (36, 18, 9, 4, 2, 1, 1, 1),
    6: (49, 24, 12, 6, 3, 1, 1, 1),
    7: (64, 32, 16, 8, 4, 2, 1, 1),
}
# From each tech level, at civilization levels from that one to 8.
TECH_COSTS = {
    1: (4, 2, 1, 1, 1, 1, 1, 1),
    2: (9, 4, 2, 1, 1, 1, 1),
    3: (16, 8, 4, 2, 1, 1),
    4: (25, 12, 6, 3, 1),
    5: (36, 18, 9, 4),
    6: (49, 24, 12),
    7: (64, 32),
}


def price(track, industry, tech, level):
    planets = {"Kor": {"industry": industry, "tech": tech}, "Home 1": {"tech": 1}}
    game = game_at(planets=planets, seats=[{"level": level}, {}])
    return next(
        offer.cost for offer in queries.offers(game.state, "Kor") if offer.option == ("raise", "Kor", track)
    )


def test_unit_table():
    assert {
        kind: (
            found.tech,
            found.combat * (kind in WARSHIPS),
            found.combat,
            found.shields,
            found.movement,
            found.cost,
        )
        for kind, found in UNITS.items()
    } == UNIT_TABLE


def test_the_ninety_hexes():
    state = new_game("interspace", 4, 1).state
    terrains = Counter(tile.terrain for tile in (*state.board.tiles.values(), *state.box))
    assert terrains + Counter(wormhole=3) == {
        **dict.fromkeys(("black_hole", "dust_cloud", "nebula", "neutron_star", "null_space", "pulsar"), 3),
        "another_region": 4,
        "asteroids": 6,
        "empty": 40,
        "home": 4,
        "planet": 12,
        "wormhole": 6,
    }


@pytest.mark.parametrize("rules", ["basic", "standard"])
def test_getting_started(rules):
    game = new_game("interspace", 2, 1, rules=rules)
    play(game, ("deploy", "0:1,0"), "rest_at_home", "rest_at_home")
    view = game.view(0)
    region = Counter(found["terrain"] for place, found in view["hexes"].items() if place.startswith("0:"))
    assert region == {"home": 1, "planet": 1, "asteroids": 1, "empty": 4}
    assert sorted((planet.industry, planet.tech) for planet in game.state.planets_of(0)) == [(2, 2), (8, 3)]
    assert fleet_of(game, 0) == ["scout"] * 3 + ["system_station"] + ["transport"] * 2
    assert fleet_of(game, 0, "0:1,0") == ["scout"]
    assert game.scores == [20, 20]
    assert {"Home 3", "Home 4", "Aleph-Prime"} <= view["box"].keys()
    assert "Aleph-Null" not in view["box"]


@pytest.mark.parametrize(
    ("levels", "rates"), [((1, 2), [1, 2, 1]), ((3, 4), [2, 3, 1]), ((5, 6), [3, 4, 2]), ((7, 8), [4, 5, 2])]
)
def test_variable_movement_rate_table(levels, rates):
    for level in levels:
        units = [unit(0, kind, HOME) for kind in ("scout", "patrol_boat", "colony_ship")]
        game = game_at(step="movement", units=units, planets={"Home 1": {"tech": level}, "Kor": {"tech": 1}})
        assert [queries.movement_left(game.state, number) for number in (1, 2, 3)] == rates


@pytest.mark.parametrize(
    ("terrain", "cost", "stops"),
    [
        ("asteroids", 1, True),
        ("black_hole", 0, True),
        ("dust_cloud", 2, False),
        ("empty", 1, False),
        ("nebula", 1, True),
        ("neutron_star", 0, False),
        ("null_space", 1, True),
        ("Xann", 1, False),
        ("pulsar", 1, False),
        ("Bet-Prime", 1, False),
        (None, 1, True),
    ],
)
def test_movement_point_cost_table(terrain, cost, stops):
    hexes = {EMPTY: terrain, "1:0,1": "Bet-Null" if terrain == "Bet-Prime" else "empty"}
    route = queries.reach(game_at(step="movement", hexes=hexes).state, [1])[EMPTY]
    assert (route.cost, route.stops) == (cost, stops)


@pytest.mark.parametrize("level", INDUSTRY_COSTS)
def test_industrial_level_investment_table(level):
    assert tuple(price("industry", level, tech, 8) for tech in range(1, 9)) == INDUSTRY_COSTS[level]


@pytest.mark.parametrize("level", TECH_COSTS)
def test_tech_level_investment_table(level):
    assert (
        tuple(price("tech", 1, level, civilization) for civilization in range(level, 9)) == TECH_COSTS[level]
    )


@pytest.mark.parametrize(("die", "ore"), [(1, None), (2, 0), (3, 2), (4, 2), (5, 2), (6, 4)])
def test_asteroids_mining_table(die, ore):
    game = game_at(units=[unit(0, "transport", ASTEROIDS)], dice=[die])
    play(game, ("mine", ASTEROIDS, 1))
    assert [miner.cargo.get("ore", 0) for miner in game.state.units_of(0)] == ([] if ore is None else [ore])


@pytest.mark.parametrize(
    ("dice", "steps"),
    [((6, 6, 2), 0), ((3, 6, 6), 1), ((5, 6, 6), 1), ((5, 1, 6), 2), ((5, 5, 6), 2), ((5, 5, 1), 3)],
)
def test_bombardment_table(dice, steps):
    planets = {"Kor": {"owner": 1, "industry": 6, "yard": ["scout"]}}
    game = game_at(step="contact", units=[unit(0, "battleship", COLONY, 3)], planets=planets, dice=dice)
    assert of_kind(play(game, ("bombard", "Kor", 3)), "bombarded")[0][-1] == steps
    assert (game.state.planets["Kor"].industry, game.state.planets["Kor"].yard) == (
        6 - steps,
        () if steps else ("scout",),
    )


@pytest.mark.parametrize(
    ("kind", "reach"), [("scout", 2), ("system_station", 4), ("region_station", 6), ("galaxy_station", 8)]
)
def test_support_range_table(kind, reach):
    game = game_at(hexes=row(*["empty"] * 9), units=[unit(0, kind, COLONY)])
    supported = queries.support_range(game.state, 0)
    assert f"0:{1 + reach},0" in supported
    assert f"0:{2 + reach},0" not in supported


@pytest.mark.parametrize(
    ("place", "bonus"), [(EMPTY, 0), (COLONY, 2), (ASTEROIDS, 4), ("1:0,0", 8), ("1:1,0", 0)]
)
def test_transport_bonus_table(place, bonus):
    game = game_at("basic", units=[unit(0, "transport", HOME), unit(0, "transport", place, 2)])
    assert queries.budget(game.state, game.state.planets["Home 1"]) == 8 + bonus
