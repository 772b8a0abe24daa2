"""Long work whose outcome a screen waits for, such as the coach's. The screen is drawn as it gets on."""

from collections.abc import Callable, Generator, Iterator
from typing import Generic, TypeAlias, TypeVar

from spacebase_core import GameError

from ...kit.browser import now
from ..app import App
from .slicer import Slicer

T = TypeVar("T")
Work: TypeAlias = Generator[float | None, None, T]
"""After each small step it yields the share that is done, if it knows."""

REDRAW_MS = 200


class Worker(Generic[T]):
    def __init__(self, app: App, on_done: Callable[[T], None] = lambda _: None) -> None:
        self.progress = 0.0
        self.outcome: T | None = None
        self.failure = ""
        self._app = app
        self._on_done = on_done
        self._work: Work[T] | None = None
        self._slicer = Slicer()

    def start(self, work: Work[T], delay_ms: float = 0) -> None:
        self.progress, self.outcome, self.failure, self._work = 0.0, None, "", work
        self._slicer.start(self._until_a_draw(work), self._show, delay_ms)

    def hurry(self) -> T | None:
        """The outcome, if a slice of work within this very press brings it."""
        self._slicer.hurry()
        return self.outcome

    def stop(self) -> None:
        """Drop the work under way, and any outcome."""
        self._work = self.outcome = None
        self._slicer.stop()

    def dispose(self) -> None:
        self._slicer.dispose()

    def _until_a_draw(self, work: Work[T]) -> Iterator[None]:
        drawn, due = self.progress, now() + REDRAW_MS
        try:
            while self.progress == drawn or now() < due:
                self.progress = next(work) or self.progress
                yield
            return
        except StopIteration as end:
            self.outcome = end.value
        except GameError as error:
            self.failure = str(error)
        except Exception as error:
            self.failure = "This could not be worked out."
            self._app.report(error)
        self._work = None

    def _show(self) -> None:
        if self._work:
            self._slicer.start(self._until_a_draw(self._work), self._show)
        self._app.draw()
        if self.outcome is not None:
            self._on_done(self.outcome)
