"""Our own scenarios. docs/interspace-scenarios.md describes them."""

import json
from collections import Counter
from pathlib import Path

import pytest

from spacebase_core import GameError, bot, loads, new_game
from spacebase_core.interspace.map import geometry
from spacebase_core.interspace.model.units import UNITS
from tests.interspace.helpers import from_snapshot_alone, game_at

SEATS = range(2, 9)


def great_powers(players, seed=1, **options):
    return new_game("interspace", players, seed, scenario="great_powers", **options)


def test_the_goals_are_those_that_the_manual_gives():
    manual = (Path(__file__).parents[3] / "docs" / "interspace-scenarios.md").read_text("utf-8")
    for title, name in (("Rulebook", "rulebook"), ("Long", "long"), ("Great Powers", "great_powers")):
        goals = [new_game("interspace", seats, scenario=name).view(0)["goal"] for seats in SEATS]
        assert f"| {title} | {' | '.join(map(str, goals))} |" in manual


@pytest.mark.parametrize(("scenario", "last_industry", "winners"), [
    ("rulebook", 1, [0]), ("long", 1, []), ("long", 2, [0]),
])  # fmt: skip
def test_a_long_game_for_two_goes_on_at_98_vp_and_ends_at_100(scenario, last_industry, winners):
    names = ("Solne", "Aital", "Undor", "Hypph", "Enalda")
    planets = {name: {"owner": 0, "industry": 8} for name in ("Kor", *names)}
    planets["Enalda"]["industry"] = last_industry
    hexes = {f"0:{q},0": name for q, name in enumerate(names, 2)}
    game = game_at(options={"scenario": scenario}, step="contact", hexes=hexes, planets=planets, units=[])
    assert (game.scores[0], game.winners) == (96 + 2 * last_industry, winners)


@pytest.mark.parametrize("players", SEATS)
def test_great_powers_start_alike_and_equally_far_from_their_neighbours(players):
    state = great_powers(players).state

    def start_of(seat):
        home, facing = state.home_hex(seat), state.civilizations[seat].facing
        away = state.board.distances(home)
        region = {
            geometry.carried(place, home, "0:0,0", -facing % 6): tile.terrain
            for place, tile in state.board.tiles.items()
            if geometry.distance(home, place) <= 2
        }
        planets = (state.opening or state).planets.values()
        return (
            region,
            sorted((each.industry, each.tech, each.stock["ious"]) for each in planets if each.owner == seat),
            sorted((unit.kind, away[unit.hex]) for unit in state.units_of(seat)),
            sorted(away[state.board.named[each.name]] for each in planets if each.owner is None)[:2],
            [away[state.home_hex((seat + step) % players)] for step in (-1, 1)],
        )

    assert len(start_of(0)[0]) == 19
    assert all(start_of(seat) == start_of(0) for seat in range(players))


def test_every_seat_is_dealt_every_place_in_the_ring_about_as_often():
    homes = Counter(great_powers(5, seed).state.home_hex(0) for seed in range(150))
    assert len(homes) == 5
    assert min(homes.values()) >= 18  # 30 is expected, with a standard deviation of 5


def test_great_powers_stop_after_25_turns_unless_another_limit_is_chosen():
    limits = [great_powers(2, turn_limit=chosen).state.settings.turn_limit for chosen in (None, 40)]
    assert limits == [25, 40]
    assert new_game("interspace", 2, scenario="long").state.settings.turn_limit is None


def test_a_great_power_can_buy_any_unit_at_once():
    decision = great_powers(2).decision
    assert all(decision.allows(("buy", "Home 1", kind)) for kind in UNITS)


@pytest.mark.parametrize("players", [2, 5, 8])
@pytest.mark.parametrize("scenario", ["long", "great_powers"])
def test_a_scenario_plays_by_the_advanced_rules_and_is_saved(scenario, players):
    game = new_game("interspace", players, 3, scenario=scenario, rules="advanced", secrecy=True)
    captain = bot("captain")
    while game.turn < 3:
        game.apply(captain.choose(game))
    assert loads(game.dumps()).view(0) == from_snapshot_alone(game).view(0) == game.view(0)
    assert game.view(0)["scenario"] == scenario


def test_a_save_from_before_there_were_scenarios_is_of_the_rulebook():
    save = json.loads(new_game("interspace", 2, 1).dumps())
    del save["options"]["scenario"]
    assert loads(json.dumps(save)).view(0)["goal"] == 50


@pytest.mark.parametrize(("options", "complaint"), [
    ({"scenario": "great_powers", "rules": "basic"}, "needs the Standard or Advanced rules"),
    ({"scenario": "short"}, "great_powers"),
    ({"scenario": None}, "scenario"),
])  # fmt: skip
def test_a_scenario_that_cannot_apply_is_refused(options, complaint):
    with pytest.raises(GameError, match=complaint):
        new_game("interspace", 2, 1, **options)
