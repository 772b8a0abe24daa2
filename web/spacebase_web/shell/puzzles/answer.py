"""A puzzle's answer, played out on the table a step at a time."""

from typing import Any

from spacebase_core.match import Match
from spacebase_core.match.lessons import Caption
from spacebase_core.puzzles.answer import steps_of
from spacebase_core.puzzles.trying import Referee

from ...kit.actions import do
from ...kit.markup import Node
from ...kit.widgets import button, icon_button
from ..app import App, Screen
from ..frames import question_bar
from ..screens.table import TableScreen
from .shelf import Opened, fetch_puzzles


async def open_screen(app: App, puzzle_id: str, theme: str = "") -> Screen:
    await fetch_puzzles()
    return Answer(app, Opened(app, puzzle_id, theme))


class Answer(TableScreen):
    name = "answer"

    def __init__(self, app: App, opened: Opened) -> None:
        self.title, self._opened = f"{opened.title}: the answer", opened
        self._steps, self._at = steps_of(opened.puzzle, opened.seating), 0
        super().__init__(app, self._start())
        app.renderer.say([self._steps[0].text])

    def footer(self) -> Node:
        at, last = self._at, len(self._steps) - 1
        forward = do(Answer.on_step, at + 1)
        controls = [
            icon_button(
                "previous", "Previous step", do(Answer.on_step, at - 1), shortcut=",", aria_disabled=not at
            ),
            button(
                "Next step" if at else "Show a better way",
                forward,
                kind="primary",
                aria_keyshortcuts=".",
                data_autofocus=True,
            )
            if at < last
            else self._opened.onward(is_primary=True),
            button("Try it", do(App.on_go, self._opened.to_try, True)),
        ]
        return question_bar(
            self.device.view, None, f"Step {at} of {last}" if at else "The trap", None, controls
        )

    def on_step(self, step: int) -> None:
        step = min(max(step, 0), len(self._steps) - 1)
        is_back, self._at = step < self._at, step
        if is_back:
            self.match = self._start()
        for option in self._opened.puzzle.solution[self.match.game.move_count : self._steps[step].moves]:
            self.match.follow(option, unasked=False)
        if is_back:
            self.device.watch(self.match)
        if step:
            self._opened.note(solved=False)
        self.app.renderer.say([self._steps[step].text])

    def _start(self) -> Match[Any]:
        game, goal = self._opened.puzzle.start()
        game.seating = self._opened.seating
        return Match(game, guide=Referee(goal, self._caption), live=False)

    def _caption(self) -> Caption:
        return Caption(self._opened.heading, self._steps[self._at].text)
