"""The one driver of long work: small steps for a slice of time, and then the browser has its turn."""

from collections.abc import Callable, Iterable, Iterator

import js
from pyodide.ffi import create_proxy

from ...kit.browser import Timer, now
from . import garbage

SLICE_MS = 16
PRESS_MS = 8  # within a press, which also has to save and draw
SHORT_WAIT_MS = 5


class SteadyTimer(Timer):
    """A timer waits at least 4 ms, and a second in a hidden page. Shorter waits are messages instead."""

    def __init__(self, callback: Callable[[], object]) -> None:
        super().__init__(callback)
        self._call, self._is_due, self._is_posted = callback, False, False
        self._channel = js.MessageChannel.new()
        self._channel.port1.onmessage = self._on_message = create_proxy(self._hear)

    def start(self, milliseconds: float) -> None:
        if self.is_disposed or (milliseconds and (milliseconds >= SHORT_WAIT_MS or not js.document.hidden)):
            super().start(milliseconds)
            return
        self.cancel()
        self._is_due = True
        if not self._is_posted:
            self._is_posted = True
            self._channel.port2.postMessage(0)

    def cancel(self) -> None:
        super().cancel()
        self._is_due = False

    def dispose(self) -> None:
        super().dispose()
        self._channel.port1.onmessage = None
        self._channel.port1.close()
        self._on_message.destroy()

    def _hear(self, _: object) -> None:
        self._is_posted = False
        if self._is_due:
            self._is_due = False
            self._call()


class Slicer:
    def __init__(self) -> None:
        self._steps: Iterator[object] | None = None
        self._then: Callable[[], object] | None = None
        self._timer = SteadyTimer(self._tick)

    @property
    def is_at_work(self) -> bool:
        return self._steps is not None

    def start(
        self, steps: Iterable[object], then: Callable[[], object] | None = None, delay_ms: float = 0
    ) -> None:
        """In place of any earlier work. `then` gets a task of its own, since it usually draws."""
        self._steps, self._then = iter(steps), then
        self._timer.start(delay_ms)

    def hurry(self, milliseconds: float = PRESS_MS) -> bool:
        """Work for a while now. Returns whether the last step has been taken."""
        deadline = now() + milliseconds
        for _ in self._steps or ():
            if now() >= deadline:
                return False
        self._steps = None
        return True

    def stop(self) -> None:
        if self._steps is not None or self._then:  # every redraw stops several that are idle
            self._steps = self._then = None
            self._timer.cancel()

    def dispose(self) -> None:
        if not self._timer.is_disposed:
            self.stop()
            self._timer.dispose()

    def _tick(self) -> None:
        if self._steps is not None:
            self.hurry(SLICE_MS)
            self._timer.start(0)
            garbage.collect_soon()
        elif then := self._then:
            self._then = None
            then()
