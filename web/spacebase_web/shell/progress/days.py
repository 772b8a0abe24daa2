"""The daily deals of this browser: today's date, and the way to a day's table."""

from collections.abc import Iterable
from datetime import date
from typing import Any, Protocol

import js

from spacebase_core import Seating
from spacebase_core.match import Match
from spacebase_core.match.memory import Memory
from spacebase_core.progress import daily
from spacebase_core.progress.entries import DAYS
from spacebase_core.table.seating import HUMAN

from ...kit.browser import page_address
from ..play.dealing import seat_names
from ..settings import Settings
from ..storage.logbook import Logbook
from ..storage.store import Store
from ..storage.summaries import Summary


class Host(Protocol):
    logbook: Logbook
    settings: Settings
    store: Store

    def add_match(self, match: Match[Any], link: str = "", pace: str = "") -> str: ...
    def tell(self, text: str) -> None: ...


def today() -> date:
    """By the device's own clock and time zone."""
    now = js.Date.new()
    return date(int(now.getFullYear()), int(now.getMonth()) + 1, int(now.getDate()))


def link_to(day: date) -> str:
    return f"{page_address()}?daily={day}"


def under_way(saves: Iterable[Summary], day: date) -> Summary | None:
    """Of several copies, the one that has come furthest."""
    begun = (saved for saved in saves if saved.daily == str(day) and not saved.over)
    return max(begun, key=lambda saved: (saved.turn, saved.updated), default=None)


def route_to(app: Host, day: date, pace: str = "") -> str:
    """To the day's result if there is one, or else to its table, which is dealt if need be."""
    if app.logbook.find(DAYS, str(day)):
        return f"daily/{day}"
    return table_route(app, day, pace)


def table_route(app: Host, day: date, pace: str = "") -> str:
    if begun := under_way(app.store.newest_first(), day):
        return f"play/{begun.id}"
    game = daily.daily_game(day)
    players = (HUMAN, *[daily.RIVAL] * (game.players - 1))
    game.seating = Seating(seat_names(players, app.settings["name"]), players)
    return app.add_match(Match(game, Memory(mark="fresh", daily=str(day))), pace=pace)


def follow(app: Host, text: str, pace: str) -> str:
    """For a link's `daily`. A day to come is open too, since no clock can be trusted to tell."""
    day = today() if text in ("", "today") else daily.read_day(text)
    route = route_to(app, day, pace)
    if day - today() > daily.ONE_DAY and route.startswith("play/"):
        app.tell(f"This is the deal of {daily.in_words(day)}, which is still to come. You may play it early.")
    return route
