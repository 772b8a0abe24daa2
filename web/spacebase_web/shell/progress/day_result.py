"""A day's result beside admiral's from the same seat, and the lines that share it."""

from datetime import date

from spacebase_core.match.marks import FIRST_ATTEMPTS
from spacebase_core.progress import daily
from spacebase_core.progress.entries import ADMIRALS_DAYS, DAYS, Day, Outcome
from spacebase_core.table.story import counted
from spacebase_core.table.thinking import Thought

from ...kit.actions import Controller, do
from ...kit.markup import Node, el, icon
from ...kit.sharing import can_share, copy, share
from ...kit.widgets import button
from ..app import App
from ..overlays import Sheet
from ..storage.logbook import Logbook
from ..work.worker import Worker
from .days import link_to, today


def finished_days(logbook: Logbook) -> dict[date, Day]:
    return {day: result for key, result in logbook.entries(DAYS).items() if (day := daily.day_or_none(key))}


def caveat(result: Day) -> str:
    if result.mark == "fresh":
        return ""
    if result.mark == "failed_bot":
        return "against a simpler bot"
    return "with help" if result.mark in FIRST_ATTEMPTS else "not the first attempt"


def shared_text(day: date, result: Day, admirals: Outcome | None, streak: int, link: str) -> str:
    """It names no card and no roll."""
    lines = [
        f"Space Base daily deal, {daily.in_words(day)}",
        f"Me: {result.outcome.in_words(daily.SEAT)}" + f" ({caveat(result)})" * bool(caveat(result)),
        f"Admiral in my seat: {admirals.in_words(daily.SEAT)}" if admirals else "",
        f"Streak: {streak} days" if streak > 1 else "",
        link,
    ]
    return "\n".join(filter(None, lines))


class DayResult(Controller):
    def __init__(self, app: App, day: date, result: Day) -> None:
        self._app, self.day, self._result = app, day, result
        self._streak = daily.streak(finished_days(app.logbook), today())
        self._copy_outcome = ""
        self._worker: Worker[Outcome] = Worker(app)
        self._worker.outcome = app.logbook.find(ADMIRALS_DAYS, str(day))
        if self._worker.outcome is None:
            self._worker.start(self._admirals_outcome())

    @property
    def streak_in_words(self) -> str:
        return f"Your streak is {counted(self._streak, 'day')}." if self._streak else ""

    def view(self) -> Node:
        admirals, note = self._worker.outcome, caveat(self._result)
        return el(
            "dl.versus",
            _side("You", self._result.outcome, note and f", {note}"),
            _side("Admiral in your seat", admirals, "" if admirals else self._worker.failure or "Playing…"),
            aria_live="polite",
        )

    def share_button(self) -> Node:
        return button("Share your result", do(DayResult.on_share_day), symbol="share", kind="primary")

    def dispose(self) -> None:
        self._worker.dispose()

    def on_share_day(self) -> None:
        self._copy_outcome = ""
        self._app.open_sheet(self._sheet)

    async def on_copy_day(self) -> None:
        self._copy_outcome = await copy(self._text())

    async def on_send_day(self) -> None:
        await share(self._text())

    def _admirals_outcome(self) -> Thought[Outcome]:
        outcome = Outcome.of((yield from daily.played_by_admiral(self.day)))
        self._app.logbook.note(ADMIRALS_DAYS, str(self.day), outcome)
        return outcome

    def _text(self) -> str:
        return shared_text(self.day, self._result, self._worker.outcome, self._streak, link_to(self.day))

    def _sheet(self) -> Sheet:
        buttons = el(
            "div.button-row",
            button("Copy", do(DayResult.on_copy_day), symbol="copy", kind="primary", data_autofocus=True),
            can_share() and button("Share…", do(DayResult.on_send_day), symbol="share"),
        )
        status = el("p", self._copy_outcome, role="status")
        return Sheet("Share your result", [el("p.shared-text", self._text()), buttons, status])


def _side(who: str, outcome: Outcome | None, more: str) -> Node:
    has_won = outcome is not None and daily.SEAT in outcome.winners
    return el(
        "div",
        el("dt", who),
        el("dd.figure", has_won and icon("crown"), f"{outcome.scores[daily.SEAT]} VP" if outcome else "–"),
        el("dd.muted", outcome and outcome.place(daily.SEAT), more),
    )
