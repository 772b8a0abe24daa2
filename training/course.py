"""The course of training: which games are played, and how fast the network learns from them."""

import json
from collections.abc import Iterator
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

import numpy as np

from .arena import INPUTS, Arena, flattened
from .box import Box
from .learner import Learner
from .model import Layers, Lesson, random_layers


class Table(NamedTuple):
    share: float  # of the games
    players: int
    miners: bool = False
    frontier: bool = False
    remixed: bool = False


TABLES = (
    Table(0.005, 7, miners=True),
    Table(0.005, 7),
    Table(0.01, 6),
    Table(0.005, 5, frontier=True, remixed=True),
    Table(0.015, 5),
    Table(0.015, 4, miners=True),
    Table(0.04, 4, remixed=True),
    Table(0.16, 4),
    Table(0.015, 3, miners=True, remixed=True),
    Table(0.05, 3),
    Table(0.04, 2, miners=True),
    Table(0.02, 2, frontier=True),
    Table(0.12, 2, remixed=True),
    Table(0.5, 2),
)
"""The slowest first, so that the cores finish together."""
FADING = 0.7
"""The λ of TD(λ)."""
RATE = 2.5e-3
"""It falls evenly to nothing over the last two thirds of the course."""
GAMES_AT_A_TIME = 20


class Plan(NamedTuple):
    generations: int = 600
    games: int = 1000  # in each
    seed: int = 0


class OtherPlanError(Exception):
    pass


class Course:
    """While one generation's games are studied, the next one's are played. The folder keeps the progress."""

    def __init__(self, folder: Path, plan: Plan) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        _hold_to(plan, folder / "plan.json")
        self._folder, self._plan, self._arena = folder, plan, Arena(folder)
        self._boxes = {table: _box(table) for table in TABLES}
        self.done = max((int(path.stem) for path in folder.glob("*.npz") if path.stem.isdecimal()), default=0)
        self.learner = Learner.load(folder / f"{self.done}.npz") if self.done else self._untaught()

    def run(self, jobs: int) -> Iterator[float]:
        """Yields the error of each generation once it is saved. The number of jobs changes nothing."""
        with ThreadPoolExecutor(jobs) as pool:
            games = self._play(pool, self.done, self.learner.layers(before_the_last_lesson=True))
            while self.done < self._plan.generations:
                lessons, layers = _by_table_size(games), self.learner.layers()
                rate = RATE * min(1, 1.5 * (1 - self.done / self._plan.generations))
                chance = np.random.default_rng([self._plan.seed, self.done])
                study = pool.submit(self.learner.study, lessons, rate, chance)
                games = self._play(pool, self.done + 1, layers)
                error = study.result()
                self.done += 1
                self._save()
                yield error

    def _play(self, pool: Executor, generation: int, layers: Layers) -> list[Future[Lesson]]:
        if generation == self._plan.generations:
            return []
        weights, games = flattened(layers), []
        for number, table in enumerate(TABLES):
            first = int(np.random.default_rng([self._plan.seed, generation, number]).integers(2**62))
            seeds = range(first, first + round(table.share * self._plan.games))
            for start in range(0, len(seeds), GAMES_AT_A_TIME):
                box = _box(table, remix=seeds[start]) if table.remixed else self._boxes[table]
                some = seeds[start : start + GAMES_AT_A_TIME]
                games.append(pool.submit(self._arena.self_play, box, weights, some, FADING))
        return games

    def _untaught(self) -> Learner:
        chance = np.random.default_rng(self._plan.seed)
        whims = random_layers(chance)
        whims[0] /= 1000  # its inputs are not scaled yet
        with ThreadPoolExecutor(1) as pool:
            lessons = _by_table_size(self._play(pool, 0, whims))
        return Learner.untaught(np.concatenate([inputs.reshape(-1, INPUTS) for inputs, _ in lessons]), chance)

    def _save(self) -> None:
        self.learner.save(self._folder / "unfinished")
        (self._folder / "unfinished").replace(self._folder / f"{self.done}.npz")
        (self._folder / f"{self.done - 1}.npz").unlink(missing_ok=True)


def _box(table: Table, remix: int | None = None) -> Box:
    return Box(table.players, miners=table.miners, frontier=table.frontier, remix=remix)


def _hold_to(plan: Plan, record: Path) -> None:
    if not record.exists():
        record.write_text(json.dumps(plan._asdict()), encoding="utf-8")
    begun = json.loads(record.read_text(encoding="utf-8"))
    if begun != plan._asdict():
        flags = " ".join(f"--{name} {value}" for name, value in begun.items())
        raise OtherPlanError(f"{record.parent} holds a run with {flags}. Give those, or another folder.")


def _by_table_size(games: list[Future[Lesson]]) -> list[Lesson]:
    sizes: dict[int, list[Lesson]] = {}
    for lesson in (future.result() for future in games):
        sizes.setdefault(lesson.targets.shape[1], []).append(lesson)
    return [Lesson(*map(np.concatenate, zip(*lessons, strict=True))) for lessons in sizes.values()]
