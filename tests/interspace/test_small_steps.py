"""No step of a bot, the coach or a trial battle is large. Work is counted in calls, so no clock is needed."""

import subprocess
import sys

import pytest

from spacebase_core import GAMES, bot, new_game
from spacebase_core.interspace.advice.figures import review_in_steps
from spacebase_core.interspace.bots import chart
from spacebase_core.interspace.coach import hints, threats
from spacebase_core.interspace.combat.odds import odds_in_steps
from tests.interspace.coach.test_warnings import GUARDS, raid
from tests.interspace.helpers import EMPTY, game_at, unit

MOST_CALLS = 25_000
"""About 8 ms of CPython, and so about one slice in the browser."""

COUNT_IMPORTS = """
import sys
from spacebase_core import bot, new_game
game = new_game(sys.argv[1], seed=0)
known = len(sys.modules)
for _ in bot("admiral").think(game):
    print(len(sys.modules) - known)
    known = len(sys.modules)
"""


def calls_by_step(work):
    steps = []

    def note(frame, event, _):
        steps[-1] += event == "call"

    while True:
        steps.append(0)
        sys.setprofile(note)
        try:
            next(work)
        except StopIteration:
            return steps
        finally:
            sys.setprofile(None)


@pytest.fixture(scope="module")
def war():
    """Four great powers, at an economy and at a movement of the fifth turn."""
    game, captain, moments = new_game("interspace", 4, 1, scenario="great_powers"), bot("captain"), {}
    while "move" not in moments:
        if game.turn == 5:
            moments.setdefault(game.decision.kind, game.copy())
        game.apply(captain.choose(game))
    return moments


def whole_step(player, game):
    game, step = game.copy(), (game.state.phase, game.state.active)
    while (game.state.phase, game.state.active) == step:
        game.apply((yield from player.think(game)))
        yield


WORK = {
    "captain's economy": lambda war: whole_step(bot("captain"), war["economy"]),
    "captain's movement": lambda war: whole_step(bot("captain"), war["move"]),
    "admiral's economy": lambda war: whole_step(bot("admiral"), war["economy"]),
    "a hint, which is admiral's movement": lambda war: hints.hint_in_steps(war["move"]),
    "a warning": lambda war: threats.dangers_in_steps(raid(GUARDS).state),
    "the race": lambda war: review_in_steps(war["move"]),
    "odds": lambda war: odds_in_steps(
        game_at(units=[unit(seat, "destroyer", EMPTY, 5) for seat in (0, 1)]).state, 0, EMPTY, (), 10
    ),
}


@pytest.mark.parametrize("game", GAMES)
def test_a_bot_is_imported_a_few_modules_at_a_time(game):
    counts = [*map(int, subprocess.check_output([sys.executable, "-c", COUNT_IMPORTS, game]).split())]
    assert max(counts) <= min(16, sum(counts) / 2), counts


@pytest.mark.parametrize("name", WORK)
def test_the_work_of_each_step_is_bounded(war, name):
    bot("admiral").choose(new_game("interspace", seed=0))  # imports are no part of it
    chart.times.cache_clear()
    steps = calls_by_step(WORK[name](war))
    assert max(steps) < min(MOST_CALLS, sum(steps) / 3)
