"""A planet's usual plan is legal, and what is forecast for any plan is what the rules then do."""

import json
from collections import Counter
from random import Random

import pytest

from spacebase_core import new_game
from spacebase_core.interspace.advanced.cards import OBJECTIVES
from spacebase_core.interspace.advice import queries
from spacebase_core.interspace.advice.planet_plans import forecast, most_of, planets_in_order, usual_plan
from spacebase_core.interspace.model.units import WARSHIPS
from tests.pinned_games.make import TABLES, path_of

PINNED = [
    table for table, (game, options) in TABLES.items() if game == "interspace" and not options.get("scenario")
]
FORECAST_VERBS = (
    "buy",
    "build",
    "raise",
    "extract",
    "refine",
    "convert",
    "buy_vp",
    "sell_crystal",
    "capital",
)
MISHAPS = ("blighted", "conquered", "battle", "consent", "lost")


def economies(table):
    """The game as each seat begins each of its economies."""
    deal, *moves, _ = map(json.loads, path_of(table).read_text("utf-8").splitlines())
    game, seen = new_game("interspace", **deal["options"]), set()
    for seat, kind, _, option, _ in moves:
        if kind == "economy" and (game.turn, seat) not in seen:
            seen.add((game.turn, seat))
            yield game.copy()
        game.apply(option)


def any_plan(game, name, chance):
    """Up to three options of a planet, as a hint might propose them. None spends what a die has paid."""
    trial, plan = game.copy(), []
    while len(plan) < 3 and trial.decision.kind == "economy":
        options = [it for it in trial.decision.options if it[0] in FORECAST_VERBS and it[1] == name]
        if not options or (plan and plan[-1][0] in ("refine", "convert")):
            break
        plan.append(chance.choice(options))
        trial.apply(plan[-1])
    return plan


def own_vp(game, seat):
    state = game.state.copy()
    state.opening = None
    return sum(queries.vp_breakdown(state, seat, secret=True).values())


def check_a_plan(game, name, plan):
    """Play it, and then nothing more until the seat's next economy."""
    game, seat, turn = game.copy(), game.decision.seat, game.turn
    promised, vp = forecast(game.redeal(seat, 0).state, name, plan), own_vp(game, seat)
    told = len(game.state.ledger)
    for option in plan:
        game.apply(option)
    dice = [
        die for event in game.state.ledger[told:] if event[0] == "converted" and event[5] for die in event[5]
    ]
    planet = game.state.planets[name]
    assert (planet.industry, planet.tech, own_vp(game, seat) - vp) == (*promised[3:5], promised.vp)
    events, wanted = [], (turn + 1, seat, "economy")
    while (
        (asked := game.decision) and game.turn <= turn + 1 and (game.turn, asked.seat, asked.kind) != wanted
    ):
        events += game.apply(asked.options[0])
    if game.over or game.turn > turn + 1 or any(event[0] in MISHAPS for event in events):
        return False
    state = game.state
    if "fabrication_artifact" in planet.cards:
        dice += [queries.funds(state, name) - promised.ious - sum(dice)]
        assert dice[-1] in range(1, 7)
    assert (queries.funds(state, name) - sum(dice), len(dice)) == (promised.ious, promised.dice)
    assert (state.planets[name].resting == state.turn) == promised.rests
    assert not state.settings.standard or Counter(state.planets[name].yard) == Counter(promised.units)
    return True


@pytest.mark.parametrize("table", PINNED)
def test_next_turn_is_as_forecast(table):
    chance, checked = Random(1), 0
    for game in economies(table):
        seat = game.decision.seat
        for planet in chance.sample(own := game.state.planets_of(seat), min(1, len(own))):
            checked += check_a_plan(game, planet.name, usual_plan(game.redeal(seat, 0).state, planet.name))
            checked += check_a_plan(game, planet.name, any_plan(game, planet.name, chance))
    assert checked >= 4


@pytest.mark.parametrize("objective", OBJECTIVES)
def test_the_usual_plans_keep_their_promises_under_each_objective(objective):
    planets = {"Home 1": {"stock": {"ious": 30, "ore": 2, "goods1": 2}}, "Kor": {"stock": {"ious": 9}}}
    position = {"planets": planets, "seats": [{"objective": objective}, {}]}
    game = new_game("interspace", seed=1, rules="advanced", position=position)
    for planet in planets_in_order(game.state, 0):
        plan = usual_plan(game.state, planet.name)
        assert any(option[0] == "raise" for option in plan)
        assert check_a_plan(game, planet.name, plan)


@pytest.mark.parametrize("table", ["interspace-basic", "interspace-advanced"])
def test_the_most_that_is_offered_can_be_bought_and_no_more(table):
    counts = set()
    for game in economies(table):
        for planet in game.state.planets_of(game.decision.seat):
            for offer in queries.offers(game.state, planet.name):
                if offer.option[0] in ("buy", "build") and offer.option[2] in WARSHIPS and not offer.reason:
                    trial, most = game.copy(), most_of(game.state, offer)
                    for _ in range(most):
                        trial.apply(offer.option)
                    assert not trial.decision.allows(offer.option)
                    counts.add(most)
    assert len(counts) > 3


def test_a_colony_raises_tech_first_since_that_halves_the_price_of_industry():
    # Tech 3 costs 9 / 2 under a civilization of 3, and then industry 3 costs 9 / 4.
    game = new_game("interspace", seed=1, position={"planets": {"Kor": {"stock": {"ious": 6}}}})
    plan = usual_plan(game.state, "Kor")
    assert plan == (("raise", "Kor", "tech"), ("raise", "Kor", "industry"), ("refine", "Kor", 1))
    outlook = forecast(game.state, "Kor", plan)
    assert (outlook.cost, outlook.vp, outlook.ious, outlook.dice) == (4 + 2 + 2, 2, 3, 1)


def test_home_buys_a_colony_ship_for_each_free_planet_and_no_more():
    position = {"hexes": {"0:2,0": "Xann", "0:0,2": "Undor"}, "planets": {"Home 1": {"stock": {"ious": 22}}}}
    game = new_game("interspace", seed=1, position=position)
    assert usual_plan(game.state, "Home 1") == (("buy", "Home 1", "colony_ship"),) * 2
