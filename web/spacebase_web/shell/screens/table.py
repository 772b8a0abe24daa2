"""What playing, lessons and replays share: a game's table, kept moving at the chosen pace."""

from collections.abc import Callable, Sequence
from typing import Any

from spacebase_core import Event, Option
from spacebase_core.match import BotError, Device, Match
from spacebase_core.match.memory import Changes
from spacebase_core.reports import Attempt

from ...kit.actions import Controller, do
from ...kit.browser import Timer, now
from ...kit.markup import Node, el
from ...kit.widgets import button, data_table
from ..app import App, Screen
from ..frames import question_bar
from ..game_page import page_of
from ..games import module_of
from ..overlays import Sheet
from ..play.actions import TableActions
from ..play.log import LogSheet
from ..settings_values import PACES

SLICE_MS = 30
"""How long bots may play before the browser has its turn."""
STORAGE_POLL_MS, STORAGE_PATIENCE_MS = 4, 3_000
SHORTCUTS = {
    "1 to 9": "Choose among the buttons of the question",
    "Arrow keys": "Move among cards or buttons",
    "U or Ctrl+Z": "Undo",
    "L": "Open the log",
    "M": "Open the menu",
    "Esc": "Close or cancel",
    "?": "Show this list",
}


class TableScreen(Screen, TableActions):
    name = "table"

    def __init__(self, app: App, match: Match[Any], viewer: int | None = None) -> None:
        super().__init__(app)
        self.match = match
        self.device = Device(match, viewer)
        self.page = page_of(match.game.name)
        self.table = self.page.table(app, self.device)
        self._log: LogSheet | None = None
        self._timer = Timer(self._play_once_stored)
        self._draw_timer = Timer(app.draw)
        self._due: float | None = None  # when the next move that nobody presses is to be made
        self._has_left = False
        self._spoken = ""
        self._secret_of: int | None = None  # whose secret question has just been spoken
        self._wait = self.pace_ms / 2

    @property
    def pace_ms(self) -> int:
        return PACES[self.app.settings["pace"]]

    def view(self) -> Node:
        self.turn = self.match.game.turn
        if error := self.match.fault:
            self.match.fault = None
            self.app.report(error)
        return self.table.view(self.footer())

    def footer(self) -> Node | None:
        """What stands in for the table's own question, if anything."""
        seen = self.device.view
        if self.match.stalled and not seen.asking:
            retry = button("Try again", do(TableScreen.on_retry), kind="primary")
            return question_bar(seen, None, "The game has stopped", "The next move could not be made.", retry)
        if not seen.covered:
            return None
        name = seen.seating.shown_names[seen.viewer]
        reveal = button(
            f"I am {name}: show me",
            do(TableScreen.on_uncover),
            kind="primary",
            data_choice=True,
            data_autofocus=True,
        )
        return question_bar(seen, None, "For your eyes only", "Everyone else, please look away.", reveal)

    def helpers(self) -> Sequence[Controller]:
        return (self.table, self._log) if self._log else (self.table,)

    def evidence(self) -> tuple[Match[Any], Attempt]:
        return self.match, self.match.attempt

    def drawn(self) -> None:
        if self._has_left:
            return
        events = self.device.take_news()
        self._speak(events)
        self.table.show(events, rushing=self.match.waits_for_bot and not self.pace_ms)
        if not self.match.moves_by_itself or self.app.sheet:  # an open sheet pauses the game
            self._timer.cancel()
            self._due = None
        elif self._due is None:
            self._due = now() + self._wait
            self._timer.start(self._wait)

    def leave(self) -> None:
        if not self._has_left:
            self._has_left = True
            self._timer.dispose()
            self._draw_timer.dispose()
            self.table.leave()

    def on_choose(self, *options: Option) -> None:
        self._press(lambda: self.device.choose(options))

    def on_give_orders(self, orders: Changes) -> None:
        self._press(lambda: self.device.give_orders(orders))

    async def on_edit_position(self) -> None:
        """Only a game with a coach offers it."""
        await module_of(self.match.game.name).edit_position(self.app, self.match.game)

    def on_retry(self) -> None:
        self.match.stalled = False

    def on_uncover(self) -> None:
        self.device.uncover()

    def on_show_log(self) -> None:
        self._log = log = LogSheet(self.device.view.log)
        self.app.open_sheet(lambda: Sheet("Log", log.view()))

    def on_show_shortcuts(self) -> None:
        rows = [(el("kbd", key), meaning) for key, meaning in {**self.page.SHORTCUTS, **SHORTCUTS}.items()]
        self.app.open_sheet(lambda: Sheet("Keyboard", data_table("Shortcuts", ("Key", "Does"), rows)))

    def _press(self, play: Callable[[], Sequence[Event]]) -> None:
        self.app.on_close_sheet()
        if self.app.notice and not self.app.notice.offer:
            self.app.on_dismiss()
        self._pause_for(play())
        self._run(with_bots=False)  # a press is answered at once

    def _pause_for(self, events: Sequence[Event]) -> None:
        self._wait = self.page.pause(self.match.game, events) * self.pace_ms

    def _play_once_stored(self) -> None:
        """Bots must not run ahead of storage, or a tab that died would lose more than the last move."""
        if self.app.store.is_writing and now() < (self._due or 0) + STORAGE_PATIENCE_MS:
            self._timer.start(STORAGE_POLL_MS)
        else:
            self._play_a_slice()

    def _play_a_slice(self) -> None:
        """Drawing gets a task of its own: the two together could hold the page up."""
        app, game = self.app, self.match.game
        on_show, self._wait = (game.move_count, app.notice), 0
        try:
            self._run(with_bots=True)
        except Exception as error:
            app.report(error)
        if self.match.moves_by_itself and on_show == (game.move_count, app.notice):
            self._due = now()  # a bot is still thinking, and there is nothing new to draw
            self._timer.start(0)
        else:
            self._draw_timer.start(0)

    def _run(self, *, with_bots: bool) -> None:
        match, deadline = self.match, now() + SLICE_MS
        self._due = None
        while match.moves_by_itself and not self._wait and now() < deadline:
            if match.waits_for_bot and not with_bots:
                return
            try:
                self._pause_for(match.step() or ())
            except BotError as error:
                self.app.report(
                    error, f"The bot playing {error} has failed, so a simpler one plays on in its place."
                )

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
        return f"{seen.seating.shown_names[seen.viewer]}: {question}" if seen.shared_screen else question
