"""The review of a game: its chart, its turning points, its mistakes and its accounts."""

import pickle
from itertools import pairwise

import pytest

from spacebase_core import GameError, bot, new_game
from spacebase_core.interspace.coach import review, review_in_steps, win_chances
from spacebase_core.interspace.coach.standing import Standing
from spacebase_core.interspace.coach.weights import WEIGHTS
from tests.interspace.helpers import COLONY, HOME, game_at, play, unit


@pytest.fixture(scope="module")
def idler_against_captain():
    """Seat 0 does nothing from turn 3 on."""
    game, captain = new_game("interspace", 2, 3), bot("captain")
    while decision := game.decision:
        is_idle = decision.seat == 0 and game.turn >= 3
        game.apply(decision.options[0] if is_idle else captain.choose(game))
    return game, review(game)


def test_the_chart_runs_forward_from_even_chances_to_the_result(idler_against_captain):
    game, (timeline, accounts, _) = idler_against_captain
    assert timeline[0].chances == pytest.approx([0.5, 0.5])
    assert (timeline[-1].move, timeline[-1].time, timeline[-1].chances) == (
        game.move_count,
        game.turn + 1,
        [0, 1],
    )
    assert all(one.time < two.time for one, two in pairwise(timeline))
    assert all(moment.chances == win_chances(game.at(moment.move)) for moment in timeline[::5])
    assert all(sum(account[:4]) == pytest.approx(account.end) for account in accounts)


def test_idling_is_named_as_the_mistake_and_the_better_plan_can_be_played(idler_against_captain):
    game, found = idler_against_captain
    assert found.accounts[0].choices < found.accounts[1].choices
    assert found.mistakes[0][0].played.path == (("done",),)
    for mistake in found.mistakes[0]:
        assert mistake.cost >= 0.03
        play(game.at(mistake.moment.move), *mistake.better.path)
    assert pickle.loads(pickle.dumps(found)).turning_points == found.turning_points


def test_a_conquest_is_named_as_the_turning_point():
    planets = {"Kor": {"industry": 8, "tech": 1}, "Looma": {"industry": 4}}
    hexes = {"0:2,0": "Home 2", "0:3,0": "Looma"}
    units = [unit(1, "assault_boat", COLONY, 1), unit(0, "scout", HOME)]
    game = game_at(
        options={"turn_limit": 1}, step="contact", active=1, hexes=hexes, dice=[6] * 8, units=units,
        planets=planets | {"Looma": {"owner": 1, "industry": 4}},
    )  # fmt: skip
    play(game, ("invade", "Kor", 1), "done")
    (point,) = review(game).turning_points
    assert (point.seat, point.story) == (1, "Player 2 took Kor from Player 1. Player 2 won.")


def test_its_progress_never_goes_back():
    game, captain = new_game("interspace", 2, 1, rules="basic", turn_limit=3), bot("captain")
    with pytest.raises(GameError, match="No move"):
        review(game)
    while not game.over:
        game.apply(captain.choose(game))
    shares = [*review_in_steps(game)]
    assert shares == sorted(shares)
    assert 0.9 < shares[-1] <= 1


def test_the_weights_are_those_of_todays_terms_and_none_counts_a_gain_against_a_seat():
    for weights in WEIGHTS.values():
        assert tuple(weights) == Standing._fields
        assert min(map(min, weights.values())) >= 0
