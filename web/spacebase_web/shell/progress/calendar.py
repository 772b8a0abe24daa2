"""The calendar of daily deals, with the streak, and one day picked from it."""

from calendar import Calendar, day_name
from collections.abc import Mapping, Sequence
from datetime import date, timedelta

from spacebase_core.progress import daily
from spacebase_core.progress.entries import Day
from spacebase_core.table.story import counted

from ...kit.actions import Controller, do
from ...kit.markup import Child, Node, el, icon
from ...kit.widgets import button, icon_button, link
from ..app import App, Screen
from ..frames import page
from .day_result import DayResult, finished_days
from .days import table_route, today, under_way


async def open_screen(app: App, day: str = "") -> Screen:
    picked = daily.read_day(day) if day else today()
    await app.store.refresh()
    return DailyDeals(app, picked)


class DailyDeals(Screen):
    name = "daily"
    title = "Daily deals"

    def __init__(self, app: App, picked: date) -> None:
        super().__init__(app)
        self._picked = min(max(picked, daily.FIRST_DAY), daily.LAST_DAY)
        self._month = self._picked.replace(day=1)
        self._result: DayResult | None = None

    def view(self) -> Node:
        finished, now = finished_days(self.app.logbook), today()
        counts = {
            "Streak": counted(daily.streak(finished, now), "day"),
            "Longest": counted(daily.longest_streak(finished), "day"),
            "Played": str(len(finished)),
        }
        tally = el("dl.tally", [el("div", el("dt", name), el("dd", count)) for name, count in counts.items()])
        return page(
            self.title,
            el(
                "div.daily-deals",
                el(
                    "section.panel.calendar", self._month_bar(finished, now), self._grid(finished, now), tally
                ),
                self._day_panel(finished.get(self._picked), now),
            ),
            wide=True,
        )

    def helpers(self) -> Sequence[Controller]:
        return [self._result] if self._result else []

    def leave(self) -> None:
        if self._result:
            self._result.dispose()

    def on_turn_month(self, step: int) -> None:
        month = (self._month + timedelta(days=31 if step > 0 else -1)).replace(day=1)
        if daily.FIRST_DAY <= month <= daily.LAST_DAY:
            self._month = month

    def on_pick_day(self, day: str) -> None:
        self._picked = daily.read_day(day)
        self.app.readdress(f"daily/{day}")

    async def on_play_day(self) -> None:
        await self.app.store.refresh()  # another tab may have begun it
        await self.app.on_go(table_route(self.app, self._picked))

    def _month_bar(self, finished: Mapping[date, Day], now: date) -> Node:
        is_last = self._month >= max(now, self._picked, *finished).replace(day=1)
        return el(
            "header.month-bar",
            icon_button("previous", "Previous month", do(DailyDeals.on_turn_month, -1)),
            el("h2", f"{self._month:%B %Y}", id="month", aria_live="polite"),
            icon_button("next", "Next month", do(DailyDeals.on_turn_month, 1), disabled=is_last),
        )

    def _grid(self, finished: Mapping[date, Day], now: date) -> Node:
        begun = {saved.daily for saved in self.app.store.newest_first() if not saved.over}
        weeks = Calendar().monthdatescalendar(self._month.year, self._month.month)
        head = el("tr", [el("th", name[:2], scope="col", abbr=name) for name in day_name])
        rows = [
            el("tr", [el("td", self._cell(day, finished.get(day), str(day) in begun, now)) for day in week])
            for week in weeks
        ]
        return el(
            "table.month", el("thead", head), el("tbody", rows), aria_labelledby="month", data_arrows=True
        )

    def _cell(self, day: date, result: Day | None, is_begun: bool, now: date) -> Child:
        if day.month != self._month.month:
            return None
        if day > now and not (result or is_begun or day == self._picked):
            return el("span.day", day.day)
        if result:
            symbol, state = (
                "crown" if daily.SEAT in result.outcome.winners else "check",
                result.outcome.in_words(daily.SEAT),
            )
        else:
            symbol, state = ("pause", "Under way") if is_begun else ("", "Not played")
        return el(
            "button.day",
            day.day,
            symbol and icon(symbol),
            do=do(DailyDeals.on_pick_day, str(day)),
            classes={"played": bool(result)},
            aria_label=f"{daily.in_words(day)}: {state}",
            aria_pressed=day == self._picked,
            aria_current="date" if day == now else None,
        )

    def _day_panel(self, result: Day | None, now: date) -> Node:
        day, begun = self._picked, under_way(self.app.store.newest_first(), self._picked)
        if self._result and self._result.day != day:
            self._result.dispose()
            self._result = None
        content: Child
        if result:
            self._result = shown = self._result or DayResult(self.app, day, result)
            is_saved = result.save_id in self.app.store.summaries
            buttons = [
                shown.share_button(),
                is_saved and link("See the game", f"play/{result.save_id}"),
                button(
                    "Continue practising" if begun else "Play it again, unrated", do(DailyDeals.on_play_day)
                ),
            ]
            content = [shown.view(), el("div.button-row", buttons)]
        else:
            label = "Continue" if begun else "Play this deal"
            content = [
                button(label, do(DailyDeals.on_play_day), symbol="play", kind="primary"),
                el("p.muted", "Everyone gets the same cards and dice, and your first attempt counts."),
            ]
        return el(
            "section.panel.picked-day",
            el(
                "div",
                el("h2", "Today" if day == now else f"{day:%A}", f", {daily.in_words(day)}"),
                el("p.muted", f"Against admiral: {daily.table_of(day).description}"),
            ),
            content,
        )
