"""The rating finds a player's true strength, and leads to a fitting opponent."""

from math import exp, log
from random import Random

import pytest

from spacebase_core import BOTS, GameError
from spacebase_core import GAMES as GAME_NAMES
from spacebase_core.progress.entries import GAMES, Outcome, Played
from spacebase_core.progress.opponents import BOT_RATINGS, SCALE, next_opponent, places
from spacebase_core.progress.tallies import Meetings, meetings
from spacebase_core.table.thinking import finished
from spacebase_web.shell.progress.rating import START, changes, course_in_steps

RATINGS = BOT_RATINGS["spacebase"]


def played(at, players, scores, game="spacebase"):
    outcome = Outcome(tuple(scores), (scores.index(max(scores)),))
    return Played(at, game, players, players, outcome, True, "")


def course(*games):
    return finished(course_in_steps("spacebase", {f"at {entry.at}": entry for entry in games}))


@pytest.mark.parametrize("strength", [1150, 1500, 1800])
@pytest.mark.parametrize("players", [("human", "captain"), ("admiral", "human", "cadet", "captain")])
def test_it_settles_near_the_strength_that_made_the_results(strength, players):
    chance = Random(strength)

    def performance(player):  # with Gumbel noise, who is ahead follows the odds that ratings stand for
        return round(RATINGS.get(player, strength) - SCALE * log(-log(chance.random())))

    ratings = [*course(*(played(at, players, [*map(performance, players)]) for at in range(300))).values()]
    # So many games leave a standard error of up to 30 points.
    assert sum(rating.value for rating in ratings[100:]) / 200 == pytest.approx(strength, abs=90)
    assert (ratings[0].is_provisional, ratings[-1].is_provisional) == (True, False)


def test_four_hundred_points_are_odds_of_ten_to_one():
    assert exp(400 / SCALE) == pytest.approx(10)


def test_a_win_gains_more_against_a_stronger_bot_and_a_loss_costs_less():
    def moved(rival, scores):
        return changes(course(played(1, ("human", rival), scores)))["at 1"]

    wins, losses = ([moved(rival, scores) for rival in BOTS] for scores in ([40, 9], [9, 40]))
    assert (wins, losses) == (sorted(set(wins)), sorted(set(losses)))
    assert max(losses) < 0 <= min(wins)


def test_it_goes_by_date_and_by_its_own_game_alone():
    games = [played(at, ("human", "captain"), [at % 3, 1]) for at in range(9)]
    others = [
        played(20, ("human", "admiral"), [50, 1], "interspace"),
        games[0]._replace(at=21, is_rated=False),
    ]
    assert [*course(*others, *reversed(games)).items()] == [*course(*games).items()]
    assert sum(changes(course(*games)).values()) == course(*games)["at 8"].value - START.value


def test_winners_come_first_whatever_the_scores_and_equals_share_a_place():
    assert places([12, 40, 40, 3], [0]) == [1, 2, 2, 4]
    assert meetings([played(1, ("cadet", "human", "cadet"), [5, 7, 9])]) == {"cadet": Meetings(1, 2)}


@pytest.mark.parametrize("game", GAME_NAMES)
def test_the_next_opponent_is_the_nearest_in_strength(game):
    ratings = [BOT_RATINGS[game][name] for name in BOTS]
    assert ratings == sorted(ratings)
    assert [next_opponent(game, rating) for rating in ratings] == ["cadet", "cadet", "captain", "admiral"]


@pytest.mark.parametrize(
    "damage",
    [
        {"players": ("human", "human")},
        {"players": ("human", "wizard")},
        {"game": "chess"},
        {"names": ("A",)},
        {"outcome": Outcome((1, 2), (2,))},
    ],
)
def test_an_entry_that_could_not_be_rated_is_refused(damage):
    sound = played(1, ("human", "cadet"), [1, 2])
    assert GAMES.is_sound(GAMES.line("key", sound))
    with pytest.raises(GameError, match="contradicts itself"):
        GAMES.line("key", sound._replace(**damage))
