"""Taking breakthroughs, and what each does."""

import pytest

from spacebase_core import new_game
from spacebase_core.interspace.advice import queries
from spacebase_core.interspace.model.factions import PLAGUE
from tests.interspace.helpers import (
    ASTEROIDS,
    COLONY,
    EMPTY,
    HOME,
    NAMES,
    battle,
    effects,
    fleet_of,
    from_snapshot_alone,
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

PB, AB, DD, CA, SS, RS = (
    "patrol_boat",
    "assault_boat",
    "destroyer",
    "cruiser",
    "system_station",
    "region_station",
)
DRIVE, RIVAL = "drive_improvement", 100000


def holding(own=(), rivals=(), level=3):
    seats = [{"breakthroughs": list(cards), "level": level} for cards in (own, rivals)]
    return {"options": {"breakthroughs": True}, "seats": seats}


def takeable(game):
    return [card for (card,) in verbs(game, "take")]


def test_the_opening_draft_runs_forward_then_back():
    game = new_game("interspace", 3, 1, breakthroughs=True)
    assert takeable(game) == [DRIVE, "heavy_transports", "nav_computers"]
    play(game, ("take", "nav_computers"), ("take", "nav_computers"))
    assert takeable(game) == [DRIVE, "heavy_transports"]
    play(game, ("take", DRIVE))
    assert takeable(game) == ["heavy_transports", "multiplex_sensors", "jamming"]
    until(game, "deploy")
    order = [event[1] for event in of_kind(game.events, "breakthrough")]
    assert (sorted(order[:3]), order[3:]) == ([0, 1, 2], order[2::-1])


@pytest.mark.parametrize(
    ("hand", "allowed"), [([DRIVE, "jamming", "lrms"], True), ([DRIVE, DRIVE, "lrms"], False)]
)
def test_drive_limit_example_on_rising_from_three_to_four(hand, allowed):
    game = game_at(planets={"Home 1": {"stock": {"ious": 8}}}, **holding(hand))
    play(game, ("raise", "Home 1", "tech"), "done", "done")
    assert (DRIVE in takeable(game)) == allowed
    assert "repair_robots" in takeable(game)
    assert "grapple_beams" not in takeable(game)


def test_a_rise_by_conquest_earns_a_card():
    position = {
        "step": "contact",
        "units": [unit(0, AB, COLONY)],
        "planets": {"Kor": {"owner": 1, "tech": 5}},
    }
    game = game_at(options={"breakthroughs": True}, dice=[6, 6], **position)
    play(game, ("invade", "Kor", 1))
    assert "lrms" in takeable(game)


@pytest.mark.parametrize(("drives", "rates"), [(0, [1, 2, 1]), (2, [3, 4, 2])])
def test_drives_alone_set_the_movement_rate(drives, rates):
    units = [unit(0, kind, HOME) for kind in ("scout", PB, SS)]
    game = game_at(step="movement", units=units, **holding([DRIVE] * drives, level=8))
    assert [queries.movement_left(game.state, number) for number in (1, 2, 3)] == rates


def test_heavy_transports():
    game = game_at(
        units=[unit(0, "transport", ASTEROIDS, ore=6)], dice=[4], **holding(["heavy_transports"] * 2)
    )
    play(game, ("mine", ASTEROIDS, 1), "done", "done")
    assert (game.state.units[1].cargo, effects(game, "heavy_transports")) == ({"ore": 9}, [2])


def test_nav_computers():
    hexes = row("black_hole", "asteroids", "pulsar", "empty")
    units = [unit(0, "scout", "0:2,0"), unit(0, RS, HOME)]
    game = game_at(
        step="movement", hexes=hexes, units=units, dice=[6, 6], **holding(["nav_computers", DRIVE, DRIVE])
    )
    assert queries.reach(game.state, [1])["0:5,0"][1:4] == (3, 0, 1)
    send(game, [1], "0:5,0")
    assert game.state.units[1].hex == "0:5,0"
    assert effects(game, "nav_computers")


def test_jamming_example():
    game = battle([CA], ["scout"], [2, 2, 6, 4, 4, 1, 2, 2, 4], **holding(rivals=["jamming"], level=6))
    play(game, ("jam", 2), "stay", "stay", ("jam", 4))
    assert shots(game) == [(CA, 2, 2), ("scout", 4, 0), (CA, 4, 4)]
    assert (effects(game, "jamming"), losses(game)) == ([2, 3], [(1, "scout", "battle")])


def test_jamming_dice_are_limited_across_both_fires():
    game = battle([CA, PB, PB], ["scout", AB], [2, 2, 2, 1, 1, 6, 6, 2], **holding(rivals=["jamming"]))
    play(game, "done", ("jam", 2))
    assert verbs(game, "jam") == [(1,), (0,)]


def test_jamming_dice_may_be_kept_for_second_fire():
    game = battle([CA, PB, PB], ["scout", SS], [1, 1, 1, 6, 6, 2, 4], **holding(rivals=["jamming"]))
    play(game, "done", ("jam", 0), ("hit", RIVAL + 2))
    assert (game.decision.about, of_kind(game.events, "rolled")) == (f"{EMPTY} 3", [])
    play(game, ("jam", 2))
    assert effects(game, "jamming") == [2]


@pytest.mark.parametrize(("line", "jams"), [("done", True), (("zone", 2, 2), False)])
def test_an_attacking_scout_jams_unless_it_stays_in_zone_two(line, jams):
    game = battle([PB, "scout"], [PB], [6, 1, 2], **holding(["jamming"]))
    play(game, line)
    assert (game.decision.kind == "jam") == jams


def test_multiplex_sensors_redraw_one_hex_a_turn():
    units = [unit(0, "scout", "0:2,0"), unit(0, "scout", "0:1,1")]
    game = game_at(
        step="exploration",
        units=units,
        draws=["null_space", "Xann", "nebula"],
        **holding(["multiplex_sensors"]),
    )
    play(game, "redraw")
    assert [event[3] for event in of_kind(game.events, "discovered")] == ["planet", "nebula"]
    assert game.view(0)["box"]["null_space"] == 3


def test_multiplex_sensors_redraw_one_card_of_a_deck_a_game():
    table = holding(["multiplex_sensors"])
    table["options"]["colonization_cards"] = True
    units = [unit(0, "colony_ship", "0:2,0"), unit(0, "colony_ship", "0:3,0"), unit(1, "scout", "1:0,0")]
    game = game_at(
        step="colonization",
        hexes=row("Xann", "White"),
        units=units,
        cards=["rebels", "doh", "lost_treasure"],
        **table,
    )
    play(game, ("colonize", "Xann"), "redraw", ("colonize", "White"))
    assert [game.state.planets[name][1:5] for name in ("Xann", "White")] == [
        (0, 1, 1, {}),
        (0, 1, 1, {"ious": 18}),
    ]


def test_advanced_patrol_boats_fire_first():
    game = battle([PB], [AB], [1, 6], **holding(["advanced_pbs"], level=5))
    assert of_kind(game.events, "fired")[0][3:] == (PB, 1, 1, True)
    assert effects(game, "advanced_pbs")


def test_repair_robots_after_a_victory():
    game = battle([PB] * 3, [PB] * 2, [1, 1, 6, 1, 1, 2, 3], **holding(["repair_robots"]))
    play(game, "done")
    assert (fleet_of(game, 0), effects(game, "repair_robots")) == ([PB, PB], [1])


@pytest.mark.parametrize(("boats", "left"), [(2, 2), (1, 0)])
def test_repair_robots_after_a_conquest_only_if_it_succeeds(boats, left):
    position = {"step": "contact", "units": [unit(0, AB, COLONY, boats)], "planets": {"Kor": {"owner": 1}}}
    game = game_at(dice=[1, 6, 2], **position, **holding(["repair_robots"]))
    play(game, ("invade", "Kor", boats))
    assert len(fleet_of(game, 0)) == left


def test_grapple_beams_take_a_wreck_no_dearer_with_its_cargo():
    cargo = [unit(1, "transport", EMPTY, ore=3)]
    game = battle([AB], ["colony_ship"], [2, 4], units=cargo, **holding(["grapple_beams"]))
    assert verbs(game, "capture") == [(RIVAL + 2, "transport")]
    play(game, ("capture", RIVAL + 2, "transport"))
    assert game.state.units[2][1:5] == (0, "transport", EMPTY, {"ore": 3})


def test_grapple_beams_come_before_repairs():
    game = battle([PB, PB], [PB], [1, 6, 1, 2, 2], **holding(["repair_robots", "grapple_beams"]))
    play(game, game.decision.options[0])
    assert [event[2:] for event in of_kind(game.events, "rolled")] == [
        ("grapple_beams", (2,)),
        ("repair_robots", (2,)),
    ]
    assert fleet_of(game, 0) == [PB] * 3


def test_lrms_fire_before_the_battle_and_the_target_places_the_hits():
    game = battle([DD], [PB, SS], [1], **holding(["lrms"]))
    assert (game.decision.seat, game.decision.kind, game.decision.options[0]) == (
        1,
        "absorb",
        ("hit", RIVAL + 2),
    )
    assert of_kind(play(game, ("hit", RIVAL + 1)), "lost")[0][3] == PB


def test_lrms_on_both_sides_fire_together():
    game = battle([PB], [PB], [1, 1], **holding(["lrms"], ["lrms"]))
    assert (len(losses(game)), of_kind(game.events, "round")) == (2, [])


def test_stealth_is_blocked_only_at_wormholes():
    hexes = {EMPTY: "Aleph-Prime", "1:0,1": "Aleph-Null"}
    game = game_at(
        step="movement",
        hexes=hexes,
        units=[unit(0, CA, HOME), unit(1, PB, EMPTY)],
        **holding(["stealth_tech", DRIVE]),
    )
    send(game, [1], EMPTY)
    assert COLONY in queries.reach(game.state, [1])
    assert "1:0,1" not in queries.reach(game.state, [1])


def test_stealth_evades_missiles_denies_first_fire_and_needs_no_screen():
    game = battle([CA], [PB], [2, 2, 4, 6, 6], **holding(["lrms"], ["stealth_tech"]))
    assert (losses(game), verbs(game, "pick")) == ([], [(RIVAL + 1,)])
    assert not any(event[6] for event in of_kind(game.events, "fired"))


def test_plasma_cannons_fire_once_for_each_point_but_not_as_missiles():
    game = battle([PB], [SS, RS], [6] * 9, **holding(rivals=["plasma_cannons", "lrms"]))
    assert [kind for kind, *_ in shots(game)][:9] == [SS, RS, SS, SS, RS, RS, RS, RS, PB]


def test_modular_example_a_boat_and_a_destroyer_become_a_region_station():
    units = [unit(0, kind, EMPTY) for kind in (PB, DD, "colony_ship")]
    game = game_at(units=units, **holding(["modular_units"], level=5))
    play(game, ("refit", EMPTY), ("dismantle", 1), ("dismantle", 2))
    assert verbs(game, "dismantle") == []
    assert ("colony_ship",) not in verbs(game, "assemble")
    play(game, ("assemble", RS), "done")
    assert (fleet_of(game, 0), verbs(game, "refit")) == (["colony_ship", RS], [])


def test_modular_units_serve_in_the_economic_phase_that_earns_them():
    rich = {"Home 1": {"tech": 5, "stock": {"ious": 40}}}
    game = game_at(units=[unit(0, PB, EMPTY), unit(0, DD, EMPTY)], planets=rich, **holding(level=5))
    play(game, ("raise", "Home 1", "tech"), "done", "done", ("take", "modular_units"))
    play(game, ("refit", EMPTY), ("dismantle", 1), ("dismantle", 2), ("assemble", RS), "done")
    assert (game.state.phase, fleet_of(game, 0), verbs(game, "refit")) == ("economy", [RS], [])
    play(game, "done")
    assert game.state.phase == "movement"


@pytest.mark.parametrize(("second", "cargo"), [("transport", {"ore": 3}), (PB, {})])
def test_laden_units_may_be_rebuilt_and_their_load_moves_to_the_new_ones(second, cargo):
    laden = unit(0, "transport", EMPTY, ore=3) | {"cards": ["drive_artifact"]}
    game = game_at(units=[laden, unit(0, "scout", EMPTY)], **holding(["modular_units"], level=6))
    play(
        game,
        ("refit", EMPTY),
        ("dismantle", 1),
        ("dismantle", 2),
        ("assemble", SS),
        ("assemble", second),
        "done",
    )
    assert [(made.cards, made.cargo) for made in game.state.units_of(0)] == [
        (("drive_artifact",), {}),
        ((), cargo),
    ]


def test_modular_example_a_destroyer_with_one_shield_is_four_boats():
    game = battle([DD, PB, PB], [PB], [6] * 20, **holding(["modular_units"], level=5))
    game.state.battle.shields = game.state.battle.shields | {1: 1}
    play(game, ("zone", 1, 1), "stay")
    assert verbs(game, "split") == [(1,)]
    play(game, ("split", 1))
    assert (fleet_of(game, 0), verbs(game, "merge")) == ([PB] * 6, [])


def test_modular_example_two_boats_are_a_shieldless_assault_boat():
    game = battle([PB] * 5, [PB], [6] * 20, **holding(["modular_units"], level=4))
    play(game, ("zone", 1, 1), ("zone", 2, 1), "stay")
    assert verbs(game, "merge") == [(AB, 2)]
    play(game, ("merge", AB, 2))
    assert (fleet_of(game, 0), game.state.battle.shields[6]) == ([AB, PB, PB, PB], 0)


@pytest.mark.parametrize(("far_station", "jumps"), [(RS, True), (SS, False)])
def test_star_gates_need_both_stations_in_range(far_station, jumps):
    units = [unit(0, "scout", HOME), unit(0, RS, HOME), unit(0, far_station, "0:5,0")]
    game = game_at(
        step="movement",
        hexes=row("empty", "empty", "empty", "dust_cloud"),
        units=units,
        **holding(["star_gates"]),
    )
    assert ("0:5,0" in queries.reach(game.state, [1])) == jumps
    if jumps:
        send(game, [1], "0:5,0")
        assert (game.state.units[1].spent, len(effects(game, "star_gates"))) == (1, 1)


def test_a_grid_keeps_its_planet_and_the_units_inside_from_harm():
    table = holding(rivals=["planetary_grid"], level=8)
    game = battle(
        ["battleship", AB], [PB], [], place=COLONY, planets={"Kor": {"owner": 1, "tech": 8}}, **table
    )
    play(game, "shelter_all")
    assert (shots(game), fleet_of(game, 1), queries.conquest_chance(game.state, "Kor", 9)) == ([], [PB], 0)
    game = game_at(
        step="contact", units=[unit(0, AB, COLONY)], planets={"Kor": {"owner": 1, "tech": 8}}, **table
    )
    assert verbs(game, "invade") == []


def test_units_retreat_into_a_grid_without_a_screen():
    table = holding(rivals=["planetary_grid"], level=8)
    game = battle([PB, PB], [PB], [6] * 3, place=COLONY, planets={"Kor": {"owner": 1, "tech": 8}}, **table)
    play(game, "done", ("shelter", RIVAL + 1))
    assert (game.state.battle, fleet_of(game, 1, COLONY)) == (None, [PB])


def test_a_nova_bomb_turns_even_a_home_world_into_null_space():
    units = [unit(0, "colony_ship", "1:0,0"), unit(0, "colony_ship", HOME), unit(0, "scout", HOME)]
    game = game_at(step="movement", units=units, **holding(["nova_bombs"], level=8))
    assert verbs(game, "detonate") == [(1,)]
    play(game, ("detonate", 1))
    view = game.view(0)
    assert (view["hexes"]["1:0,0"]["terrain"], "Home 2" in view["planets"], game.scores[1]) == (
        "null_space",
        False,
        4,
    )


def test_nova_bombs_need_tech_eight_and_cannot_colonize():
    table = holding(["nova_bombs"], level=8)
    assert ("Home 1", "colony_ship") not in verbs(game_at(**table), "buy")
    game = game_at(step="colonization", hexes=row("Xann"), units=[unit(0, "colony_ship", "0:2,0")], **table)
    assert game.decision.options == (("done",), ("detonate", 1))


def rivals_bomb(**position):
    """Seat 1 has a bomb two hexes from seat 0's scout, which is to move."""
    units = [unit(0, "scout", COLONY), unit(1, "colony_ship", "0:2,0"), unit(1, "scout", "1:0,0")]
    table = holding([DRIVE], ["nova_bombs"], level=8)
    return game_at(step="movement", hexes=row("empty", "empty"), units=units, **table, **position)


def test_a_nova_bomb_may_go_off_between_turns():
    game = rivals_bomb()
    play(game, "done")
    assert (game.decision.seat, game.state.active) == (1, 0)
    play(game, ("detonate", RIVAL + 1))
    assert game.state.board.has("0:2,0", "null_space")


@pytest.mark.parametrize(
    ("answer", "place", "asked"), [("done", "0:3,0", "nova"), (("detonate", RIVAL + 1), COLONY, "send")]
)
def test_a_nova_bomb_may_go_off_before_a_rival_enters_its_hex(answer, place, asked):
    game = rivals_bomb()
    send(game, [1], "0:3,0")
    assert (game.decision.seat, game.decision.about) == (1, "0:2,0")
    play(game, answer)
    assert (game.state.units[1].hex, game.decision.kind) == (place, asked)


def test_the_log_tells_colony_ships_from_the_bombs_that_they_become():
    rich = {"Home 1": {"tech": 7, "stock": {"ious": 99}}}
    game = game_at(units=[unit(0, "colony_ship", HOME)], planets=rich, order=[0], **holding(level=7))
    play(game, ("buy", "Home 1", "colony_ship"), ("raise", "Home 1", "tech"), "done", "done")
    play(game, ("take", "nova_bombs"))
    send(game, [1], EMPTY)
    story = [line.text for line in game.rules.tell(game.state, from_snapshot_alone(game).events, NAMES)]
    assert "Ann buys a colony ship on Terra for 8 IOUs." in story
    assert "Ann moves a nova bomb to empty space." in story


@pytest.mark.parametrize(
    ("card", "boats"), [("repair_robots", 2), ("grapple_beams", 2), ("nav_computers", 1)]
)
def test_plague_units_salvage_with_their_first_owners_breakthroughs(card, boats):
    units = [unit(0, PB, EMPTY), unit(1, "scout", "1:0,0"), unit(1, PB, EMPTY, 2)]
    game = game_at(step="contact", units=units, dice=[1, 1, 6, 2], **holding(rivals=[card]))
    for number in (RIVAL + 2, RIVAL + 3):
        game.state.change_unit(number, seat=PLAGUE)
    play(game, ("attack", EMPTY))
    assert fleet_of(game, PLAGUE, EMPTY) == [PB] * boats


def test_mining_counts_the_transports_that_modular_units_leave_in_the_hex():
    def mined(units, *rebuilding):
        seats = [{"level": 6, "breakthroughs": ["modular_units"]}, {}]
        game = game_at(options={"breakthroughs": True}, units=units, seats=seats, dice=[2])
        play(game, ("refit", ASTEROIDS), ("dismantle", 1), *rebuilding, "done", ("mine", ASTEROIDS, 2))
        return [found.cargo for found in game.state.units_of(0)]

    transport = ("assemble", "transport")
    assert mined([unit(0, "destroyer", ASTEROIDS)], transport, transport) == [{"ore": 2}, {}]  # 2 + 2
    assert mined([unit(0, "transport", ASTEROIDS, 2)]) == [{}]  # 2 + 1
