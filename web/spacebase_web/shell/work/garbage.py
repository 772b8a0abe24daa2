"""Keeps Python's memory from growing, without holding up a press."""

import gc
from functools import cache

from spacebase_core.table.caches import forget_games

from ...kit.browser import Timer

NEW_OBJECTS = 2_000  # as many as Python itself waits for
LAST_RESORT = 100_000  # for work that neither draws nor goes in slices
DELAY_MS = 30  # so that the frame comes first


class _Collector:
    """It has a task of its own. Left to itself, Python would add 10 to 30 ms to some press."""

    def __init__(self) -> None:
        gc.set_threshold(LAST_RESORT)
        self._timer, self._is_due = Timer(self._collect), False
        self._game = ""

    def plan(self) -> None:
        if not self._is_due and gc.get_count()[0] > NEW_OBJECTS:
            self._is_due = True
            self._timer.start(DELAY_MS)

    def turn_to(self, game: str) -> None:
        if not self._game:
            gc.freeze()  # Nearly all so far is modules, which one collection would take 40 ms to walk.
        elif self._game != game:
            forget_games()
            gc.collect()
        self._game = game

    def _collect(self) -> None:
        gc.collect(1)  # the new objects, and a share of the old
        self._is_due = False


_collector = cache(_Collector)  # a snapshot can hold no timer, so it is made when first needed


def collect_soon() -> None:
    """If there is enough to be worth it."""
    _collector().plan()


def make_room_for(save_id: str) -> None:
    """Let go of what was worked out for any other game. Art that any game may show is kept."""
    _collector().turn_to(save_id)
