"""Asking a rival for cargo, and carrying artifacts as cargo is carried."""

import pytest

from spacebase_core import bot
from tests.interspace.helpers import COLONY, EMPTY, HOME, game_at, play, send, unit, verbs

CRYSTAL = "crystal_artifact"


def at_a_rivals_colony(options=None, ore=2, **position):
    planets = {"Kor": {"owner": 1, "stock": {"ore": ore}}}
    units = [unit(0, "transport", COLONY)]
    return game_at(options=options, step="movement", planets=planets, units=units, **position)


def test_a_transport_loads_at_a_rivals_planet_with_consent_and_moves_on():
    game = at_a_rivals_colony()
    play(game, ("transfer", "Kor", 1, "ore", 1))
    assert (game.decision.seat, game.decision.kind) == (1, "consent")
    play(game, "yes", ("transfer", "Kor", 1, "ore", 1))
    assert game.decision.seat == 1  # each request is asked by itself
    play(game, "yes")
    send(game, [1], HOME)
    play(game, ("transfer", 1, "Home 1", "ore", 2))
    assert [game.state.planets[name].stock.get("ore", 0) for name in ("Kor", "Home 1")] == [0, 2]


@pytest.mark.parametrize("name", ["cadet", "captain", "admiral"])
def test_a_bot_refuses_a_request_and_the_refusal_lasts_for_the_turn(name):
    game = at_a_rivals_colony()
    play(game, ("transfer", "Kor", 1, "ore", 2))
    events = game.apply(bot(name, seed=1).choose(game))
    assert [line.text for line in game.story(events)] == ["Player 2 refuses Player 1's request for cargo."]
    assert (game.state.planets["Kor"].stock, verbs(game, "transfer")) == ({"ore": 2}, [])


def test_a_rival_who_never_trades_is_not_asked():
    game = at_a_rivals_colony(seats=[{}, {"stances": {"0": {"trade": "never"}}}])
    assert verbs(game, "transfer") == []


def test_under_secrecy_a_request_is_made_blind_and_gets_what_there_is():
    game, bare = (at_a_rivals_colony({"secrecy": True}, ore) for ore in (2, 0))
    assert game.decision == bare.decision
    play(game, ("transfer", "Kor", 1, "ore", 6), "yes")
    assert game.state.units[1].cargo == {"ore": 2}


def test_taking_from_a_rivals_transport_stops_neither():
    game = game_at(step="movement", units=[unit(0, "transport", EMPTY), unit(1, "transport", EMPTY, ore=3)])
    play(game, ("transfer", 100001, 1, "ore", 3), "yes")
    assert [(found.cargo, found.halted) for found in game.state.units.values()] == [
        ({"ore": 3}, False),
        ({}, False),
    ]


@pytest.mark.parametrize("owner", [0, 1])
def test_an_artifact_is_loaded_carried_and_unloaded_in_one_step_and_goes_no_further(owner):
    game = game_at(
        options={"encounters": True},
        step="movement",
        planets={"Kor": {"owner": owner, "cards": [CRYSTAL]}},
        units=[unit(0, "transport", COLONY), unit(0, "scout", HOME)],
    )
    play(game, ("hand_over", "Kor", 1, CRYSTAL), *["yes"] * owner)
    send(game, [1], HOME)
    play(game, ("hand_over", 1, "Home 1", CRYSTAL))
    assert game.state.planets["Home 1"].cards == (CRYSTAL,)
    assert game.decision.options == (("done",), ("pick", 2))
