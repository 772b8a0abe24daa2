"""What the first release pickled opens, and plays on."""

import pickle
from pathlib import Path

import pytest

from spacebase_core import BOTS, GAMES, Decision, Move, Seating
from spacebase_core.spacebase.coach import Advice, Review

FOLDER = Path(__file__).with_name("pickles")


def opened(name):
    return pickle.loads((FOLDER / f"{name}.pickle").read_bytes())


@pytest.mark.parametrize("name", GAMES)
def test_a_game_and_the_bots_that_have_played_it_go_on(name):
    game, bots = opened(name)
    assert (game.name, game.earliest_move, BOTS[game.decision.seat]) == (name, 0, "captain")
    last_turn, asked = game.turn + (len(bots) if name == "spacebase" else 1), set()
    while game.turn <= last_turn:
        asked.add(game.decision.seat)
        game.apply(bots[game.decision.seat].choose(game))
    assert asked == set(range(len(bots)))


def test_a_decision_a_move_a_seating_and_a_line_equal_those_of_their_game():
    game, _ = opened("spacebase")
    values = opened("values")
    assert values == (game.decision, game.moves()[-1], game.seating, game.story()[-1])
    assert [type(value) for value in values[:3]] == [Decision, Move, Seating]


def test_hints_can_be_followed_and_a_review_read():
    game, _ = opened("spacebase")
    hints, reviewed = opened("coaching")
    assert (type(hints[0]), type(reviewed)) == (Advice, Review)
    assert all(advice.title and advice.path[0] in game.decision.options for advice in hints)
    assert reviewed.accounts[0].in_points()
    assert game.at(reviewed.timeline[1].move).decision
