"""The encounter cards and the artifacts."""

import pytest

from spacebase_core.interspace.advanced.cards import ARTIFACTS, DECKS
from spacebase_core.interspace.advice import queries
from spacebase_core.interspace.model.factions import DOOM
from tests.interspace.helpers import (
    COLONY,
    EMPTY,
    HOME,
    battle,
    effects,
    fleet_of,
    game_at,
    losses,
    of_kind,
    play,
    row,
    send,
    shots,
    unit,
    until,
    verbs,
)

ENCOUNTERS, SPOT = {"encounters": True}, "0:2,0"
OBJECTIVES = [{"objective": "techies"}, {"objective": "warriors"}]


def meeting(*cards, kind="scout", units=(), dice=(), options=None, **position):
    """Seat 0's unit 1 draws an encounter at SPOT. Seat 1 moves next, with a scout at home."""
    units = [unit(0, kind, SPOT), unit(1, "scout", "1:0,0"), *units]
    position = {"draws": ["empty"], "order": [0], **position}
    return game_at(
        options=ENCOUNTERS | (options or {}),
        step="exploration",
        units=units,
        cards=cards,
        dice=[2, 4, *dice],
        **position,
    )


def carrying(seat, kind, place, card):
    return unit(seat, kind, place) | {"cards": [card]}


def next_movement(game):
    play(game, "done")
    until(game, "move", 0)


@pytest.mark.parametrize(
    ("draw", "dice", "drawn"), [("empty", [2, 6], 1), ("empty", [2, 3], 0), ("nebula", [2, 2], 0)]
)
def test_an_encounter_needs_empty_space_and_two_even_dice(draw, dice, drawn):
    game = game_at(
        options=ENCOUNTERS,
        step="exploration",
        units=[unit(0, "scout", SPOT)],
        draws=[draw],
        dice=dice,
        cards=["wonder"],
    )
    assert len(of_kind(game.events, "drew")) == drawn


def test_a_meteor_storm_takes_the_whole_stack():
    assert losses(meeting("meteor_storm", units=[unit(0, "destroyer", SPOT)])) == [
        (0, "scout", "meteor_storm"),
        (0, "destroyer", "meteor_storm"),
    ]


@pytest.mark.parametrize(("kind", "die", "count"), [("scout", 3, 2), ("scout", 4, 0), ("cruiser", 1, 2)])
def test_gamblers(kind, die, count):
    assert fleet_of(meeting("gamblers", kind=kind, dice=[die]), 0) == [kind] * count


def test_lost_colonists():
    assert fleet_of(meeting("lost_colonists"), 0, SPOT) == ["colony_ship", "scout"]


def test_a_lost_probe_fills_the_neighbours_with_no_region_or_encounter():
    game = meeting("lost_probe", draws=["empty", "another_region", *["empty"] * 5])
    assert [event[3] for event in of_kind(game.events, "discovered")] == ["empty"] * 6
    assert len(of_kind(game.events, "encounter_roll")) == 1


@pytest.mark.parametrize(("kind", "place"), [("scout", HOME), ("system_station", COLONY)])
def test_dread(kind, place):
    assert meeting("dread", units=[unit(0, kind, SPOT)]).state.units[2].hex == place


def test_rejection():
    assert meeting("rejection").state.units[1].hex == HOME


def test_a_dimensional_portal_stops_at_the_edge_of_the_map():
    assert meeting("dimensional_portal", dice=[5, 4, 6]).state.units[1].hex == "1:-1,0"


def test_insight_shows_objectives_to_the_drawer_alone():
    game = meeting("insight", options={"objectives": True}, seats=OBJECTIVES)
    assert game.view(0)["seats"][1]["objective"]["card"] == "warriors"
    assert game.redeal(0, 5).state.civilizations[1].objective == "warriors"
    assert game.view(None)["seats"][1]["objective"] is game.view(1)["seats"][0]["objective"] is None


def test_telepaths():
    assert (
        meeting("telepaths", options={"objectives": True}, seats=OBJECTIVES).view(1)["seats"][0]["objective"][
            "card"
        ]
        == "techies"
    )


def test_wisdom_deals_a_new_secret():
    game = meeting(
        "wisdom", options={"objectives": True}, seats=[OBJECTIVES[0] | {"revealed": True}, OBJECTIVES[1]]
    )
    assert game.view(0)["seats"][0]["objective"]["card"] not in ("techies", "warriors")
    assert game.view(1)["seats"][0]["objective"] is None


