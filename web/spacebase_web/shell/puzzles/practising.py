"""One of the player's own costly choices, asked again and judged by the coach."""

from spacebase_core import GameError, Option
from spacebase_core.match import Match
from spacebase_core.match.lessons import Caption
from spacebase_core.puzzles import practice
from spacebase_core.puzzles.ledgers import PRACTICE, Blunder

from ...kit.actions import do
from ...kit.markup import Child, Node
from ...kit.widgets import button, link
from ..app import App, Screen
from ..coach.advice import points_between
from ..frames import question_bar
from ..work.worker import Worker
from .exercise import Exercise

LIST = f"puzzles/{practice.GAME}"


async def open_screen(app: App, key: str = "") -> Screen:
    blunders = app.logbook.entries(PRACTICE)
    key = key or next(iter(practice.waiting(blunders) or blunders), "")
    if key not in blunders:
        raise GameError("There is no such position to practise. They come from the coach’s review of a game.")
    return Practising(app, key, blunders[key])


class Practising(Exercise):
    name = "practice"
    title = "Practice"

    def __init__(self, app: App, key: str, blunder: Blunder) -> None:
        self._key, self._blunder = key, blunder
        self._position = position = practice.position_of(blunder)
        self._worker: Worker[practice.Judgement] = Worker(app, self._judged)
        self._is_shown = False  # the answer was asked for
        super().__init__(
            app, Match(position.copy(), guide=practice.OneMove(self._caption)), f"practice/{key}"
        )

    def footer(self) -> Node | None:
        judgement = self._worker.outcome
        if not self.match.game.move_count and not self._is_shown:
            return super().footer()
        if judgement is None:
            title, again = self._worker.failure or "The coach is thinking…", self._again(is_primary=False)
            return question_bar(self.device.view, None, title, None, again if self._worker.failure else None)
        if self._is_shown:
            return question_bar(
                self.device.view,
                None,
                "The coach’s choice",
                None,
                [self._onward(), self._again(is_primary=False)],
            )
        if judgement.is_good:
            return self._bar("Good choice", self._onward(), "won")
        return self._bar("There is better", [self._answer(), self._again(is_primary=True)])

    def leave(self) -> None:
        self._worker.dispose()
        super().leave()

    def on_choose(self, *options: Option) -> None:
        is_first = not self.match.game.move_count
        super().on_choose(*options)
        if is_first and self.match.game.move_count:
            self._worker.start(practice.judged(self._position, options))

    def on_undo(self) -> None:
        if self.match.game.move_count:
            self._worker.stop()
        super().on_undo()

    def on_show_answer(self) -> None:
        """The table goes back to the question, which the coach's words are about."""
        self.app.on_close_sheet()
        if self.match.game.move_count:
            self.match = Match(self._position.copy(), guide=self.match.guide)
            self.device.watch(self.match)
        self._is_shown = True
        self._worker.start(practice.judged(self._position))

    def _judged(self, judgement: practice.Judgement) -> None:
        if judgement.is_good and not self._is_shown:
            self.app.logbook.note(PRACTICE, self._key, self._blunder._replace(is_mended=True))
        self.match.reconsider()  # for a view with the new caption
        self.app.draw()
        self._announce("" if self._is_shown else "Good choice." if judgement.is_good else "There is better.")

    def _caption(self) -> Caption:
        heading, judgement = (
            f"Round {self._blunder.round} of your game: find the best move",
            self._worker.outcome,
        )
        if judgement is None:
            return Caption(heading, "")
        played, best, is_good = judgement
        before = f"In the game you chose: {self._blunder.played}."
        if self._is_shown:
            return Caption(heading, f"{best.title}. {best.reason} {before}")
        if is_good:
            return Caption(heading, f"{played.reason} {before}")
        return Caption(heading, f"That gives up {points_between(best, played)} points of your chance to win.")

    def _menu_items(self) -> Child:
        return [self._answer("hint"), link("All puzzles", LIST, symbol="puzzle")]

    def _answer(self, symbol: str = "") -> Node:
        return button("Show the answer", do(Practising.on_show_answer), symbol=symbol)

    def _onward(self) -> Node:
        keys = practice.waiting(self.app.logbook.entries(PRACTICE))
        at = keys.index(self._key) + 1 if self._key in keys else 0
        label, to = ("Next position", f"practice/{keys[at]}") if keys[at:] else ("All puzzles", LIST)
        return link(label, to, kind="primary", data_autofocus=True)
