"""A lesson on the real table. It is never saved."""

from spacebase_core import GameError, Option, Seating
from spacebase_core.match import Match
from spacebase_core.match.lessons import Guide, Lesson
from spacebase_core.table.seating import HUMAN

from ...kit.markup import Node
from ...kit.widgets import link
from ..app import App, Screen
from ..frames import question_bar
from ..game_page import page_of
from ..play import dealing
from .table import TableScreen


async def open_screen(app: App, game: str, name: str) -> Screen:
    lessons = page_of(game).lessons()
    for lesson, following in zip(lessons, [*lessons[1:], None], strict=True):
        if lesson.name == name:
            return LessonScreen(app, game, lesson, following)
    raise GameError("There is no such lesson.")


class LessonScreen(TableScreen):
    name = "lesson"

    def __init__(self, app: App, game: str, lesson: Lesson, following: Lesson | None) -> None:
        self.title = lesson.title
        self._following = following
        dealt = dealing.deal(game, Seating(("You", "Tutor"), (HUMAN, "random")), 1, lesson.options)
        self._guide = Guide(lesson)
        super().__init__(app, Match(dealt, guide=self._guide))

    def footer(self) -> Node | None:
        if self._guide.progress.task:
            return None
        game, following = self.match.game.name, self._following
        label, route = (
            (f"Next: {following.title}", f"lesson/{game}/{following.name}")
            if following
            else ("Set up a game", f"setup/{game}")
        )
        onward = link(label, route, kind="primary", data_autofocus=True)
        return question_bar(
            self.device.view, None, "Lesson complete", None, [onward, link("All lessons", f"lessons/{game}")]
        )

    def on_choose(self, *options: Option) -> None:
        super().on_choose(*options)
        guide = self._guide.progress
        if guide.task is None:
            self.app.settings.include("lessons_done", f"{self.match.game.name}/{guide.lesson.name}")
            self.app.renderer.say([guide.lesson.closing])
        elif guide.nudge:
            self.app.renderer.say([guide.nudge])

    def spoken_question(self) -> str:
        return self._guide.progress.task.say if self._guide.progress.task else ""