def test_knowledge():
    game = meeting("knowledge", options={"breakthroughs": True})
    assert ("lrms",) not in verbs(game, "take")
    play(game, ("take", "jamming"))
    assert game.view(1)["seats"][0]["breakthroughs"] == ["jamming"]


def test_merchants():
    game = meeting("merchants")
    assert {kind for _, kind in verbs(game, "exchange")} == {"transport", "patrol_boat", "system_station"}
    play(game, ("exchange", 1, "system_station"))
    assert fleet_of(game, 0) == ["system_station"]


def test_temporal_shift_reaches_two_levels_ahead():
    game = meeting("temporal_shift")
    assert ("cruiser",) not in verbs(game, "receive")
    play(game, ("receive", "destroyer"))
    assert fleet_of(game, 0, SPOT) == ["destroyer", "scout"]


def test_wonder_costs_one_move():
    game = meeting("wonder", units=[unit(0, "scout", HOME)])
    next_movement(game)
    assert verbs(game, "pick") == [(2,)]
    next_movement(game)
    assert verbs(game, "pick") == [(1,), (2,)]


def test_stasis_lasts_until_a_unit_comes():
    game = meeting("stasis", units=[unit(0, "scout", COLONY)])
    next_movement(game)
    assert verbs(game, "pick") == [(2,)]
    send(game, [2], SPOT)
    assert (1,) in verbs(game, "pick")


@pytest.mark.parametrize(("choice", "cards"), [("pass", ("stasis",)), ("release", ())])
def test_a_rival_may_release_a_ship_from_stasis(choice, cards):
    game = game_at(
        options=ENCOUNTERS,
        step="movement",
        units=[unit(0, "scout", HOME), carrying(1, "scout", EMPTY, "stasis")],
    )
    send(game, [1], EMPTY)
    play(game, choice)
    assert game.state.units[100001].cards == cards


def test_the_next_player_to_enter_takes_a_vanished_ship():
    game = meeting("vanished", units=[unit(1, "cruiser", COLONY)])
    assert fleet_of(game, 0) == []
    send(game, [100002], SPOT)
    assert fleet_of(game, 1, SPOT) == ["cruiser", "scout"]


def test_the_second_lost_and_found_returns_the_first_ship():
    game = meeting(
        "lost_and_found",
        "lost_and_found",
        units=[unit(0, "scout", "0:0,2")],
        draws=["empty"] * 2,
        dice=[2, 2],
    )
    assert [event[0] for event in game.events if event[0] in ("removed", "gained")] == ["removed", "gained"]
    assert fleet_of(game, 0, "0:0,2") == ["scout", "scout"]


def test_an_unstable_wormhole_leads_to_a_known_one():
    game = meeting("unstable_wormhole", dice=[4], hexes={EMPTY: "Bet-Prime", "1:0,1": "Bet-Null"})
    assert game.state.units[1].hex == "1:0,1"


def test_an_unstable_wormhole_keeps_the_ship_until_its_end_is_found():
    assert meeting("unstable_wormhole", dice=[5]).view(0)["adrift"][0]["awaiting"] == "Vet-Prime"
    game = meeting(
        "unstable_wormhole", dice=[5], units=[unit(0, "scout", "0:0,2")], draws=["empty", "Vet-Prime"]
    )
    assert game.state.units[1].hex == "0:0,2"


def test_the_doom_station_blocks_and_replaces_its_boats():
    assert fleet_of(meeting("doom_station"), DOOM, SPOT) == ["galaxy_station"] + ["patrol_boat"] * 6
    units = [unit(0, "cruiser", HOME), unit(DOOM, "galaxy_station", EMPTY), unit(DOOM, "patrol_boat", EMPTY)]
    game = game_at(options=ENCOUNTERS, step="movement", units=units, dice=[6])
    send(game, [1], EMPTY)
    assert (effects(game, "doom_station"), queries.reach(game.state, [1])) == ([5], {})
    play(game, "done")
    assert losses(game) == [(0, "cruiser", "battle")]


def test_an_upgrade_is_for_a_scout_and_not_a_cruiser():
    game = meeting("upgrade")
    numbers = queries.unit_numbers(game.state, game.state.units[1])
    assert (numbers.tech, numbers.combat, numbers.shields, queries.movement_left(game.state, 1)) == (
        6,
        4,
        3,
        3,
    )
    assert meeting("upgrade", kind="cruiser").state.units[1].cards == ()


