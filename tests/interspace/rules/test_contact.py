"""Settling every shared hex, and what a battle must check as it goes."""

import pytest

from tests.interspace.helpers import (
    COLONY,
    EMPTY,
    HOME,
    battle,
    game_at,
    ids,
    losses,
    of_kind,
    play,
    row,
    shots,
    unit,
    until,
    verbs,
)

BEYOND = "0:2,0"


def scouts_meeting(*places, stance, **position):
    units = [unit(seat, "scout", place) for seat in (0, 1) for place in places] + position.pop("units", [])
    seats = [{}, {"stances": {"0": {"join": stance}}}]
    return game_at(step="contact", hexes=row("empty"), units=units, seats=seats, **position)


@pytest.mark.parametrize("first", [COLONY, BEYOND])
def test_a_ship_that_falls_back_into_a_settled_hex_is_refused_there_too(first):
    game = scouts_meeting(COLONY, BEYOND, stance="never")
    play(game, ("join", first))
    assert game.state.active == 1
    assert ids(game, 0, place=HOME) == [1, 2]


def test_two_refusals_cannot_bounce_a_ship_for_ever():
    # The way home is guarded, so each of the two hexes is the other's only way out.
    guards = [unit(1, "cruiser", place) for place in (HOME, EMPTY, "0:1,-1")]
    game = scouts_meeting(COLONY, BEYOND, stance="never", units=guards)
    play(game, ("join", COLONY))
    assert game.state.active == 1
    assert losses(game) == [(0, "scout", "cornered")] * 2


def test_the_active_seat_chooses_the_order_of_hexes_where_it_can_only_ask():
    game = scouts_meeting(COLONY, EMPTY, stance="ask")
    assert (game.decision.seat, verbs(game, "join")) == (0, [(COLONY,), (EMPTY,)])
    play(game, ("join", EMPTY))
    assert (game.decision.seat, game.decision.about) == (1, f"join 0 {EMPTY}")


def test_the_order_is_not_asked_where_every_hex_is_sure_to_be_shared():
    game = scouts_meeting(COLONY, EMPTY, stance="always")
    assert len(of_kind(game.events, "shared")) == 2


def test_a_ship_whose_station_falls_to_first_fire_is_stranded_for_second_fire():
    game = battle(["cruiser"], ["system_station", "destroyer"], [3, 3], planets={"Kor": {"owner": 0}})
    play(game, *[("hit", 100001)] * 3)
    assert shots(game)[:2] == [("cruiser", 3, 3), ("destroyer", 3, 0)]
    assert game.state.battle.shields[100002] == 0


def missile_battle(attackers, dice):
    seats = [{}, {"breakthroughs": ["lrms"]}]
    return battle(attackers, ["destroyer"], dice, options={"breakthroughs": True}, seats=seats)


def shots_before_round_1(game):
    return of_kind(game.events[: game.events.index(("round", None, 1))], "fired")


def test_a_battle_that_opens_with_a_counter_attack_has_its_missile_round():
    game = missile_battle(["scout"], [6, 6, 6])
    play(game, "no", "counter_attack")
    assert len(shots_before_round_1(game)) == 1


def test_a_counter_attack_brings_no_second_missile_round():
    game = missile_battle(["patrol_boat", "scout"], [1, 6, 6])
    play(game, ("hit", 1), "counter_attack")
    assert len(shots_before_round_1(game)) == 1


@pytest.mark.parametrize(("behind", "cause"), [("pulsar", "pulsar"), ("null_space", "cornered")])
def test_warriors_score_for_a_warship_whatever_destroys_it_in_their_contact_step(behind, cause):
    game = game_at(
        options={"objectives": True},
        step="contact",
        hexes={COLONY: behind, BEYOND: "empty"},
        units=[unit(0, "patrol_boat", BEYOND), unit(1, "colony_ship", BEYOND)],
        seats=[{"objective": "warriors"}, {}],
        dice=[6] * 4,
    )
    play(game, ("attack", BEYOND))
    until(game, "move")
    assert losses(game) == [(0, "patrol_boat", cause)]
    assert game.view(0)["seats"][0]["objective"]["bonus"] == 1
