"""A try at a puzzle, on the real table. It is never saved, and is no game in the records."""

from spacebase_core.match import Match
from spacebase_core.match.lessons import Caption
from spacebase_core.puzzles import collection
from spacebase_core.puzzles.ledgers import PUZZLES
from spacebase_core.puzzles.trying import Referee, how_it_ended

from ...kit.actions import do
from ...kit.markup import Child, Node
from ...kit.widgets import button, link
from ..app import App, Screen
from ..games import SHELF
from .exercise import Exercise
from .listing import PuzzleList
from .shelf import Opened, fetch_puzzles

NEXT = "next"


async def open_screen(app: App, puzzle_id: str, theme: str = "") -> Screen:
    await fetch_puzzles()
    if puzzle_id != NEXT:
        return Solving(app, Opened(app, puzzle_id, theme))
    met = app.logbook.entries(PUZZLES)
    for game in SHELF:
        if puzzle := collection.next_of(collection.puzzles_of(game), met):
            return Solving(app, Opened(app, puzzle.id, ""))
    return PuzzleList(app, next(iter(SHELF)), "")


class Solving(Exercise):
    name = "puzzle"

    def __init__(self, app: App, opened: Opened) -> None:
        self.title, self._opened = opened.title, opened
        game, self._goal = opened.puzzle.start()
        game.seating = opened.seating
        self._told: bool | None = None
        super().__init__(app, Match(game, guide=Referee(self._goal, self._caption)), opened.to_try)

    @property
    def _verdict(self) -> bool | None:
        return self._goal.verdict(self.match.game.state)

    def footer(self) -> Node | None:
        if self._verdict is None:
            return super().footer()
        if self._verdict:
            return self._bar(
                "Solved", [self._opened.onward(is_primary=True), self._answer("See it explained")], "won"
            )
        # Ending the turn is the last button, so a press too many must not give the answer away.
        return self._bar("Not this time", [self._answer("Show the answer"), self._again(is_primary=True)])

    def drawn(self) -> None:
        super().drawn()
        if self._verdict != self._told:
            self._told = self._verdict
            if self._verdict:
                self._opened.note(solved=True)
            if self._verdict is not None:
                self._announce("Solved." if self._verdict else "Not this time.")

    def spoken_question(self) -> str:
        task = "" if self.match.game.move_count else f"{self._opened.puzzle.task}. "
        return task + super().spoken_question()

    def _caption(self) -> Caption:
        game, goal, heading = self.match.game, self._goal, self._opened.heading
        if self._verdict is not None:
            return Caption(heading, how_it_ended(game, goal))
        note = f"you have {game.scores[goal.seat]}" if goal.vp else goal.puzzling.HOW_TO_WIN
        return Caption(f"{heading} ({note})", "")

    def _menu_items(self) -> Child:
        opened = self._opened
        return [
            self._answer("Show the answer", "hint"),
            opened.onward(is_primary=False, symbol="next"),
            link("All puzzles", opened.to_list, symbol="puzzle"),
        ]

    def _answer(self, label: str, symbol: str = "") -> Node:
        return button(label, do(App.on_go, self._opened.to_answer, True), symbol=symbol)
