"""The table while it plays back what happened since the last turn here."""

from collections.abc import Callable
from typing import Any

from spacebase_core.match import Device
from spacebase_core.match.links.playback import Playback

from ...kit.actions import do
from ...kit.browser import Timer
from ...kit.markup import Node, el
from ...kit.widgets import button
from ..app import App
from ..frames import picture_row, question_bar
from ..screens.seat import SeatScreen

LINES_ON_SHOW = 3
LEAST_PAUSE = 0.5
"""For anything that is told, where a roll is 1. A friend's moves deserve more time than a bot's."""


class CatchingUp(SeatScreen):
    device: Device[Any]

    def __init__(self, app: App, playback: Playback, pace_ms: int, then: Callable[[], None]) -> None:
        """It holds the game's lock, which `then` hands on to the game's own table."""
        super().__init__(app, Device(playback.moment))
        self._playback, self._pace_ms, self._then = playback, pace_ms, then
        self._lines: list[str] = []
        self._timer = Timer(lambda: app.run(self._play_on))
        self._timer.start(pace_ms / 2)

    def footer(self) -> Node:
        skip = button(
            "Skip", do(CatchingUp.on_skip), symbol="last", data_autofocus=True, aria_keyshortcuts="S"
        )
        story = " ".join(self._lines[-LINES_ON_SHOW:])
        told = el("p.clamped.played-back", story), picture_row(self.table.pictures(story))
        return question_bar(self.device.view, None, "While you were away", told, skip)

    def leave(self) -> None:
        if not self._has_left:
            self.app.tab_locks.release(self._playback.moment.id)
            self._stop()

    def lock_lost(self) -> None:
        self.app.run(self.app.on_go, self.app.navigation.route, True)

    def on_skip(self) -> None:
        if not self._has_left:
            self._stop()
            self._then()

    def _stop(self) -> None:
        self._timer.dispose()
        super().leave()

    def _play_on(self) -> None:
        playback, wait = self._playback, 0.0
        if self.app.sheet:
            self._timer.start(self._pace_ms)
        elif playback.is_over:
            self.on_skip()
        else:
            self._lines = []
            while not (wait or playback.is_over):
                events, game = playback.step(), playback.moment.game
                self._lines += [line.text for line in game.story(events) if not line.heading]
                wait = max(self.page.pause(game, events), LEAST_PAUSE * bool(self._lines)) * self._pace_ms
            self._timer.start(wait)
