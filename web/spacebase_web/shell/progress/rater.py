"""Fetches the rating library and works out a rating's course, while the page stays alive."""

from spacebase_core import GameError
from spacebase_core.progress.entries import GAMES
from spacebase_core.table.story import signed
from spacebase_core.table.thinking import Thought

from ...kit.markup import Node, el
from .. import parts
from ..app import App
from ..work.worker import Worker
from .rating import Course, course_in_steps


class Rater(Worker[Course]):
    def __init__(self, app: App, game: str) -> None:
        super().__init__(app)
        app.run(self._begin, game)

    @property
    def waiting(self) -> str:
        """For as long as there is no outcome."""
        return self.failure or "Working out your rating…"

    async def _begin(self, game: str) -> None:
        try:
            await parts.fetch("rating", title="What works out your rating")
        except GameError as error:
            self.failure = f"{error} Your games are all kept."
        else:
            self.start(self._rating(game))

    def _rating(self, game: str) -> Thought[Course]:
        played = yield from self._app.logbook.reading(GAMES)
        yield
        return (yield from course_in_steps(game, played))


def change_view(change: int) -> Node:
    text = signed(change) if change else "±0"
    return el("span.rating-change", text, classes={"up": change > 0, "down": change < 0})
