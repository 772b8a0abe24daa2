"""Contact, battles, bombardment and conquest."""

import pytest

from spacebase_core.interspace.advice import queries
from tests.interspace.helpers import (
    COLONY,
    EMPTY,
    HOME,
    battle,
    fleet_of,
    game_at,
    losses,
    of_kind,
    play,
    row,
    shots,
    unit,
    until,
    verbs,
)

PB, AB, DD, CA, SS = "patrol_boat", "assault_boat", "destroyer", "cruiser", "system_station"
KEVIN = 100000
REFUSING = [{"stances": {"1": {"join": "never"}}}, {"stances": {"0": {"join": "never"}}}]


def outcome(game):
    return of_kind(game.events, "battle_over")[0][-1]


# Basic


def test_basic_combat_example():
    game = battle([AB, PB, PB], [SS, PB, PB], [2, 2, 5, 1, 1, 5, 1, 1, 4, 1, 5, 1], "basic")
    assert game.decision.seat == 0
    play(game, ("hit", KEVIN + 2), ("hit", KEVIN + 3), ("hit", 1), ("hit", 1))
    assert (fleet_of(game, 0), fleet_of(game, 1)) == ([PB, PB], [SS])
    play(game, "stay")
    assert game.view(0)["battle"]["units"][-1]["shields"] == 0
    play(game, "stay")
    assert (fleet_of(game, 0), fleet_of(game, 1), outcome(game)) == ([PB], [], "won")


@pytest.mark.parametrize(("die", "hits"), [(3, 3), (4, 4), (5, 0), (6, 0)])
def test_a_cruiser_scores_its_die_up_to_four(die, hits):
    assert shots(battle([CA], ["region_station"], [die, 6], "basic"))[0] == (CA, die, hits)


def test_basic_warships_must_attack_stations_but_may_ignore_civilians():
    assert of_kind(
        game_at("basic", step="contact", units=[unit(0, PB, EMPTY), unit(1, SS, EMPTY)]).events, "battle"
    )
    game = game_at("basic", step="contact", units=[unit(0, PB, EMPTY), unit(1, "scout", EMPTY)])
    assert game.decision.options == (("done",), ("attack", EMPTY))


def test_a_retreat_leaves_a_warship_for_each_opposing_one():
    game = battle([PB, PB, "scout"], [PB], [6] * 9, "basic")
    play(game, ("pick", 1))
    assert verbs(game, "pick") == [(3,)]
    retreats = of_kind(play(game, ("pick", 3), ("retreat", HOME)), "retreated")
    assert (retreats[0][2], fleet_of(game, 0, HOME), fleet_of(game, 0, EMPTY)) == (
        (1, 3),
        [PB, "scout"],
        [PB],
    )


@pytest.mark.parametrize("rules", ["basic", "standard"])
def test_three_quiet_rounds_drive_the_attacker_off(rules):
    game = battle([PB], [PB], [6] * 6, rules)
    while game.state.battle:
        play(game, game.decision.options[0])
    assert (outcome(game), len(shots(game)), fleet_of(game, 0, EMPTY)) == ("stalemate", 6, [])


def test_a_basic_attacker_without_warships_retreats():
    game = battle([PB, "scout"], [PB], [6, 1], "basic")
    play(game, ("hit", 1), ("retreat", HOME))
    assert (outcome(game), fleet_of(game, 0, HOME)) == ("no_warships", ["scout"])


@pytest.mark.parametrize(("boats", "options"), [(2, []), (3, [("Kor", 3)])])
def test_basic_conquest_example_takes_three_boats_for_level_five(boats, options):
    game = game_at(
        "basic",
        step="contact",
        units=[unit(0, AB, COLONY, boats)],
        planets={"Kor": {"owner": 1, "industry": 5}},
    )
    assert verbs(game, "invade") == options
    play(game, *(("invade", *option) for option in options))
    assert game.state.planets["Kor"][1:4] == (0 if options else 1, 5, 2)


@pytest.mark.parametrize("rules", ["basic", "standard"])
def test_there_is_no_combat_in_a_nebula(rules):
    assert not of_kind(
        battle([CA], [CA], [], rules, hexes={EMPTY: "nebula"}, seats=REFUSING).events, "battle"
    )


