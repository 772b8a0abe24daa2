"""The viewer's chance in the battle under way. Trial battles are fought a few at a time, between presses."""

from collections.abc import Callable, Iterator
from itertools import islice

from spacebase_core.interspace.combat.odds import wins_from_here

from ...kit.browser import Timer
from ..scene import Scene

ASKED_AT = ("organize", "retreat", "grid")  # where knowing it can change an answer
FIRST_DELAY_MS = 250
MOST_TRIALS, FEWEST_TRIALS, SHIPS_IN_ALL, SHIPS_AT_A_TIME = 100, 20, 1000, 12


class Forecast:
    def __init__(self, on_ready: Callable[[], object]) -> None:
        self.chance: float | None = None
        self.is_stale = False  # it is from before the latest press, and will soon be replaced
        self._on_ready = on_ready
        self._timer = Timer(self.work)
        self._scene: Scene | None = None
        self._trials: Iterator[bool] = iter(())
        self._results: list[bool] = []
        self._batch = 0

    def follow(self, scene: Scene) -> None:
        before, self._scene, battle = self._scene, scene, scene.view["battle"]
        if scene is before:
            return
        self._timer.cancel()
        self._trials, self._results, self.is_stale = iter(()), [], True
        if not (before and (before.kind, before.viewer) == (scene.kind, scene.viewer)):
            self.chance = None
        if battle and scene.kind in ASKED_AT:
            ships = len(battle["units"])
            trials = max(FEWEST_TRIALS, min(MOST_TRIALS, SHIPS_IN_ALL // ships))
            self._trials = islice(wins_from_here(scene.state, scene.viewer), trials)
            self._batch = max(1, SHIPS_AT_A_TIME // ships)
            self._timer.start(FIRST_DELAY_MS)

    def work(self) -> None:
        if batch := list(islice(self._trials, self._batch)):
            self._results += batch
            self._timer.start(0)
        elif self._results:
            self.chance, self.is_stale = sum(self._results) / len(self._results), False
            self._on_ready()

    def dispose(self) -> None:
        self._timer.dispose()
