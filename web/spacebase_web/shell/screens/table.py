"""What playing, lessons and replays share: a game's table, kept moving at the chosen pace."""

from collections.abc import Iterator, Sequence
from typing import Any

from spacebase_core import Event
from spacebase_core.match import BotError, Device, Match
from spacebase_core.reports import Attempt

from ...kit.actions import do
from ...kit.browser import now
from ...kit.markup import Node
from ...kit.widgets import button
from ..app import App
from ..frames import question_bar
from ..games import module_of
from ..work.slicer import PRESS_MS, Slicer, SteadyTimer
from .seat import SeatScreen

DRAW_MS = 100
"""How long moves that need no pause may follow each other before they are saved and drawn."""
MOST_MOVES_AT_ONCE = 12
"""A press that holds more, as a hint for a large fleet may, is played in steps."""
STORAGE_POLL_MS, STORAGE_PATIENCE_MS = 4, 3_000


class TableScreen(SeatScreen):
    device: Device[Any]

    def __init__(self, app: App, match: Match[Any], viewer: int | None = None) -> None:
        super().__init__(app, Device(match, viewer))
        self.match = match
        match.most_at_once = MOST_MOVES_AT_ONCE
        self._timer = SteadyTimer(self._play_once_stored)
        self._draw_timer = SteadyTimer(self._redraw)
        self._slicer = Slicer()
        self._due: float | None = None  # when the next move that nobody presses is to be made
        self._wait = self.pace_ms / 2
        self._follows_a_press = False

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
            self._slicer.dispose()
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
            self._stop_playing()
        elif self._due is None:
            self._wait = 0 if self.match.is_mid_press else self._wait
            self._due = now() + self._wait
            self._timer.start(self._wait)

    def _stop_playing(self) -> None:
        self._timer.cancel()
        self._slicer.stop()
        self._due = None

    def _save(self) -> None:
        """If the match is one that is kept."""

    def _redraw(self) -> None:
        self.app.draw()

    def _after_press(self, events: Sequence[Event]) -> None:
        self._stop_playing()
        self._pause_for(events)
        self._follows_a_press = True
        deadline = now() + PRESS_MS
        while self._has_a_move_due and not self.match.waits_for_bot and now() < deadline:
            self._step()

    def _pause_for(self, events: Sequence[Event]) -> None:
        self._wait = 0 if self.match.is_mid_press else self.page.pause(self.match.game, events) * self.pace_ms

    @property
    def _is_handing_on(self) -> bool:
        """Whether the latest move is still on its way out of the page."""
        return self.app.store.is_writing

    def _play_once_stored(self) -> None:
        """Bots must not run ahead of storage, or a tab that died would lose more than the last move.

        They also let all of a press be painted first, since the browser puts off frames while they think.
        """
        is_early = self._is_handing_on or (self._follows_a_press and self.app.renderer.is_behind)
        if is_early and now() < (self._due or 0) + STORAGE_PATIENCE_MS:
            self._timer.start(STORAGE_POLL_MS)
        else:
            self._follows_a_press = False
            self._slicer.start(self._play_until_a_draw(), self._save_and_draw)

    def _play_until_a_draw(self) -> Iterator[object]:
        app, match = self.app, self.match
        on_show, due, self._wait = (match.game.move_count, app.notice), now() + DRAW_MS, 0
        try:
            while self._has_a_move_due and (on_show == (match.game.move_count, app.notice) or now() < due):
                self._step()
                yield None
            yield from self.table.preparing()
        except Exception as error:
            app.report(error)

    def _save_and_draw(self) -> None:
        """Drawing gets a task of its own: the two together could hold the page up."""
        self._due = None
        self._draw_timer.start(0)
        self._save()

    @property
    def _has_a_move_due(self) -> bool:
        return self.match.moves_by_itself and not self._wait

    def _step(self) -> None:
        try:
            self._pause_for(self.match.step() or ())
        except BotError as error:
            news = f"The bot playing {error} has failed, so a simpler one plays on in its place."
            self.app.report(error, news)
