"""A player's rating, game by game. OpenSkill works it out, and is imported only once it has been fetched."""

from collections.abc import Mapping
from math import sqrt
from typing import NamedTuple

from spacebase_core.progress.entries import Played
from spacebase_core.progress.opponents import BOT_RATINGS, SCALE, places
from spacebase_core.progress.tallies import in_order
from spacebase_core.table.seating import HUMAN
from spacebase_core.table.thinking import Thought


class Rating(NamedTuple):
    value: int
    doubt: int  # one standard deviation

    @property
    def is_provisional(self) -> bool:
        return self.doubt > SETTLED


START = Rating(1300, 200)
SETTLED = 110
DRIFT = 6
"""Doubt that each game adds, so that the rating keeps following someone who improves."""

Course = dict[str, Rating]
"""The rating after each rated game, in order, by that game's key."""


def course_in_steps(game: str, played: Mapping[str, Played]) -> Thought[Course]:
    """It is never stored, so it is the same wherever the same games are known."""
    from openskill.models import BradleyTerryFull

    model = BradleyTerryFull(beta=SCALE / sqrt(2), tau=DRIFT)
    own, bots, course = model.rating(*START), BOT_RATINGS[game], {}
    for key, entry in in_order(played, game).items():
        if entry.is_rated:
            # What the game does to a bot's rating is thrown away.
            teams = [[own if player == HUMAN else model.rating(bots[player], 1)] for player in entry.players]
            (own,) = model.rate(teams, [*places(*entry.outcome)])[entry.players.index(HUMAN)]
            course[key] = Rating(round(own.mu), round(own.sigma))
            yield
    return course


def changes(course: Course) -> dict[str, int]:
    before = [START, *course.values()]
    return {key: after.value - was.value for (key, after), was in zip(course.items(), before, strict=False)}
