"""The top of Home: games that wait for you, today's deal and the next puzzle."""

from collections.abc import Sequence
from typing import Any

from spacebase_core.progress import daily
from spacebase_core.progress.entries import DAYS

from ...kit.actions import Controller, do
from ...kit.browser import Timer
from ...kit.markup import Child, Node, el, icon
from ...kit.widgets import link
from .. import parts
from ..app import App
from ..games import SHELF
from ..puzzles.next_up import next_puzzle
from ..screens.saved import standings
from ..screens.waiting_games import is_by_links, waiting_for_you
from ..storage.summaries import Summary
from .days import route_to, today, under_way

CLOCK_MS = 20_000


class Now(Controller):
    def __init__(self, app: App) -> None:
        self._app, self._day = app, today()
        self._clock = Timer(self._watch_the_clock)
        self._clock.start(CLOCK_MS)

    def to_continue(self, saves: Sequence[Summary]) -> dict[str, Summary]:
        """By game, the latest. Today's deal and games by links have places of their own."""
        latest: dict[str, Summary] = {}
        for saved in saves:
            if saved.game in SHELF and not (
                saved.over or is_by_links(saved) or saved.daily == str(self._day)
            ):
                latest.setdefault(saved.game, saved)
        return latest

    def view(self, saves: Sequence[Summary]) -> Node:
        going = [waiting_for_you(saves), [_continue(saved) for saved in self.to_continue(saves).values()]]
        return now_view(going, self._todays_deal(saves), next_puzzle(self._app.logbook))

    def dispose(self) -> None:
        if not self._clock.is_disposed:
            self._clock.dispose()

    async def on_todays_deal(self) -> None:
        await self._app.store.refresh()  # another tab may have begun it
        await parts.fetch(daily.GAME)
        await self._app.on_go(route_to(self._app, today()))

    def _todays_deal(self, saves: Sequence[Summary]) -> tuple[str, str]:
        symbol, detail = "calendar", daily.table_of(self._day).description
        if result := self._app.logbook.find(DAYS, str(self._day)):
            symbol, detail = "check", result.outcome.in_words(daily.SEAT)
        elif under_way(saves, self._day):
            symbol, detail = "play", "Under way"
        return symbol, detail

    def _watch_the_clock(self) -> None:
        self._clock.start(CLOCK_MS)
        if today() != self._day:
            self._day = today()
            self._app.draw()


def now_view(going: Child, deal: tuple[str, Child], puzzle: tuple[str, str]) -> Node:
    """`deal` is an icon and a detail, and `puzzle` a title and a detail."""
    symbol, detail = deal
    return el(
        "nav.now",
        going,
        _card("button", symbol, "Today’s deal", detail, do=do(Now.on_todays_deal)),
        _card("a", "puzzle", *puzzle, href="#/puzzle/next"),
        el(
            "div.now-links",
            link("Past deals", "daily", kind="quiet"),
            link("All puzzles", "puzzles", kind="quiet"),
            link("Rating and records", "records", kind="quiet"),
        ),
        aria_label="To do now",
        tabindex=-1,
        data_autofocus=True,
    )


def _card(tag: str, symbol: str, title: str, detail: Child, **attributes: Any) -> Node:
    return el(
        f"{tag}.now-card", icon(symbol), el("span", el("strong", title), el("small", detail)), **attributes
    )


def _continue(saved: Summary) -> Node:
    return el(
        "a.button.primary.continue",
        icon("play"),
        el("span", el("strong", f"Continue {SHELF[saved.game].title}"), standings(saved)),
        href=f"#/play/{saved.id}",
        key=saved.id,
    )