# Artifacts


@pytest.mark.parametrize("name", ["crystal", "drive", "fabrication", "shield", "weapon"])
def test_the_scout_carries_the_artifact_it_finds(name):
    assert meeting(f"{name}_artifact").view(1)["units"][0]["cards"] == [f"{name}_artifact"]


def test_the_ancients_take_only_the_drawers_artifacts():
    units = [carrying(0, "scout", HOME, "drive_artifact"), carrying(1, "scout", "1:0,0", "weapon_artifact")]
    game = meeting("ancients_return", units=units, planets={"Kor": {"cards": ["crystal_artifact"]}})
    assert [found.cards for found in game.state.units.values() if found.cards] == [("weapon_artifact",)]
    assert game.state.planets["Kor"].cards == ()


def test_the_crystal_is_unloaded_and_converted_to_twelve():
    game = game_at(
        options=ENCOUNTERS,
        step="movement",
        units=[carrying(0, "scout", HOME, "crystal_artifact"), unit(0, "scout", EMPTY)],
    )
    play(game, ("hand_over", 1, "Home 1", "crystal_artifact"))
    assert (verbs(game, "pick"), verbs(game, "hand_over")) == ([(2,)], [])
    until(game, "economy")
    play(game, ("sell_crystal", "Home 1"))
    assert (game.state.planets["Home 1"].stock, game.state.planets["Home 1"].cards) == ({"ious": 20}, ())


def test_the_fabricator_sits_out_a_turn_after_it_is_moved():
    game = game_at(
        options=ENCOUNTERS,
        step="movement",
        units=[carrying(0, "scout", HOME, "fabrication_artifact")],
        dice=[5],
    )
    play(game, ("hand_over", 1, "Home 1", "fabrication_artifact"))
    assert (game.turn, game.state.planets["Home 1"].stock) == (2, {"ious": 8})
    play(game, "done", "done")
    until(game, "economy")
    assert game.state.planets["Home 1"].stock == {"ious": 21}


def test_the_drive_gives_any_unit_five():
    game = game_at(
        options=ENCOUNTERS,
        step="movement",
        hexes=row(*["empty"] * 5),
        units=[carrying(0, "system_station", HOME, "drive_artifact")],
    )
    assert "0:6,0" not in queries.reach(game.state, [1])
    send(game, [1], "0:5,0")
    assert effects(game, "drive_artifact")


def test_the_shield_adds_one_and_regains_one_a_round():
    game = battle(
        ["patrol_boat"],
        [],
        [1, 6, 1, 6, 6, 6, 6, 6, 6, 6],
        options=ENCOUNTERS,
        units=[carrying(1, "scout", EMPTY, "shield_artifact")],
    )
    until(game, "economy")
    assert (len(of_kind(game.events, "shield")), fleet_of(game, 1)) == (2, ["scout"])


def test_any_unit_defends_with_the_weapon_but_only_a_warship_attacks():
    game = battle(
        ["patrol_boat"],
        [],
        [6, 5],
        options=ENCOUNTERS,
        units=[carrying(1, "colony_ship", EMPTY, "weapon_artifact")],
    )
    assert shots(game) == [("patrol_boat", 6, 0), ("colony_ship", 5, 5)]
    game = battle(
        ["patrol_boat"],
        ["patrol_boat"],
        [6, 6],
        options=ENCOUNTERS,
        units=[carrying(0, "scout", EMPTY, "weapon_artifact")],
    )
    assert len(shots(game)) == 2


def test_an_artifact_is_not_repaired_with_its_unit():
    options, seats = ENCOUNTERS | {"breakthroughs": True}, [{"breakthroughs": ["repair_robots"]}, {}]
    units = [carrying(0, "patrol_boat", EMPTY, "crystal_artifact")]
    game = battle(["patrol_boat"], ["patrol_boat"], [1, 6, 1, 2], options=options, seats=seats, units=units)
    play(game, ("hit", 2))
    assert game.state.units[2].cards == ()


@pytest.mark.parametrize("card", DECKS["encounter"])
def test_any_encounter_can_befall_a_lone_escort(card):
    game = meeting(card, kind="patrol_boat", options={"objectives": True, "breakthroughs": True})
    assert ("drew", 0, card) in game.events
    if card in ARTIFACTS:
        assert game.state.units[1].cards == (card,)
