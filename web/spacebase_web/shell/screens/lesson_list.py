"""A game's lessons, with those already done ticked."""

from ...kit.markup import Node, el, icon, unseen
from ..app import App, Screen
from ..frames import page
from ..game_page import page_of
from ..games import SHELF


async def open_screen(app: App, game: str) -> Screen:
    return LessonList(app, game)


class LessonList(Screen):
    name = "lessons"
    title = "Lessons"

    def __init__(self, app: App, game: str) -> None:
        super().__init__(app)
        self._game = game
        self._lessons = page_of(game).lessons()

    def view(self) -> Node:
        entries = []
        for number, lesson in enumerate(self._lessons, 1):
            path = f"{self._game}/{lesson.name}"
            done = path in self.app.settings["lessons_done"]
            mark = el(
                "span.lesson-mark",
                [icon("check"), unseen("Done:")] if done else number,
                classes={"done": done},
            )
            text = el("span.field-text", el("strong", lesson.title), el("small", lesson.blurb))
            entries.append(
                el("li", el("a.panel.lesson-link", mark, text, icon("next"), href=f"#/lesson/{path}"))
            )
        return page(
            f"Learn {SHELF[self._game].title}",
            el("p.muted", "Each lesson is a few moves at the real table."),
            el("ol.lesson-list", entries),
        )
