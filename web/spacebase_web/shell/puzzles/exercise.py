"""What a puzzle and a practice position share: a table with undo and a menu, and a bar for the outcome."""

from abc import abstractmethod
from typing import Any

from spacebase_core.match import Match

from ...kit.actions import do
from ...kit.markup import Child, Node, el, icon
from ...kit.widgets import button
from ..app import App
from ..frames import question_bar
from ..play.actions import BarActions
from ..screens.table import TableScreen


class Exercise(TableScreen, BarActions):
    def __init__(self, app: App, match: Match[Any], route: str) -> None:
        self.match, self._route = match, route  # the caption is asked for as soon as there is a view
        self._is_addressed = False
        super().__init__(app, match)

    def drawn(self) -> None:
        super().drawn()
        if not self._is_addressed:  # it may have been opened as "the next one"
            self._is_addressed = True
            self.app.readdress(self._route)

    def on_undo(self) -> None:
        self._undo()

    def on_show_menu(self) -> None:
        def items() -> Child:
            return [
                button("Start again", do(App.on_go, self._route, True), symbol="undo"),
                self._menu_items(),
            ]

        self.app.open_sheet(lambda: self._menu_with(items(), self.app.settings["pace"]))

    @abstractmethod
    def _menu_items(self) -> Child: ...

    def _bar(self, title: str, controls: Child, kind: str = "") -> Node:
        mark = el("span.outcome-mark", icon("check" if kind else "close"), classes=kind)
        return question_bar(self.device.view, mark, title, None, controls)

    def _again(self, *, is_primary: bool) -> Node:
        again = do(App.on_go, self._route, True)
        return button("Try again", again, kind="primary" * is_primary, data_autofocus=is_primary)

    def _announce(self, outcome: str) -> None:
        seen = self.device.view
        self.app.renderer.say([outcome, seen.lesson.words(asking=False) if seen.lesson else ""])
        self.app.renderer.focus()
