"""The daily deal: which game a date stands for, and runs of days."""

import re
from collections.abc import Collection
from contextlib import suppress
from datetime import date, timedelta
from typing import Any, NamedTuple

from ..shelf import bot, new_game
from ..table import checks
from ..table.errors import GameError
from ..table.game import Game, thinking
from ..table.thinking import Thought

GAME, RIVAL, SEAT = "spacebase", "admiral", 0
FIRST_DAY, LAST_DAY = date(2000, 1, 1), date(2999, 12, 31)
ONE_DAY = timedelta(days=1)


class Table(NamedTuple):
    players: int
    option: str = ""  # the one that is switched on
    words: str = ""

    @property
    def description(self) -> str:
        return f"{self.players} players" + f", {self.words}" * bool(self.words)


# From Monday. Links name only a date, so neither this nor the seed may ever change.
WEEK = (
    Table(2),
    Table(3),
    Table(2, "light_speed", "light-speed start"),
    Table(3, "frontier", "Frontier fleet"),
    Table(2, "miners", "Miners"),
    Table(4, "miners", "Miners"),
    Table(5, "light_speed", "light-speed start"),
)


def day_or_none(text: str) -> date | None:
    with suppress(ValueError):
        is_plain = re.fullmatch("[0-9]{4}-[0-9]{2}-[0-9]{2}", text)
        if is_plain and FIRST_DAY <= (day := date.fromisoformat(text)) <= LAST_DAY:
            return day
    return None


def read_day(text: str) -> date:
    if day := day_or_none(text):
        return day
    raise GameError(
        f"There is no daily deal for {checks.shown(text)}. A date is written year first, as in 2027-01-31,"
        f" and is a real day from {FIRST_DAY.year} to {LAST_DAY.year}."
    )


def in_words(day: date) -> str:
    return f"{day.day} {day:%B %Y}"


def table_of(day: date) -> Table:
    return WEEK[day.weekday()]


def seed_of(day: date) -> int:
    from ..table.chance import draw  # the home screen needs no hashing

    return draw(0, f"daily/{day}") % 10**12


def daily_game(day: date) -> Game[Any]:
    """The player has seat 0, and admiral every other."""
    table = table_of(day)
    options = {table.option: True} if table.option else {}
    return new_game(GAME, table.players, seed_of(day), edition=2022, **options)


def played_by_admiral(day: date) -> Thought[Game[Any]]:
    """The day's game with admiral in the player's seat as well."""
    game, admiral = daily_game(day), bot(RIVAL)
    while not game.over:
        game.apply((yield from thinking(admiral, game)))
        yield
    return game


def runs(days: Collection[date]) -> list[tuple[date, date]]:
    """The first and last of each unbroken run."""
    firsts = sorted(day for day in days if day - ONE_DAY not in days)
    return list(zip(firsts, sorted(day for day in days if day + ONE_DAY not in days), strict=True))


def streak(days: Collection[date], today: date) -> int:
    """It goes by the deals' dates, never by when they were played. Today's may be still to come."""
    near = [run for run in runs(days) if run[0] <= today + ONE_DAY and run[1] >= today - ONE_DAY]
    return max(((last - first).days + 1 for first, last in near), default=0)


def longest_streak(days: Collection[date]) -> int:
    return max(((last - first).days + 1 for first, last in runs(days)), default=0)
