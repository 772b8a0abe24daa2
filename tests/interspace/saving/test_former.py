"""Saves from the first release, each past a place where today's rules ask one more question."""

import json

import pytest

from spacebase_core import loads
from tests.kept_saves.make import FOLDER

SAVES = json.loads((FOLDER / "format-1-interspace-added-questions.json").read_bytes())


@pytest.mark.parametrize("question", SAVES)
def test_an_old_save_answers_an_added_question_as_its_release_did_and_steps_through(question):
    save = SAVES[question]
    game = loads(json.dumps(save))
    assert (game.earliest_move, game.move_count) == (0, len(save["choices"]) + 1)
    assert json.loads(json.dumps(game.events)) == [event for batch in save["events"] for event in batch]
    assert loads(game.dumps()).move_count == game.move_count
