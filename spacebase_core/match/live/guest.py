"""A device that plays one seat of another device's match. It has only the views that it is sent."""

import os
from collections.abc import Callable, Sequence
from typing import Any, Literal

from ...table.assistance import Preferences
from ...table.decision import Event, Option
from ...table.errors import GameError
from ...table.game import Game
from ...table.history import History
from ...table.journal import compact
from ...table.seating import GUEST
from ..match import Match
from ..memory import Changes, Memory
from ..seat_view import SeatView
from .memory import Live
from .messages import VERSION, Place, Request, Update, read_from_host
from .mirror import Mirror


class Guest:
    """Once it is playing, it serves a table as a `Device` does. A press acts when the host answers."""

    def __init__(
        self, release: str, name: str = "", preferences: Callable[[], Preferences] = Preferences
    ) -> None:
        self.status: Literal["joining", "waiting", "playing", "other_release", "closed"] = "joining"
        self.seat: int | None = None
        self.places: list[Place] = []
        self._hello = compact(["hello", VERSION, release, os.urandom(6).hex()])
        self._name, self._preferences = name, preferences
        self._send: Callable[[str], object] | None = None
        self._requests = 0
        self._told_preferences: Preferences | None = None
        self._unanswered: Request | None = None  # the latest press, while its question is still open
        self._latest: int | None = None  # the number of the last update
        self._is_catching_up = False
        self._mirror: Mirror | None = None
        self._shown = 0

    @property
    def view(self) -> SeatView[Any]:
        """The same object until something changes."""
        return self._seen.view

    @property
    def record(self) -> Match[Any] | None:
        """The finished game as this seat saw it: its result and its log, but no moves to step through."""
        if self._mirror is None or not self.view.over:
            return None
        game, events = self.view.game, self.view.log.since(-1)
        history = History.opening(game.state, events, from_snapshot=True)
        seating = self.view.seating
        live = Live(seating.seats_of(GUEST), has_begun=True)
        memory = Memory(self._mirror.match_id, live=live, hints=self.view.hints)
        return Match(Game(game.rules, game.options, game.state.copy(), history, seating), memory)

    def connect(self, send: Callable[[str], object]) -> None:
        """A channel has opened, or opened again. A press that may have been lost is sent once more."""
        self._send, self._latest, self._told_preferences, self._is_catching_up = send, None, None, False
        send(self._hello)
        self.rename(self._name)
        self.reconsider()
        if self._unanswered:
            self._request(self._unanswered)

    def disconnect(self) -> None:
        self._send = None

    def receive(self, text: str) -> None:
        """A message that is not in order changes nothing."""
        try:
            message = read_from_host(text)
            if message[0] == "update":
                self._take(message[1])
            else:
                self.status = message[0]
        except GameError:
            if self._send and not self._is_catching_up:  # the next update would add to one that we lack
                self._is_catching_up = True
                self._send(self._hello)

    def rename(self, name: str) -> None:
        self._name = name
        self._request(("name", name))

    def take_news(self) -> list[Event]:
        view = self.view
        news, self._shown = view.log.since(self._shown), view.move_count
        return news

    def choose(self, options: Sequence[Option], orders: Changes | None = None) -> list[Event]:
        if self.view.asking:
            self._press(
                ("choose", self._seen.question, tuple(options), None if orders is None else {**orders})
            )
        return []

    def give_orders(self, orders: Changes) -> list[Event]:
        if self.view.asking:
            self._press(("give_orders", self._seen.question, {**orders}))
        return []

    def cancel_orders(self, names: Sequence[str]) -> None:
        if self.view.asking:
            self._press(("cancel_orders", self._seen.question, tuple(names)))
        else:
            self.amend_orders(dict.fromkeys(names))

    def amend_orders(self, orders: Changes) -> None:
        self._request(("amend_orders", {**orders}))

    def reconsider(self) -> None:
        always_ask, take_dice = self._preferences()
        preferences = Preferences(tuple(always_ask), take_dice)
        if preferences != self._told_preferences:
            self._told_preferences = preferences
            self._request(("prefer", tuple(always_ask), take_dice))

    def undo(self) -> None:
        if self.view.undo_obstacle:
            raise GameError(self.view.undo_obstacle)
        self._press(("undo", self._seen.question))

    @property
    def _seen(self) -> Mirror:
        if self._mirror is None:
            raise GameError("Play has not begun.")
        return self._mirror

    def _press(self, request: Request) -> None:
        self.reconsider()
        self._unanswered = request
        self._seen.note_press()
        self._request(request)

    def _request(self, request: Request) -> None:
        if self._send:
            self._requests += 1
            self._send(compact(["request", self._requests, request]))

    def _take(self, update: Update) -> None:
        if self._latest is not None and update["number"] <= self._latest:
            return
        if update["follows"] not in (None, self._latest):
            raise GameError("An update is missing.")
        if sight := update["sight"]:
            before = self._mirror
            self._mirror = Mirror(update["seat"], sight, before)
            moves = self._mirror.view.move_count
            self._shown = min(self._shown, sight["kept"] - 1) if sight["kept"] else moves
            if before is None or before.question != self._mirror.question:
                self._unanswered = None
        self.status = "playing" if sight else "waiting"
        self.seat, self.places = update["seat"], update["places"]
        self._latest, self._is_catching_up = update["number"], False
