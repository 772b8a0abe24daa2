"""Does long work, such as the coach's, a slice at a time, so that the page stays alive."""

from collections.abc import Callable, Generator
from typing import Generic, TypeAlias, TypeVar

from spacebase_core import GameError

from ..kit.browser import Timer, now
from .app import App

T = TypeVar("T")
Work: TypeAlias = Generator[float | None, None, T]
"""After each small step it yields the share that is done, if it knows."""

SLICE_MS = 25
REDRAW_MS = 200


class Worker(Generic[T]):
    def __init__(self, app: App, on_done: Callable[[T], None] = lambda _: None) -> None:
        self.progress = 0.0
        self.outcome: T | None = None
        self.failure = ""
        self._app = app
        self._on_done = on_done
        self._work: Work[T] | None = None
        self._drawn_at = self._drawn_progress = 0.0
        self._timer = Timer(self._tick)
        self._is_disposed = False

    def start(self, work: Work[T]) -> None:
        self.progress, self.outcome, self.failure = 0.0, None, ""
        self._work, self._drawn_at = work, now()
        self._timer.start(0)

    def stop(self) -> None:
        """Drop the work under way, and any outcome."""
        self._work = self.outcome = None
        self._timer.cancel()

    def dispose(self) -> None:
        if not self._is_disposed:
            self._is_disposed = True
            self._timer.dispose()

    def _tick(self) -> None:
        """Either works or draws: the two together could hold the page up."""
        if self._work is None:
            self._app.draw()
            if self.outcome is not None:
                self._on_done(self.outcome)
            return
        self._timer.start(0)
        if self.progress != self._drawn_progress and now() - self._drawn_at > REDRAW_MS:
            self._app.draw()
            self._drawn_at, self._drawn_progress = now(), self.progress
        else:
            self._do_slice(self._work)

    def _do_slice(self, work: Work[T]) -> None:
        deadline = now() + SLICE_MS
        try:
            while now() < deadline:
                self.progress = next(work) or self.progress
            return
        except StopIteration as end:
            self.outcome = end.value
        except GameError as error:
            self.failure = str(error)
        except Exception as error:
            self.failure = "This could not be worked out."
            self._app.report(error)
        self._work = None
