"""The typed vocabulary is true of the running engine, and captain and the words cover all of it."""

import json
from functools import cache
from random import Random
from typing import get_args

import pytest

from harness.interspace_play import lively_choice
from spacebase_core import bot
from spacebase_core.interspace import rules
from spacebase_core.interspace.advice.sight import Sight
from spacebase_core.interspace.map.terrain import TERRAINS
from spacebase_core.interspace.model.units import UNITS
from spacebase_core.interspace.saving.kinds import reader_for
from spacebase_core.interspace.vocabulary.events import SHAPES, Event, EventKind
from spacebase_core.interspace.vocabulary.options import DecisionKind, Option, Verb
from spacebase_core.interspace.vocabulary.steps import Step, StepName
from spacebase_core.interspace.vocabulary.values import Kind, TerrainName
from spacebase_core.interspace.vocabulary.views import View
from spacebase_core.interspace.words.answers import answer
from spacebase_core.interspace.words.describer import Describer
from spacebase_core.interspace.words.questions import question
from spacebase_core.table.codec import shapes_of
from tests.interspace.helpers import ASTEROIDS, NAMES, game_at, play, unit
from tests.interspace.properties.test_advanced_properties import mixed_game
from tests.interspace_page.tables import card_positions
from tests.table.vocabulary import disagreements


def test_each_step_takes_the_values_that_the_union_gives_it():
    assert disagreements(rules.STEPS, Step, StepName) == []


def test_the_lists_of_names_agree_with_their_tables():
    assert {*get_args(EventKind)} == {*SHAPES}
    assert {*get_args(Verb)} == {*shapes_of(Option)}
    assert {*get_args(Kind)} == {*UNITS}
    assert {*get_args(TerrainName)} == {*TERRAINS}


def rare_questions():
    miners = [unit(0, "transport", ASTEROIDS, ore=4), unit(0, "transport", ASTEROIDS)]
    accident = game_at(units=[*miners, unit(1, "transport", ASTEROIDS)], dice=[1])
    play(accident, ("mine", ASTEROIDS, 1))
    planets = {"Looma": {"stock": {"goods0": 1}}, "Solne": {"stock": {"goods0": 1}}}
    recall = game_at(players=3, options={"limits": {"trade_goods": 2}}, planets=planets)
    play(recall, ("buy", "Home 1", "trade_goods"), "done", "done", "done")
    cards = card_positions()
    return [accident, recall, cards["infest"], cards["late_refit"]]


@cache
def waiting_games():
    """By kind of decision, a game that waits at one."""
    found = {game.decision.kind: game for game in rare_questions()}
    for seed in (3, 8, 18, 49, 50):
        game, random = mixed_game(seed, 2 + seed % 3), Random(seed)
        while game.decision:
            if game.decision.kind not in found:
                found[game.decision.kind] = game.copy()
            game.apply(lively_choice(game, random))
    return found


@pytest.fixture
def waiting():
    return waiting_games()


@pytest.mark.parametrize("kind", get_args(DecisionKind))
def test_captain_has_a_legal_answer(waiting, kind):
    game = waiting[kind]
    assert bot("captain").choose(game) in game.decision.options


@pytest.mark.parametrize("kind", get_args(DecisionKind))
def test_options_events_and_views_are_what_their_types_say(waiting, kind):
    game = waiting[kind]
    reader, view = reader_for(game.players), game.view(game.decision.seat)
    assert reader.read(tuple[Option, ...], game.decision.options, "Options") == game.decision.options
    assert reader.read(list[Event], game.events, "Events") == game.events
    assert reader.read(View, json.loads(json.dumps(view)), "The view") == view


@pytest.mark.parametrize("kind", get_args(DecisionKind))
def test_the_question_and_its_answers_have_words(waiting, kind):
    game = waiting[kind]
    decision, seat = game.decision, game.decision.seat
    sight = Sight(game.view(seat), game.redeal(seat, 0).state, seat, decision, {0: []}, {}, is_private=True)
    words = Describer(sight, NAMES[: game.players])
    for title, detail, _ in (question(words, kind), *(answer(words, option) for option in decision.options)):
        assert title
        assert not set(title + detail) & set("_{}[]")
