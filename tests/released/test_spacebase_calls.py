"""Space Base, the table and the commands, called as in the first release. These tests pass on it too."""

import argparse
from types import SimpleNamespace

import pytest
from spacebase_core.spacebase.bots.outlook import Outlook

from spacebase_core import Decision, GameError, new_game
from spacebase_core.cli import simulate
from spacebase_core.spacebase import events, setup, snapshots
from spacebase_core.spacebase import position as positions
from spacebase_core.spacebase.advice.buying import outlook
from spacebase_core.spacebase.bots import abilities, board, buying
from spacebase_core.spacebase.bots.appraisal import Appraisal
from spacebase_core.spacebase.bots.horizon import Horizon
from spacebase_core.spacebase.bots.prices import Prices
from spacebase_core.spacebase.bots.weights import TUNED
from spacebase_core.spacebase.cards import sheets, wording
from spacebase_core.spacebase.cards.model import Ability, Effect
from spacebase_core.spacebase.settings import Settings
from spacebase_core.table import checks
from spacebase_core.table.steps import Steps
from tests.spacebase.helpers import position

COLONY = ("buy", "frisch-outpost", 1)
HORIZON = Horizon(2, 10.0, 10.0, 10.0, 3)


@pytest.fixture
def at_the_buy():
    """Seat 0 has 11 credits, and a colony that costs 9 would win."""
    table = position({"vp": 37, "credits": 9}, rolls=[(1, 2)], colonies=[COLONY[1]])
    return table.roll().take_dice().until(0, "buy").game


def test_a_command_adds_its_own_parser():
    parser = argparse.ArgumentParser()
    simulate.add_parser(parser.add_subparsers())
    assert parser.parse_args(["simulate", "--bots", "cadet,random", "--games", "3"]).games == 3


def test_a_game_of_ones_own_runs_and_checks_its_steps():
    steps = Steps[SimpleNamespace]()
    steps.step("ask", "count")(lambda state, most: Decision(0, "ask", [("say", most)]))
    steps.answer("ask")(lambda state, option, most: state.said.append(option[1]))
    state = SimpleNamespace(pending=[steps.checked(["ask", 3], {"count": checks.whole})], said=[])
    steps.advance(state)
    steps.apply(state, state.decision.options[0])
    assert (state.said, state.decision) == ([3], None)
    for damaged in (["ask", "three"], ["ask"], ["tell", 3], []):
        with pytest.raises(GameError):
            steps.checked(damaged, {"count": checks.whole})


def test_a_constant_that_is_patched_at_its_old_path_takes_effect(monkeypatch):
    monkeypatch.setattr(setup, "STANDARD_START", setup.LIGHT_SPEED_START)
    assert new_game(seed=1).view(0)["seats"][0]["income"] == 1


def test_a_star_import_brings_old_names_and_present_ones():
    names = {}
    exec("from spacebase_core.spacebase.story import *\nfrom spacebase_core.spacebase.state import *", names)
    assert {"die_name", "tell", "PASS", "State"} <= names.keys()


def test_a_name_that_never_was_is_refused():
    for module in (setup, wording):
        with pytest.raises(AttributeError, match="no attribute 'misspelt'"):
            module.misspelt  # noqa: B018


def test_the_wording_of_cards():
    assert wording.PHRASES["swap"].write(5, 8) == wording.PHRASES["swap"].example == "swap 5 and 8"
    assert set(wording.REWARD_KINDS) - set(wording.ABILITY_KINDS) == {"arrow", "arrows", "diagonal", "any"}
    assert "win" in set(wording.ABILITY_KINDS) - set(wording.REWARD_KINDS)
    assert Ability("blue", (Effect("credits", (1,)), Effect("reroll"))).moment == "reroll"
    assert Ability("blue", (Effect("win"),)).moment == "free"


def test_a_sheet_is_written_from_cards_and_the_ids_left_out():
    cards = Settings(new_game().options).cards.by_id
    written = sheets.read_sheet(sheets.write_sheet([cards["ride"]], left_out=["truly"]))
    assert (written["ride"].cost, written["truly"]) == (cards["ride"].cost, None)


def test_values_from_outside_are_checked():
    assert events.SHAPES["buy"] == ("seat", "known card", "sector", "count")
    assert positions.read_rolls([[1, 6]]) == ((1, 6),)
    with pytest.raises(GameError):
        positions.read_dice([1, 7], "the dice")
    with pytest.raises(GameError):
        snapshots.value_kinds(new_game(players=2).state.settings)["seat"](2, "A seat")


def test_what_a_buy_would_cost(at_the_buy):
    bought = outlook(at_the_buy.state, COLONY)
    assert (bought.paid, bought.wasted, bought.ends_game) == (11, 2, True)


def test_captains_parts_take_an_outlook(at_the_buy):
    seen = Outlook(at_the_buy.state, at_the_buy.decision, TUNED)
    assert seen.options_to("buy") == [COLONY]
    assert buying.normal_buy(outlook=seen) == COLONY
    assert seen.gain(COLONY) == seen.best_gain(seen.card(COLONY[1])) > 0
    assert buying.best_exact_buy(seen, [COLONY], 8) == (0.0, ("pass",))


def test_captain_answers_an_effects_question():
    state = position({"stationed": {"2": "ride"}}).game.state
    asked = Decision(0, "move_charge", [("pass",)])
    assert abilities.move_charge(Outlook(state, asked, TUNED)) == ("pass",)


def test_prices_and_an_appraisal():
    prices = Prices(HORIZON, TUNED, later=False)
    assert prices.of([Effect("vp", (3,)), Effect("shift", (1, 0)), Effect("win")]) == 3 + 40
    console = position({}).game.state.consoles[0]
    appraisal = Appraisal(tuple(console.stationed), tuple(console.deployed), HORIZON, TUNED, prices)
    assert appraisal.gain_from_swapping(1, 2) == 0  # both pay 1 credit
    assert appraisal.gain_from_swapping(1, 7) > 0  # a 1 comes up more often than a 7, which pays 3
    assert appraisal.mean_own_roll() > 2 * prices.credit


def test_the_worth_of_rolls_and_chains():
    only_seven = [6.0 * (spot == 7) for spot in range(board.SPOTS)]
    assert (board.roll_worth(only_seven, 3, 4), board.roll_worth(only_seven, 3, 3)) == (6, 0)
    assert board.mean_roll(only_seven, only_seven) == 1
    assert board.shift_gains(only_seven[:13], 1, 2.0) == (5 * (6 - 2) / 36, 5 / 36)  # five rolls make 6
    routes = {8: (board.read_route(Effect("arrow", (0,)), "station", 8),)}  # either way
    assert board.chain_from(8, only_seven, routes) == [8, 7]
    assert board.chain_worths(only_seven, routes)[6:10] == [0, 6, 6, 0]
