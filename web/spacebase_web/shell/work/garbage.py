"""Python's garbage is collected in a task of its own. Left to itself, it adds 10 to 30 ms to some press."""

import gc
from functools import cache

from ...kit.browser import Timer

NEW_OBJECTS = 2_000  # as many as Python itself waits for
LAST_RESORT = 100_000  # for work that neither draws nor goes in slices
DELAY_MS = 30  # so that the frame comes first


class _Collector:
    def __init__(self) -> None:
        gc.set_threshold(LAST_RESORT)
        self._timer, self._is_due = Timer(self._collect), False

    def plan(self) -> None:
        if not self._is_due and gc.get_count()[0] > NEW_OBJECTS:
            self._is_due = True
            self._timer.start(DELAY_MS)

    def _collect(self) -> None:
        self._is_due = False
        gc.collect(1)  # the new objects, and a share of the old


_collector = cache(_Collector)  # a snapshot can hold no timer, so it is made when first needed


def collect_soon() -> None:
    """If there is enough to be worth it."""
    _collector().plan()
