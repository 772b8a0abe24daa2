"""The benchmarks start, and their rivals and verdicts are sound."""

import runpy
from collections import Counter

import pytest

from benchmarks.interspace import interspace_advanced, interspace_scenarios, interspace_tuning
from benchmarks.interspace.interspace_bots import make_bot, play
from benchmarks.spacebase.luck import luck_of_a_roll
from spacebase_core import new_game
from spacebase_core.cli.simulation.match import Match
from spacebase_core.interspace.advanced.cards import CARDS
from spacebase_core.interspace.model.units import UNITS, WARSHIPS
from spacebase_core.spacebase.turn.rolling import throw
from spacebase_core.spacebase.vocabulary.values import Dice

RELEASED = """chances endurance firefox frontier_prices fuzz interspace_advanced interspace_bots
interspace_ranks many_games memory press speed startup strength tab_kills thinking tune_captain"""


@pytest.mark.parametrize("name", RELEASED.split())
def test_each_command_of_the_first_release_is_found_by_its_name(name: str) -> None:
    assert callable(runpy.run_module(f"benchmarks.{name}")["main"])


def test_the_benchmark_plays_captains_and_cadets_and_fails_while_a_card_is_idle() -> None:
    records = [interspace_advanced.play(900, number) for number in range(2)]
    assert [(record.bot, record.stalled) for record in records] == [("captain", False), ("cadet", False)]
    assert records[0].reached_fifty
    assert "stalled: 0" in interspace_advanced.report(records)
    assert not interspace_advanced.meets_targets(records)
    busy = [record._replace(effects=Counter(list(CARDS))) for record in records]
    assert interspace_advanced.meets_targets(busy)
    assert not interspace_advanced.meets_targets([record._replace(reached_fifty=False) for record in busy])


@pytest.mark.parametrize("rules", ["basic", "standard"])
def test_the_grower_reaches_fifty_points_without_a_warship(rules: str) -> None:
    match = Match(
        "interspace", ["grower", "grower"], 1, {"rules": rules, "turn_limit": 80}, make_bot=make_bot
    )
    record = play(match, 0)
    assert record.reached_fifty
    assert not record.saw_conquest
    game, bots = match.deal(0)
    while decision := game.decision:
        game.apply(bots[decision.seat].choose(game))
    assert not [event for event in game.events if event[0] in ("built", "bought") and event[3] in WARSHIPS]


def test_the_great_powers_fail_their_benchmark_if_any_one_of_its_conditions_does() -> None:
    sound = interspace_scenarios.Record(2, 15, False, [0], Counter(list(UNITS)), True, Counter())
    assert interspace_scenarios.meets_targets([sound], duels=[1.0])
    assert not interspace_scenarios.meets_targets([sound], duels=[1.0, 0.0])
    for flawed in (
        sound._replace(turns=9),
        sound._replace(turns=26),
        sound._replace(bought=Counter(list(UNITS)[1:])),
        sound._replace(saw_capital_ship=False),
    ):
        assert not interspace_scenarios.meets_targets([flawed], duels=[1.0])


def test_the_luck_of_a_roll_comes_to_nothing_over_the_36_throws() -> None:
    state, by_throw = new_game("spacebase", seed=1).state, dict[Dice, float]()
    for seed in range(400):
        state.seed = seed
        if (dice := throw(state, "roll")) not in by_throw:
            by_throw[dice] = luck_of_a_roll(state, ("roll",), state.active)
    assert len(by_throw) == 36
    assert sum(by_throw.values()) == pytest.approx(0, abs=1e-9)
    assert max(by_throw.values()) > 0.005


def test_each_step_of_the_tuning_is_taken_both_ways() -> None:
    signs = dict.fromkeys(interspace_tuning.STEPS, 1)
    up, down = (interspace_tuning.stepped(signs, way)._asdict() for way in (1, -1))
    assert {name for name in up if up[name] > down[name] >= 0} == set(signs)
