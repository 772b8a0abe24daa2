"""What admiral does in given positions."""

import pytest

from spacebase_core import new_game
from spacebase_core.interspace.bots.admiral import Admiral, Policy
from spacebase_core.interspace.model.factions import BERSERKER
from spacebase_core.table.thinking import finished
from tests.interspace.bots.test_captain import BORDER, MERVTU, NO_ORE, RIVAL_HOME, at_the_border
from tests.interspace.helpers import COLONY, EMPTY, HOME, battle, fleet_of, game_at, ids, of_kind, play, unit

BOAT = "assault_boat"


def steps(game, *phases, policy=None):
    """Admiral's options and reasons while seat 0 acts in these phases. Rivals take their first option."""
    admiral, found, turn = Admiral(0, policy or Policy()), [], game.turn
    while not game.over and (game.turn, game.state.active) == (turn, 0) and game.state.phase in phases:
        option, reason = (
            admiral.explain(game) if game.decision.seat == 0 else (game.decision.options[0], None)
        )
        found.append((option, reason))
        game.apply(option)
    return found


def purchases(game, policy=None):
    return [option[2] for option, _ in steps(game, "economy", policy=policy) if option[0] == "buy"]


def actions(game):
    return steps(game, "movement", "colonization", "contact")


def purposes(found):
    return {reason[:2] for _, reason in found if reason}


def rich(tech, ious):
    return {"Home 1": {"tech": tech, "stock": {"ious": ious}}} | NO_ORE


def test_it_buys_boats_for_a_neighbours_colony_and_says_so():
    game = at_the_border("standard", [], step="economy", planets=rich(4, 4))
    bought = [(option[2], reason[:2]) for option, reason in steps(game, "economy") if option[0] == "buy"]
    assert bought == [(BOAT, ("muster", MERVTU))] * 2


def test_it_buys_larger_warships_with_its_boats_for_a_planet_with_a_station():
    def bought(policy):
        units = [unit(1, "region_station", place, 2) for place in (MERVTU, RIVAL_HOME)]
        return set(purchases(at_the_border("standard", units, step="economy", planets=rich(8, 70)), policy))

    assert {BOAT, "battleship"} <= bought(Policy())
    assert "battleship" not in bought(Policy(barred=("battleship",)))


def test_it_buys_a_station_to_hold_a_planet_against_a_fleet():
    units = [unit(1, BOAT, "0:0,3", 7), unit(1, "system_station", "0:0,3")]
    game = at_the_border("standard", units, step="economy", planets=rich(6, 16))
    assert "region_station" in purchases(game)


def test_a_station_moves_up_and_the_boats_land_in_its_support_in_the_same_turn():
    hexes = {f"0:0,{r}": "empty" for r in range(2, 5)} | {"0:0,5": "Mervtu"}
    units = [unit(0, "system_station", HOME), unit(0, BOAT, "0:0,3", 3)]
    game = game_at(step="movement", hexes=hexes, planets={"Mervtu": {"owner": 1}}, units=units)
    assert {("support", "0:0,5"), ("invade", "0:0,5")} <= purposes(actions(game))
    assert game.state.planets["Mervtu"].owner == 0


def test_the_chance_that_it_gives_for_an_unopposed_landing_is_the_rulebooks():
    # Two shots that each hit on a 1: both boats are lost once in 36 tries.
    found = actions(at_the_border("standard", [unit(0, BOAT, HOME, 2)]))
    assert {reason.chance for _, reason in found if reason and reason.purpose == "invade"} == {97}


def test_boats_stay_behind_escorts_that_can_win_alone():
    game = battle(["battleship", "battleship", BOAT], ["destroyer"], dice=[6] * 9, place=COLONY)
    admiral = Admiral()
    while game.decision.seat != 0:
        play(game, game.decision.options[0])
    assert admiral.choose(game) == ("zone", ids(game, 0, BOAT)[0], 1)


def test_a_warship_escorts_a_colony_ship_within_a_raiders_reach():
    hexes = BORDER | {"0:1,1": "empty", "0:2,1": "Xann"}
    units = [unit(0, "colony_ship", EMPTY), unit(0, "patrol_boat", HOME, 4), unit(1, "destroyer", "0:0,3")]
    planets = {"Mervtu": {"owner": 1}}
    game = game_at(
        step="movement", hexes=hexes, planets=planets, units=[*units, unit(1, "region_station", "0:0,3")]
    )
    actions(game)
    place = game.state.units[ids(game, 0, "colony_ship")[0]].hex
    assert place != EMPTY
    assert "patrol_boat" in fleet_of(game, 0, place)


@pytest.mark.parametrize(("boats", "bombards"), [(0, True), (5, False)])
def test_battleships_bombard_a_planet_unless_there_are_boats_to_take_it_whole(boats, bombards):
    units = [unit(0, "battleship", HOME, 2), *[unit(0, BOAT, HOME)] * boats]
    game = at_the_border("standard", units, mervtu={"industry": 4}, dice=[5] * 4)
    actions(game)
    assert bool(of_kind(game.events, "bombarded")) == bombards
    assert game.state.planets["Mervtu"].owner == (1 if bombards else 0)


def test_it_asks_leave_to_pass_a_blocker_and_goes_on_when_that_is_given():
    hexes = {"0:2,0": "empty", "0:3,0": "Xann"}
    units = [unit(0, "colony_ship", COLONY), unit(1, "cruiser", "0:2,0")]
    game = game_at(step="movement", hexes=hexes, units=units, seats=[{"level": 5}, {}])
    assert ("ask_leave", "0:2,0") in [option for option, _ in actions(game)]
    assert game.state.planets["Xann"].owner == 0