# Standard


def test_standard_combat_example():
    game = battle([PB, PB, AB], [SS, PB, PB], [2, 1, 1, 2, 1, 6, 1, 1, 3])
    assert game.decision.seat == 1
    play(game, "done", ("zone", 3, 1))
    assert shots(game) == [(AB, 2, 0), (PB, 1, 1), (PB, 1, 1), (SS, 2, 2), (PB, 1, 1), (PB, 6, 0)]
    play(game, ("hit", KEVIN + 1), ("hit", KEVIN + 1))
    assert [(found["id"], found["shields"]) for found in game.view(0)["battle"]["units"][:2]] == [
        (3, 0),
        (KEVIN + 1, 0),
    ]
    until(game, "hit")
    play(game, ("hit", KEVIN + 1))
    assert shots(game)[6:] == [(AB, 1, 1), (PB, 1, 1), (PB, 3, 0)]
    assert (fleet_of(game, 0), fleet_of(game, 1)) == ([], [PB, PB])


def test_only_units_above_the_other_sides_best_fire_first():
    game = battle([CA, DD, AB], [AB], [6] * 4)
    play(game, "done")
    assert [(event[3], event[6]) for event in of_kind(game.events, "fired")] == [
        (CA, True),
        (DD, True),
        (AB, False),
        (AB, False),
    ]


def test_second_fire_is_simultaneous():
    assert outcome(battle([PB], [PB], [1, 1])) == "wiped_out"


def test_each_zone_needs_fewer_units_than_the_one_in_front():
    game = battle([DD] * 6, [SS], [6] * 7)
    assert {zone for _, zone in verbs(game, "zone")} == {1}
    play(game, ("zone", 1, 1), ("zone", 2, 1))
    assert {zone for _, zone in verbs(game, "zone")} == {2}
    play(game, ("zone", 3, 2))
    assert [found["rating"] for found in game.view(0)["battle"]["units"][:4]] == [2, 2, 1, 3]


def test_attacking_civilians_stay_in_zone_two_and_only_warships_fire():
    game = battle([PB, "scout", "scout", SS], [PB], [6, 6])
    assert [found["zone"] for found in game.view(0)["battle"]["units"]] == [0, 2, 2, 0, 0]
    assert [kind for kind, *_ in shots(game)] == [PB, PB]


@pytest.mark.parametrize(("choice", "targets", "shields"), [("done", 2, 2), (("penetrate", 1), 3, 1)])
def test_penetration_fire_costs_a_shield_and_reaches_zone_one(choice, targets, shields):
    game = battle([DD], [PB, AB, "transport"], [1])
    play(game, ("zone", KEVIN + 3, 1), choice)
    assert (len(verbs(game, "hit")), game.view(0)["battle"]["units"][0]["shields"]) == (targets, shields)


def test_a_standard_retreat_goes_toward_home_and_clear_of_warships():
    for blockers, goals in (([], [(HOME,)]), ([unit(1, PB, HOME)], [(COLONY,), ("0:-1,1",)])):
        game = battle([PB, PB], [PB], [6] * 3, units=blockers)
        assert game.decision.seat == 1
        play(game, "stay", ("pick", 1))
        assert sorted(verbs(game, "retreat")) == sorted(goals)


def test_a_negotiated_retreat_needs_no_screen():
    game = battle([PB], [PB], [6, 6])
    play(game, "stay")
    assert verbs(game, "pick") == []
    play(game, "ask_retreat", "yes", ("pick", 1), ("retreat", HOME))
    assert (outcome(game), fleet_of(game, 0, HOME)) == ("held", [PB])


def test_both_sides_may_agree_to_share_the_hex():
    game = battle([PB], [PB], [6, 6])
    play(game, "ask_truce", "yes")
    assert (outcome(game), len(game.state.units_at(EMPTY))) == ("truce", 2)


def test_a_counter_attack_swaps_sides_and_restores_no_shields():
    game = battle([AB, "transport"], [AB], [1, 2, 6, 6])
    play(game, "counter_attack")
    view = game.view(0)["battle"]
    assert (view["attackers"], [found["shields"] for found in view["units"]]) == ([1], [0, 0])
    assert shots(game)[-1] == ("transport", 6, 0)


