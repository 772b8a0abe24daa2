"""At a table: keeps the ledgers up with the game, and asks before anything that would end its rating."""

from typing import Any

from spacebase_core.match import Match
from spacebase_core.match.marks import Mark
from spacebase_core.progress.daily import in_words
from spacebase_core.progress.scorekeeper import Scorekeeper

from ...kit.actions import Action, Controller, do
from ...kit.browser import Timer, date_now
from ...kit.markup import Node, el
from ...kit.widgets import button
from ..app import App
from ..overlays import Sheet

NOTING_MS = 400
"""Progress is noted this long after a move, so that no press waits for it."""
RATED = "This game is rated, as long as you use no hint and no take-back."
SECOND_ATTEMPT = "This is not your first attempt at this deal, so it is not rated."


def rating_note(obstacle: str) -> str:
    return f"This game is not rated. {obstacle}" if obstacle else RATED


class Scoring(Controller):
    def __init__(self, app: App, match: Match[Any], save_id: str) -> None:
        self._app, self._match, self._save_id = app, match, save_id
        self.keeper = Scorekeeper(match, app.logbook)
        self._timer = Timer(self._note_once_stored)
        self._saved: int | None = None  # the revision that is saved and not yet noted
        self._held_back: Action | None = None
        was_rated = match.is_rated
        self.keeper.compare_with_copies()
        self._tell_of_any_change(was_rated)
        self.keeper.note_any_result(date_now(), save_id)  # a game between devices may arrive finished

    def note(self) -> Node:
        day = self.keeper.day
        about = f"The daily deal of {in_words(day)}. " if day else ""
        return el("p.muted.rating-note", about, rating_note(self._match.rating_obstacle))

    def about_to_save(self) -> None:
        self.keeper.note_any_result(date_now(), self._save_id)
        if self._saved is None and not self._match.memory.together:
            self._timer.start(NOTING_MS)
        self._saved = self._match.revision

    def leave(self) -> None:
        if self._is_stored:
            self.keeper.note_progress(date_now())
        self._timer.dispose()

    def allows(self, mark: Mark, deed: str, action: Action) -> bool:
        """If a rating is at stake, the player is asked first, and the action is called again on a yes."""
        if self._match.game.over:
            return True
        if not self._match.is_rated:
            self.keeper.note_mark(mark, date_now())
            return True
        self._held_back = action
        self._app.open_sheet(lambda: self._question(mark, deed))
        return False

    def on_give_up_rating(self, mark: Mark) -> None:
        action, self._held_back = self._held_back, None
        if action:
            self.keeper.note_mark(mark, date_now())
            self._app.on_close_sheet()
            self._app.call(action)

    @property
    def _is_stored(self) -> bool:
        return self._saved == self._match.revision and self._app.store.is_all_stored

    def _note_once_stored(self) -> None:
        if not self._is_stored:
            self._timer.start(NOTING_MS)
            return
        self._saved, was_rated = None, self._match.is_rated
        self.keeper.note_progress(date_now())
        if self._tell_of_any_change(was_rated):
            self._app.draw()

    def _tell_of_any_change(self, was_rated: bool) -> bool:
        if has_changed := was_rated and not self._match.is_rated:
            memory = self._match.memory
            is_second = memory.daily and memory.mark == "retry"
            self._app.tell(SECOND_ATTEMPT if is_second else rating_note(self._match.rating_obstacle))
        return has_changed

    def _question(self, mark: Mark, deed: str) -> Sheet:
        daily = " Your result for the day will say that you had help." * bool(self._match.memory.daily)
        text = f"If you go on, this game will count for neither your rating nor your records.{daily}"
        buttons = el(
            "div.button-row",
            button("Keep it rated", do(App.on_close_sheet), kind="primary", data_autofocus=True),
            button(deed, do(Scoring.on_give_up_rating, mark)),
        )
        return Sheet("Play on unrated?", [el("p", text), buttons])