def until_retreat(game):
    while (game.decision.kind, game.decision.seat) != ("retreat", 0):
        play(game, game.decision.options[0])
    return game


def test_in_a_losing_battle_it_asks_for_a_truce_and_then_for_leave_to_retreat():
    game = until_retreat(battle([BOAT], ["battleship"], dice=[6] * 2))
    for request in ("ask_truce", "ask_retreat"):
        assert Admiral().choose(game) == (request,)
        play(game, request, "no")


def test_in_a_winning_battle_it_asks_for_nothing():
    assert Admiral().choose(until_retreat(battle(["battleship"], [BOAT], dice=[6] * 2))) == ("stay",)


@pytest.mark.parametrize("leader", [1, 2])
def test_of_two_like_planets_it_takes_the_leaders(leader):
    hexes = {MERVTU: "Mervtu", "0:0,-2": "Xann"}
    planets = {"Mervtu": {"owner": 1}, "Xann": {"owner": 2}, ("Looma", "Solne")[leader - 1]: {"industry": 8}}
    game = game_at(
        players=3, step="movement", hexes=hexes, planets=planets, units=[unit(0, BOAT, HOME)], dice=[6]
    )
    actions(game)
    assert [event[3] for event in of_kind(game.events, "conquered")] == [leader]


@pytest.mark.parametrize(("leaders_colony", "answer"), [(8, "yes"), (2, "no")])
def test_it_grants_a_truce_that_it_does_not_need_to_one_who_also_trails_a_runaway(leaders_colony, answer):
    planets = {"Solne": {"industry": leaders_colony}}
    game = battle([BOAT], ["battleship"], dice=[6] * 2, players=3, planets=planets)
    play(until_retreat(game), "ask_truce")
    assert Admiral().choose(game) == (answer,)


@pytest.mark.parametrize(
    ("kind", "agents", "others"),
    [
        ("transport", {"ion_storm": {"hex": HOME}}, []),
        ("colony_ship", {"space_amoeba": {"hex": EMPTY}}, []),
        ("transport", {}, [unit(BERSERKER, "battleship", EMPTY)]),
    ],
    ids=["storm", "amoeba", "berserker"],
)
def test_an_idle_unit_steps_out_of_an_agents_way(kind, agents, others):
    units = [unit(0, kind, HOME), *others]
    game = game_at(options={"encounters": True}, step="movement", units=units, agents=agents, order=[1])
    assert ("evade", HOME) in purposes(steps(game, "movement"))


def with_objective(card):
    return {"options": {"objectives": True}, "seats": [{"objective": card}, {"objective": "researchers"}]}


@pytest.mark.parametrize(("card", "studies"), [("techies", True), ("warriors", False)])
def test_the_techies_pay_for_tech_with_what_an_invasion_leaves(card, studies):
    units = [unit(0, BOAT, HOME, 8), unit(0, "system_station", HOME), unit(0, "scout", HOME, 2)]
    game = at_the_border("standard", units, step="economy", planets=rich(4, 20), **with_objective(card))
    assert (("raise", "Home 1", "tech") in [option for option, _ in steps(game, "economy")]) == studies


@pytest.mark.parametrize(("card", "prey"), [("xenophobes", "scout"), ("builders", "transport")])
def test_the_xenophobes_hunt_what_has_a_bounty(card, prey):
    hexes = {"0:2,0": "empty", "0:-2,0": "empty", "0:-1,0": "empty", "0:0,-1": "asteroids"}
    units = [unit(0, "destroyer", HOME), unit(1, "scout", "0:2,0"), unit(1, "transport", "0:-2,0", ore=5)]
    game = game_at(step="movement", hexes=hexes, units=units, dice=[3, 6], **with_objective(card))
    actions(game)
    assert [event[3] for event in of_kind(game.events, "lost")] == [prey]


def test_the_royalists_buy_dear_vp_only_when_they_win():
    def gifts(bought):
        seats = [{"objective": "royalists", "tallies": {"royalists": bought}}, {"objective": "builders"}]
        game = game_at(options={"objectives": True}, planets=rich(4, 40), seats=seats)
        return sum(option[0] == "buy_vp" for option, _ in steps(game, "economy"))

    assert (gifts(34), gifts(38)) == (0, 1)


def test_it_ships_ious_to_a_colony_that_needs_them_to_win():
    planets = {
        "Home 1": {"tech": 4, "stock": {"ious": 6}},
        "Kor": {"industry": 7, "tech": 4, "has_ore": False},
        "Xann": {"owner": 0, "industry": 8},
        "Undor": {"owner": 0, "industry": 1, "tech": 1},
    }
    hexes = {"0:2,0": "Xann", "0:0,2": "Undor"}
    game = game_at(step="movement", hexes=hexes, planets=planets, units=[unit(0, "transport", HOME)])
    assert any(option[0] == "transfer" and option[3:] == ("ious", 6) for option, _ in steps(game, "movement"))


def test_a_thought_that_is_dropped_halfway_changes_no_choice():
    game = new_game("interspace", players=2, seed=2, scenario="great_powers", turn_limit=2)
    admiral, pauses = Admiral(), 0
    while not game.over:
        expected = Admiral().choose(game)
        thought = admiral.think(game)
        if next(thought, "finished") is None:
            pauses += 1
            assert finished(admiral.think(game)) == expected
        game.apply(expected)
    assert pauses
