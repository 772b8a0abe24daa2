"""A line to one other device. It outlives the connection that it began with, if a spare can take over."""

from collections.abc import Callable
from itertools import count
from typing import Any, Literal

import js
from pyodide.ffi import create_proxy

from spacebase_core.match.live.allowance import Allowance

from ...kit.browser import Timer, now
from . import frames, troubles
from .connection import Connection
from .errands import Errands
from .spares import Spares

State = Literal["waiting", "connecting", "open", "lost", "failed", "closed"]

# Waits are counted in ticks, not read from a clock, so a page that was busy or asleep blames nobody for it.
TICK_MS = 1_000
TICKS_TO_CONNECT = 10
TICKS_TO_SHAKE_HANDS = 3  # more, if the other device has been reached by then
TICKS_OF_SILENCE = 5
TICKS_FOR_A_BUSY_PAGE = 20  # before spares are spent although the other browser still answers
TICKS_BETWEEN_KNOCKS = 3
TICKS_TO_GIVE_UP = 30 * 60
GOODBYE_MS = 500
PING, PONG, GOODBYE = "ping", "pong", "goodbye"


class Channel:
    """`on_change` is called for each new state, except the "closed" that `close` itself brings."""

    def __init__(self, connection: Connection, *, is_host: bool) -> None:
        self.state: State = "waiting"
        self.trouble = ""
        self.on_message: Callable[[str], object] = lambda _: None
        self.on_change: Callable[[], object] = lambda: None
        self._is_host = is_host
        self._connection = self._follow(connection)
        self._spares = Spares(lambda: self._follow(Connection(connection.servers)), self._signal)
        limits = frames.FROM_A_GUEST if is_host else frames.FROM_THE_HOST
        self._joiner = frames.Joiner(limits.longest_message)
        self._allowance = Allowance(limits.frames_at_once, limits.frames_a_second)
        self._serials = count(1)
        self._why_not: Callable[[bool], str] = lambda _: troubles.GONE
        self._ticks = self._silent_ticks = 0  # in this state, and since the last frame
        self._pinged_at = 0.0
        self._opened_online = True
        self._errands = Errands()
        self._timer = Timer(self._tick)
        self._timer.start(TICK_MS)
        self._on_page_hidden = create_proxy(lambda _: self._end("failed", troubles.GONE))
        js.addEventListener("pagehide", self._on_page_hidden)

    @property
    def is_over(self) -> bool:
        return self.state in ("failed", "closed")

    @property
    def has_spares(self) -> bool:
        return self._spares.are_ready

    def send(self, text: str) -> None:
        """Dropped unless the channel is open."""
        if self.state == "open":
            self._connection.queue(frames.split(text, next(self._serials)))

    def close(self) -> None:
        self._end("closed", "")
        self.state = "closed"

    def expect_to_open(self, why_not: Callable[[bool], str]) -> None:
        """Both ends have the other's code. `why_not` is told whether the other device was reached."""
        self._why_not = why_not
        self._timer.start(TICK_MS)
        self._become("connecting")

    def fail(self, trouble: str) -> None:
        self._end("failed", trouble)

    def _follow(self, connection: Connection) -> Connection:
        connection.on_change, connection.on_frame = self._connection_changed, self._receive
        return connection

    def _become(self, state: State) -> None:
        if state != self.state:
            self.state, self._ticks, self._silent_ticks = state, 0, 0
            if state == "lost":
                self._connection.drop_queue()
            elif state == "open":
                self._opened_online = js.navigator.onLine
            if state != "closed":
                self.on_change()

    def _end(self, state: State, trouble: str) -> None:
        if self.is_over:
            return
        self._signal(GOODBYE)
        self._connection.close(GOODBYE_MS if self._connection.is_open else 0)
        self._spares.close()
        self._errands.cancel()
        self._timer.dispose()
        js.removeEventListener("pagehide", self._on_page_hidden)
        self._on_page_hidden.destroy()
        self.trouble = trouble
        self._become(state)

    def _signal(self, text: str) -> None:
        self._connection.send(frames.SIGNAL + text)

    def _ping(self, kind: str = PING) -> None:
        self._pinged_at = now()
        self._signal(kind)

    def _connection_changed(self, connection: Connection) -> None:
        if connection is not self._connection:
            self._take_an_open_spare()
        elif connection.has_ended and self.state == "open":
            self._become("lost")
        elif connection.is_open and self.state in ("waiting", "connecting"):
            self._become("open")

    def _take_an_open_spare(self) -> None:
        """Several may open. The host picks one, and the guest follows to wherever the host speaks."""
        if self._is_host and self.state == "lost":
            for spare in self._spares.woken:
                if spare.is_open:
                    self._move_to(spare)
                    return

    def _move_to(self, spare: Connection) -> None:
        old, self._connection = self._connection, spare
        self._spares.release(spare)
        self._spares.renew()
        old.close()
        self._ping()
        self._become("lost")  # what was on its way over the old connection is gone
        if not self.is_over:
            self._become("open")

    def _receive(self, connection: Connection, event: Any) -> None:
        if connection is not self._connection:
            if self._is_host or connection not in self._spares.woken:
                return
            self._move_to(connection)
        self._silent_ticks = 0
        if not self.is_over:
            self._become("open")
        # The allowance comes first, because merely reading a frame's data takes time.
        if (
            self.is_over
            or not self._allowance.admits(now() / 1000)
            or not isinstance(frame := event.data, str)
        ):
            return
        if len(frame) > frames.LONGEST_FRAME:
            self._allowance.charge(len(frame) // frames.PIECE_LENGTH)  # it was dear to read
        elif frame.startswith(frames.SIGNAL):
            self._obey(*frame[1:].split(" "))
        elif (message := self._joiner.take(frame)) is not None:
            self.on_message(message)

    def _obey(self, signal: str, *words: str) -> None:
        if signal == GOODBYE and not words:
            self.fail(troubles.LEFT)
        elif signal != PING:
            self._spares.hear(signal, list(words))
        elif now() - self._pinged_at > TICK_MS:  # our timer is late, as in a tab in the background
            self._ping(PONG)

    def _tick(self) -> None:
        self._timer.start(TICK_MS)
        self._ticks += 1
        if self.state == "open":
            self._tick_while_open()
            return
        if self._ticks % TICKS_BETWEEN_KNOCKS == 0:
            for connection in (self._connection, *self._spares.woken):
                if not (connection.is_reached or connection.has_ended):
                    self._errands.start(connection.knock())
        if self.state == "lost":
            self._tick_while_lost()
        elif self.state == "connecting":
            is_reached = self._connection.is_reached
            if self._ticks >= TICKS_TO_CONNECT + TICKS_TO_SHAKE_HANDS * is_reached:
                self.fail(self._why_not(is_reached))
        elif not self._is_host and (self._connection.has_ended or self._ticks >= TICKS_TO_GIVE_UP):
            self.fail(troubles.EXPIRED)

    def _tick_while_open(self) -> None:
        self._ping()
        self._silent_ticks += 1
        if self._silent_ticks > TICKS_OF_SILENCE:
            self._become("lost")
        elif self._silent_ticks <= 2:
            self._spares.keep_fresh(self._ticks)

    def _tick_while_lost(self) -> None:
        if self._connection.is_reached:
            self._ping()
        if not self._connection.is_reached or self._ticks >= TICKS_FOR_A_BUSY_PAGE:
            self._spares.wake(self._ticks, self._network(), self._connection.theirs)
        if self._ticks >= TICKS_TO_GIVE_UP or (self._connection.has_ended and not self._spares.may_connect):
            self.fail(troubles.GONE)
        self._take_an_open_spare()

    def _network(self) -> object:
        """None while the device has no network. Otherwise a value that changes when it may have another."""
        is_online = js.navigator.onLine
        if self._opened_online and not is_online:  # a phone that is the hotspot may always be "offline"
            return None
        return is_online, getattr(getattr(js.navigator, "connection", None), "type", ""), js.document.hidden
