"""A lesson's screen without a browser."""

import sys
from unittest.mock import MagicMock

from tests.fuzz.browserless import DEFAULTS, page_of
from tests.interspace_page.tables import Table

from spacebase_web.shell.games import SHELF  # isort: skip
from spacebase_web.shell.screens.lesson import LessonScreen  # isort: skip

LESSONS = {f"{game}/{lesson.name}": lesson for game in SHELF for lesson in page_of(game).lessons()}
LONGEST_WATCH = 20


class Learner(Table):
    def __init__(self, path):
        self.app = MagicMock(notice=None)
        self.app.settings.__getitem__.side_effect = DEFAULTS.get
        self.app.call.side_effect = self.call
        self.screen = LessonScreen(self.app, path.split("/")[0], LESSONS[path], None)
        self.match, self.device, self.view = self.screen.match, self.screen.device, self.screen.table
        self.run()

    @property
    def guide(self):
        return self.match.guide.progress

    def draw(self):
        sys.modules["js"].reset_mock()
        return self.screen.view()

    def call(self, action):
        action.run((self.screen, self.view))

    def run(self):
        for _ in range(LONGEST_WATCH):
            if not self.match.moves_by_itself:
                return
            self.match.step()
        raise AssertionError(f"Step {self.guide.done + 1} never comes.")
