"""A game's table as one seat sees it. Whether the match is here or on another device is no matter."""

from collections.abc import Callable, Sequence
from typing import Any

from spacebase_core import Event, Option
from spacebase_core.match import Controls
from spacebase_core.match.memory import Changes

from ...kit import motion
from ...kit.actions import Controller, do
from ...kit.markup import Child, Node, el
from ...kit.widgets import button, data_table, link
from ..app import App, Screen
from ..game_page import page_of
from ..games import SHELF
from ..overlays import Sheet
from ..play.actions import TableActions
from ..play.log import LogSheet
from ..settings_values import PACES
from .preferences import play_settings

SHORTCUTS = {
    "1 to 9": "Choose among the buttons of the question",
    "Arrow keys": "Move among cards or buttons",
    "U or Ctrl+Z": "Undo",
    "L": "Open the log",
    "M": "Open the menu",
    "Esc": "Close or cancel",
    "?": "Show this list",
}


class SeatScreen(Screen, TableActions):
    name = "table"

    def __init__(self, app: App, device: Controls[Any]) -> None:
        super().__init__(app)
        self.device = device
        self.page = page_of(device.view.game.name)
        self.table = self.page.table(app, device)
        self._log: LogSheet | None = None
        self._has_left = False
        self._spoken = ""
        self._secret_of: int | None = None  # whose secret question has just been spoken

    @property
    def pace_ms(self) -> int:
        return PACES[self.app.settings["pace"]]

    @property
    def is_rushing(self) -> bool:
        """Whether a bot's next move follows at once."""
        return False

    def view(self) -> Node:
        seen = self.device.view
        self.turn, self.seat = seen.game.turn, seen.viewer
        return self.table.view(self.footer())

    def footer(self) -> Node | None:
        """What stands in for the table's own question, if anything."""
        return None

    def helpers(self) -> Sequence[Controller]:
        return (self.table, self._log) if self._log else (self.table,)

    def drawn(self) -> None:
        if not self._has_left:
            events = self.device.take_news()
            self._speak(events)
            self.table.show(events, rushing=self.is_rushing)

    def leave(self) -> None:
        if not self._has_left:
            self._has_left = True
            self.table.leave()
            motion.clear()

    def on_choose(self, *options: Option) -> None:
        self._press(lambda: self.device.choose(options))

    def on_give_orders(self, orders: Changes) -> None:
        self._press(lambda: self.device.give_orders(orders))

    def on_show_log(self) -> None:
        self._log = log = LogSheet(self.device.view.log, self.table.pictures)
        self.app.open_sheet(lambda: Sheet("Log", log.view()))

    def on_show_shortcuts(self) -> None:
        rows = [(el("kbd", key), meaning) for key, meaning in {**self.page.SHORTCUTS, **SHORTCUTS}.items()]
        self.app.open_sheet(lambda: Sheet("Keyboard", data_table("Shortcuts", ("Key", "Does"), rows)))

    def _menu_with(self, items: Child, pace: str, note: Child = None) -> Sheet:
        links = SHELF[self.device.view.game.name].links
        grid = el(
            "div.menu-grid",
            [link(label, route, symbol=symbol) for symbol, label, route in links],
            items,
            button("Keyboard", do(TableActions.on_show_shortcuts), symbol="keyboard"),
        )
        return Sheet("Menu", [note, grid, play_settings(self.app.settings, pace)])

    def _press(self, play: Callable[[], Sequence[Event]]) -> None:
        self.app.on_close_sheet()
        if self.app.notice and not self.app.notice.offer:
            self.app.on_dismiss()
        self._after_press(play())

    def _after_press(self, events: Sequence[Event]) -> None:
        """These followed at once."""

    def _speak(self, events: Sequence[Event]) -> None:
        seen = self.device.view
        secret_of = seen.seat if seen.is_secret else None
        if seen.shared_screen and self._secret_of not in (None, secret_of):
            self.app.renderer.hush()
        self._secret_of = secret_of
        lines = [line.text for line in seen.game.story([*filter(self.table.is_worth_saying, events)])]
        question = self.spoken_question() if seen.asking else ""
        if question and (lines or question != self._spoken):
            lines.append(question)
        self._spoken = question
        if lines:
            self.app.renderer.say(lines)

    def spoken_question(self) -> str:
        seen = self.device.view
        question = "For your eyes only." if seen.covered else self.table.question()
        name = seen.seating.shown_names[seen.viewer]
        return f"{name}: {question}" if seen.shared_screen and question else question
