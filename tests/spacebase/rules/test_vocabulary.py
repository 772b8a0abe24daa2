"""The types say what the game really does."""

from typing import get_args

from spacebase_core import bot, new_game
from spacebase_core.spacebase.saving.kinds import check_event, reader_for
from spacebase_core.spacebase.state import STEPS
from spacebase_core.spacebase.vocabulary.options import DecisionKind, Option
from spacebase_core.spacebase.vocabulary.steps import Step, StepName
from spacebase_core.spacebase.vocabulary.views import View
from tests.table.vocabulary import disagreements


def test_each_registered_step_takes_the_arguments_that_the_union_gives_it():
    new_game("spacebase")  # which loads every rule
    assert disagreements(STEPS, Step, StepName) == []


def test_a_whole_game_keeps_to_its_types():
    game, player = new_game("spacebase", players=3, seed=4, miners=True, light_speed=True), bot("random")
    reader = reader_for(game.state.settings)
    while decision := game.decision:
        view = game.view(decision.seat)
        assert decision.kind in get_args(DecisionKind)
        assert reader.read(tuple[Option, ...], decision.options, "The options") == decision.options
        assert reader.read(View, view, "The view") == view
        game.apply(player.choose(game))
    assert [check_event(game.state, event) for event in game.events] == game.events
