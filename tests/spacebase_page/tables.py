"""The table of Space Base without a browser: its real screen, pressed and read as markup."""

import sys
from copy import deepcopy
from unittest.mock import Mock

from spacebase_core import Seating, new_game
from spacebase_core.match import Match, Preferences
from tests.fuzz.browserless import DEFAULTS

# isort: split
from spacebase_web.kit.actions import read_action
from spacebase_web.kit.markup import el
from spacebase_web.shell.app import App
from spacebase_web.shell.screens.table import TableScreen

NAMES = ("You", "Vega", "Orion", "Lyra", "Draco", "Mira", "Rigel")


class Settings(dict):
    def preferences(self):
        return Preferences(self["always_ask"], self["take_dice"])

    def include(self, name, entry, *, wanted=True):
        self[name] = [other for other in self[name] if other != entry] + [entry] * wanted


def position(*seats, players=2, options=None, **table):
    """Seats that are not given start as usual."""
    table["seats"] = [*seats, *[{}] * (players - len(seats))]
    return new_game("spacebase", players=players, seed=1, position=table, **(options or {}))


class Table:
    """People have the first seats and captains the rest. After each press, play runs on to a question."""

    def __init__(self, game, people=1, *, run=True, **settings):
        self.game = game = game.copy()
        players = ("human",) * people + ("captain",) * (game.players - people)
        game.seating = game.seating or Seating(NAMES[: game.players], players)
        self.app = Mock(App, settings=Settings(deepcopy(DEFAULTS) | settings), sheet=None, renderer=Mock())
        self.app.open_sheet = lambda sheet: setattr(self.app, "sheet", sheet)
        self.app.on_close_sheet = lambda: setattr(self.app, "sheet", None)
        self.match = Match(game, preferences=self.app.settings.preferences)
        self.screen = TableScreen(self.app, self.match)
        self.draw()
        if run:
            self.run()

    def draw(self):
        sheet = self.app.sheet
        self.page = el("div", self.screen.view(), sheet and el("div", sheet().content, id="sheet"))
        self.app.report.assert_not_called()
        sys.modules["js"].reset_mock()  # it remembers every call

    def run(self):
        self.match.run()
        self.draw()

    def all(self, selector):
        """Each word of the selector is an #id or .classes, inside what the word before it found."""
        found = [self.page]
        for word in selector.split():
            found = [node for outer in found for node in inside(outer) if _matches(node, word)]
        return found

    def texts(self, selector):
        return [text_of(node) for node in self.all(selector)]

    def text(self, selector):
        (text,) = self.texts(selector)
        return text

    def seat(self, number=0):
        return self.game.view(None)["seats"][number]

    def press(self, selector, words=""):
        (control,) = [node for node in self.all(selector) if words in text_of(node)]
        self.do(read_action(control.attributes["data-do"]))

    def answer(self, *labels):
        for label in labels:
            self.press("#question .button", label)

    def do(self, action):
        if action.calls(TableScreen.on_choose):  # the screen's own also keeps time
            self.app.on_close_sheet()
            self.screen.device.choose(action.arguments)
        else:
            action.run((self.screen, self.screen.table, self.app))
        self.run()


def inside(node):
    for child in node.children:
        if not isinstance(child, str):
            yield child
            yield from inside(child)


def text_of(node):
    if node.attributes.get("role") == "img" and not node.children:
        return node.attributes.get("aria-label", "")
    words = " ".join(child if isinstance(child, str) else text_of(child) for child in node.children)
    return " ".join(words.split())


def _matches(node, word):
    if word.startswith("#"):
        return node.attributes.get("id") == word[1:]
    return all(map(node.has_class, word[1:].split(".")))