def test_a_defender_may_let_the_civilians_go():
    game = battle([PB, "transport"], [PB], [6, 1])
    play(game, "let_go")
    assert (outcome(game), fleet_of(game, 0, HOME)) == ("no_warships", ["transport"])


def test_a_forced_retreat_with_nowhere_to_go_destroys():
    units = [unit(0, "scout", "0:2,0"), unit(1, "scout", "0:2,0"), unit(1, PB, COLONY)]
    game = game_at(step="contact", hexes=row("empty"), units=units, seats=REFUSING)
    assert losses(game) == [(0, "scout", "cornered")]


def test_a_stranded_defender_has_no_shields_and_a_rating_of_one():
    game = battle([CA], ["battleship"], [2, 6], planets={"Kor": {"owner": 0}})
    assert shots(game)[0] == ("battleship", 2, 0)
    assert game.view(0)["battle"]["units"][1]["shields"] == 0


def test_a_stranded_warship_cannot_attack():
    game = game_at(step="contact", units=[unit(0, DD, "1:0,1"), unit(1, "scout", "1:0,1")])
    assert (game.decision.kind, verbs(game, "attack")) == ("consent", [])


def test_mutual_defence_example():
    units = [unit(0, PB, "1:0,0"), unit(1, PB, "1:0,0"), unit(2, CA, "1:0,1")]
    game = game_at(players=3, step="contact", units=units, order=[2], dice=[6] * 3)
    play(game, "yes", ("pick", 200001), ("go", "1:0,0"))
    until(game, "contact")
    play(game, ("attack", "1:0,0"))
    assert game.view(0)["battle"]["defenders"] == [0, 1]
    assert [event[1] for event in of_kind(game.events, "fired")] == [2, 0, 1]


def test_permission_denied_example_forces_an_attack_at_home():
    game = game_at(step="contact", units=[unit(0, PB, HOME), unit(1, CA, HOME)], dice=[1])
    play(game, ("join", HOME), "no")
    assert (outcome(game), losses(game)) == ("held", [(0, PB, "battle")])


def test_the_unarmed_must_leave_when_refused_even_at_home():
    game = game_at(step="contact", units=[unit(0, SS, HOME), unit(1, "scout", HOME)], seats=REFUSING)
    play(game, ("retreat", EMPTY))
    assert fleet_of(game, 0, EMPTY) == [SS]


@pytest.mark.parametrize(("last_die", "owner"), [(4, 0), (3, 1)])
def test_planet_fire_example_eight_dice_hitting_on_three(last_die, owner):
    planets = {"Kor": {"owner": 1, "industry": 8, "tech": 5, "stock": {"ore": 2}, "yard": [PB]}}
    units = [unit(0, AB, COLONY, 5), unit(1, "scout", "1:0,0")]
    game = game_at(step="contact", units=units, planets=planets, dice=[1, 2, 3, 4, 5, 6, 6, last_die])
    play(game, ("invade", "Kor", 4))
    assert game.state.planets["Kor"][1:6] == (owner, 8, 5, {"ore": 2}, (PB,) * owner)
    assert (len(fleet_of(game, 0)), verbs(game, "invade")) == (2 - owner, [])


def test_conquest_chance_counts_every_die():
    game = game_at(planets={"Looma": {"industry": 2, "tech": 5, "owner": 1}})
    assert queries.conquest_chance(game.state, "Looma", 1) == 0.25


def test_bombardment_comes_once_and_before_conquest():
    units = [unit(0, "battleship", COLONY), unit(0, AB, COLONY)]
    game = game_at(step="contact", units=units, planets={"Kor": {"owner": 1}}, dice=[3])
    play(game, ("bombard", "Kor", 1))
    assert game.decision.options == (("done",), ("invade", "Kor", 1))


def test_bombardment_to_zero_leaves_the_planet_uninhabited():
    game = game_at(
        step="contact", units=[unit(0, "battleship", COLONY, 2)], planets={"Kor": {"owner": 1}}, dice=[5, 5]
    )
    play(game, ("bombard", "Kor", 2))
    assert game.state.planets["Kor"][1:4] == (None, 0, 0)
