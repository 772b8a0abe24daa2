"""Stepping through a saved game, and playing on from any point as a new one."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from typing import Any

from spacebase_core.match import Match

from ...kit.actions import Controller, change, do
from ...kit.browser import Timer, now
from ...kit.markup import Node, el
from ...kit.widgets import button, icon_button, link
from ..app import App, Screen
from ..frames import picture_row, question_bar
from ..games import SHELF
from ..play.dealing import read_number
from ..progress.scoring import Scoring
from ..work.slicer import Slicer
from .play import play_on
from .table import TableScreen

ADDRESS_GAP_MS = 350.0
"""Browsers refuse more than a few changes of address a second, and a slider makes many."""


async def open_screen(app: App, save_id: str, move: str = "0") -> Screen:
    return Replay(app, save_id, await app.transfers.unsealed_match(save_id), read_number("The move", move))


class Replay(TableScreen):
    name = "replay"
    title = "Replay"

    def __init__(self, app: App, save_id: str, match: Match[Any], move: int) -> None:
        self._save_id = save_id
        self._whole_match, self._scoring = match, Scoring(app, match, save_id)
        self._whole = whole = match.game
        self._moves = whole.moves()
        self._first, self._last = whole.earliest_move, whole.move_count
        self._at = min(max(move, self._first), self._last)
        self._address_timer = Timer(self._note_in_address)
        self._seeker = Slicer()
        self._noted_at = -ADDRESS_GAP_MS
        self._turn_starts = [
            number
            for number, move in enumerate(self._moves, 1)
            if number >= self._first and any(event[0] == "turn" for event in move.events)
        ]
        moment = match.at(self._at)
        decision = moment.game.decision
        # A review leads here to show that person's choice.
        viewer = decision.seat if move and decision and decision.seat in match.seating.people else None
        super().__init__(app, moment, viewer)

    def footer(self) -> Node:
        at, starts = self._at, [self._first, *self._turn_starts, self._last]
        earlier = starts[max(bisect_left(starts, at) - 1, 0)]
        later = starts[min(bisect_right(starts, at), len(starts) - 1)]
        told = self._whole.story(self._moves[at - 1].events) if at else []
        story = " ".join(line.text for line in told if not line.heading)
        table = f"play/{self._save_id}"
        steps = (
            ("first", "Previous turn", earlier, "PageUp"),
            ("previous", "Previous move", at - 1, ","),
            ("next", "Next move", at + 1, "."),
            ("last", "Next turn", later, "PageDown"),
        )
        slider = el(
            "input.slider",
            type="range",
            min=self._first,
            max=self._last,
            value=at,
            aria_label="Move",
            change=change(Replay.on_seek),
        )
        return question_bar(
            self.device.view,
            None,
            f"Move {at} of {self._last}",
            [el("p.clamped", story or "\u00a0"), picture_row(self.table.pictures(story))],
            [
                el(
                    "div.replay-steps",
                    [
                        icon_button(symbol, label, do(Replay.on_seek, to), shortcut=key)
                        for symbol, label, to, key in steps
                    ],
                    slider,
                ),
                button(
                    "Play on from here",
                    do(Replay.on_play_on),
                    symbol="play",
                    kind="primary",
                    disabled=self.match.game.over,
                ),
                SHELF[self._whole.name].has_editor
                and icon_button(
                    "edit",
                    "Edit this position",
                    do(Replay.on_edit_position),
                    disabled=self.match.game.over,
                ),
                link("Done", table, do=do(App.on_back, table)),
            ],
        )

    def on_seek(self, target: int | str) -> None:
        """The table follows the slider once the moves up to it have been replayed."""
        self._at = min(max(int(target), self._first), self._last)
        self._seeker.start(self._seeking(), self.app.draw)
        if self._seeker.hurry():
            self._seeker.stop()
        if now() - self._noted_at >= ADDRESS_GAP_MS:
            self._note_in_address()
        else:
            self._address_timer.start(ADDRESS_GAP_MS)

    async def on_play_on(self) -> None:
        self._note_in_address()
        if self._scoring.allows("take_back", "Play on from here", do(Replay.on_play_on)):
            await play_on(self.app, self._whole.at(self._at))

    async def on_edit_position(self) -> None:
        if self._scoring.allows("hint", "Open the editor", do(Replay.on_edit_position)):
            await super().on_edit_position()

    def helpers(self) -> Sequence[Controller]:
        return (*super().helpers(), self._scoring)

    def leave(self) -> None:
        if not self._has_left:
            self._address_timer.dispose()
            self._seeker.dispose()
            self._scoring.leave()
        super().leave()

    def _seeking(self) -> Iterator[None]:
        self.match = yield from self._whole_match.at_in_steps(self._at)
        self.device.watch(self.match)

    def _note_in_address(self) -> None:
        self._address_timer.cancel()
        self._noted_at = now()
        if not self.app.sheet:  # which has an entry of its own in the history
            self.app.readdress(f"replay/{self._save_id}/{self._at}")
