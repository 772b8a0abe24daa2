"""A warning is given when a rival can take a planet that its owner could still save, and only then."""

import pytest

from harness.interspace_raids import falls
from spacebase_core.interspace.coach import dangers
from tests.interspace.helpers import COLONY, HOME, game_at, unit

# Seat 1's home world lies two hexes beyond Kor, and its ships move two hexes a turn.
NEIGHBOURS = {"0:2,0": "empty", "0:3,0": "Home 2", "0:4,0": "empty", "0:5,0": "empty", "0:6,0": "empty"}
GUARDS = unit(0, "destroyer", "0:0,1", 2)


def raid(*units, boats=2, start="0:3,0", step="movement", hexes=None, **table):
    table.setdefault("planets", {"Home 2": {"tech": 4}})
    fleet = [unit(1, "assault_boat", start, boats), unit(0, "scout", HOME), *units]
    return game_at(step=step, hexes=NEIGHBOURS | (hexes or {}), units=fleet, **table)


def test_an_unguarded_colony_in_reach_of_two_boats():
    game = raid(GUARDS)
    (danger,) = dangers(game)
    assert (danger.planet, danger.rival, danger.is_this_turn) == ("Kor", 1, True)
    # Kor rolls two dice and hits on a 1, so it stops both boats once in 36.
    assert danger.chance == pytest.approx(35 / 36)
    assert danger.guards == ("destroyer", "destroyer")
    assert sum(falls(game, danger, seed) for seed in range(10)) >= 8
    assert sum(falls(game, danger, seed, guarded=True) for seed in range(10)) <= 4


@pytest.mark.parametrize("game", [
    pytest.param(lambda: raid(GUARDS, unit(0, "cruiser", "0:3,0")), id="the boats are about to be attacked"),
    pytest.param(raid, id="nothing could guard it"),
    pytest.param(lambda: raid(unit(0, "destroyer", COLONY, 2), GUARDS), id="it is guarded"),
    pytest.param(lambda: raid(GUARDS, start="0:4,0"), id="the boats are too far"),
    pytest.param(lambda: raid(GUARDS, hexes={"0:2,0": "asteroids"}), id="asteroids stop them on the way"),
    pytest.param(lambda: raid(unit(0, "patrol_boat", "0:0,1"), boats=9), id="guards would not be enough"),
    pytest.param(
        lambda: raid(GUARDS, hexes={"0:3,0": "empty", "0:4,0": "Home 2"}), id="Kor is beyond their support"
    ),
])  # fmt: skip
def test_there_is_no_warning_when(game):
    assert dangers(game()) == []


def test_a_station_that_can_come_forward_gives_the_boats_support():
    game = raid(GUARDS, unit(1, "system_station", "0:6,0"), hexes={"0:3,0": "empty", "0:4,0": "Home 2"})
    (danger,) = dangers(game)
    assert sum(falls(game, danger, seed) for seed in range(10)) >= 8


def test_an_economy_is_warned_of_boats_two_moves_away_while_the_planet_can_still_buy_guards():
    planets = {"Home 2": {"tech": 4}, "Kor": {"tech": 3, "stock": {"ious": 10}}}
    game = raid(start="0:5,0", step="economy", planets=planets)
    (danger,) = dangers(game)
    assert (danger.planet, danger.is_this_turn, danger.sent) == ("Kor", False, ())
    assert sum(falls(game, danger, seed) for seed in range(10)) >= 5
    game.apply(("raise", "Kor", "industry"))  # purchases come before investments
    assert dangers(game) == []
