"""For the result screen: what the game has done to the rating, and the result of a daily deal."""

from collections.abc import Sequence
from typing import Any

from spacebase_core.match import Match
from spacebase_core.progress.daily import in_words
from spacebase_core.progress.entries import DAYS, GAMES, Outcome
from spacebase_core.progress.scorekeeper import Scorekeeper, deal_key

from ...kit.actions import Controller
from ...kit.markup import Child, Node, el, icon
from ...kit.widgets import link
from ..app import App
from .day_result import DayResult
from .rater import Rater, change_view
from .rating import changes


class Aftermath:
    def __init__(self, app: App, match: Match[Any], keeper: Scorekeeper) -> None:
        self._match, self._key = match, deal_key(match)
        entry = keeper.entry
        self._rater = Rater(app, entry.game) if entry and entry.is_rated else None
        self._has_earlier_result = not entry and app.logbook.find(GAMES, self._key) is not None
        day = keeper.day
        result = day and app.logbook.find(DAYS, str(day))
        self._day = DayResult(app, day, result) if day and result else None
        self._is_days_result = bool(result and result.outcome == Outcome.of(match.game))

    @property
    def helpers(self) -> Sequence[Controller]:
        return [self._day] if self._day else []

    def view(self) -> Child:
        return [self._day_view(self._day) if self._day else None, self._rating_view()]

    def dispose(self) -> None:
        for part in filter(None, [self._rater, self._day]):
            part.dispose()

    def _day_view(self, shown: DayResult) -> Node:
        return el(
            "section.day-result",
            el("h3", f"The daily deal of {in_words(shown.day)}"),
            not self._is_days_result and el("p", "Your earlier result stands."),
            shown.view(),
            el(
                "div.result-actions",
                shown.share_button(),
                link("Calendar", f"daily/{shown.day}", symbol="calendar"),
            ),
            shown.streak_in_words and el("p", shown.streak_in_words),
        )

    def _rating_view(self) -> Child:
        match, rater = self._match, self._rater
        if match.memory.together or len(match.seating.people) != 1:
            return None
        if rater is None:
            why = match.rating_obstacle or "It was finished in another browser."
            stands = " Your first result for this deal stands." * (self._has_earlier_result and not self._day)
            return el("p.rating-note", f"Not rated. {why}{stands}")
        words: Child = rater.waiting
        if course := rater.outcome:
            rating = course[self._key]
            name = "Provisional rating" if rating.is_provisional else "Rating"
            words = [name, el("strong", rating.value), change_view(changes(course)[self._key])]
        return el(
            "a.rating-line", icon("chart"), words, href=f"#/records/{match.game.name}", aria_live="polite"
        )
