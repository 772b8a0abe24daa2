"""What playing, lessons and replays share: a game's table, kept moving at the chosen pace."""

from collections.abc import Sequence
from typing import Any

from spacebase_core import Event
from spacebase_core.match import BotError, Device, Match
from spacebase_core.reports import Attempt

from ...kit.actions import do
from ...kit.browser import Timer, now
from ...kit.markup import Node
from ...kit.widgets import button
from ..app import App
from ..frames import question_bar
from ..games import module_of
from .seat import SeatScreen

SLICE_MS = 30
"""How long bots may play before the browser has its turn."""
STORAGE_POLL_MS, STORAGE_PATIENCE_MS = 4, 3_000


class TableScreen(SeatScreen):
    device: Device[Any]
    timer_kind = Timer

    def __init__(self, app: App, match: Match[Any], viewer: int | None = None) -> None:
        super().__init__(app, Device(match, viewer))
        self.match = match
        self._timer = self.timer_kind(self._play_once_stored)
        self._draw_timer = self.timer_kind(self._redraw)
        self._due: float | None = None  # when the next move that nobody presses is to be made
        self._wait = self.pace_ms / 2

    @property
    def is_rushing(self) -> bool:
        return self.match.waits_for_bot and not self.pace_ms

    @property
    def is_paused(self) -> bool:
        """An open sheet holds up the bots, and so does a table that has more to show."""
        return bool(self.app.sheet) or self.table.is_busy

    def view(self) -> Node:
        if error := self.match.fault:
            self.match.fault = None
            self.app.report(error)
        return super().view()

    def footer(self) -> Node | None:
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

    def evidence(self) -> tuple[Match[Any], Attempt]:
        return self.match, self.match.attempt

    def drawn(self) -> None:
        if not self._has_left:
            super().drawn()
            self._plan_next_move()

    def leave(self) -> None:
        if not self._has_left:
            self._timer.dispose()
            self._draw_timer.dispose()
        super().leave()

    async def on_edit_position(self) -> None:
        """Only a game with a coach offers it."""
        await module_of(self.match.game.name).edit_position(self.app, self.match.game)

    def on_retry(self) -> None:
        self.match.stalled = False

    def on_uncover(self) -> None:
        self.device.uncover()

    def _undo(self) -> None:
        if obstacle := self.device.view.undo_obstacle:
            self.app.tell(obstacle)
        else:
            self.device.undo()
            self.app.renderer.say(["Undone."])

    def _plan_next_move(self) -> None:
        if not self.match.moves_by_itself or self.is_paused:
            self._timer.cancel()
            self._due = None
        elif self._due is None:
            self._due = now() + self._wait
            self._timer.start(self._wait)

    def _redraw(self) -> None:
        self.app.draw()

    def _after_press(self, events: Sequence[Event]) -> None:
        self._pause_for(events)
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
