"""The course of training: which games are played, and how fast the networks learn from them."""

import json
from collections.abc import Iterable, Iterator
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

import numpy as np

from .appraisal import APPRAISER
from .arena import INPUTS, Arena, Record, flattened
from .box import Box
from .learner import Learner
from .model import VALUE_NETWORK, Layers, Lesson, Model
from .weights import shipped_at


class Table(NamedTuple):
    share: float  # of the games
    players: int
    miners: bool = False
    frontier: bool = False
    remixed: bool = False


TABLES = (
    Table(0.002, 7, miners=True),
    Table(0.009, 7),
    Table(0.003, 6),
    Table(0.002, 5, frontier=True, remixed=True),
    Table(0.003, 5),
    Table(0.004, 4, miners=True),
    Table(0.006, 4, remixed=True),
    Table(0.033, 4),
    Table(0.003, 3, miners=True, remixed=True),
    Table(0.015, 3),
    Table(0.06, 2, miners=True),
    Table(0.01, 2, frontier=True),
    Table(0.04, 2, remixed=True),
    Table(0.81, 2),
)
"""The slowest first, so that the cores finish together."""
FADING = 0.55
"""The λ of TD(λ)."""
RATE_FROM_RANDOM, RATE = 2e-3, 5e-4
"""It falls evenly to nothing over the course."""
BATCH, APPRAISERS_BATCH = 4096, 512
WARM_UP = 3
"""An inherited network takes so many generations to get going, while its optimiser finds its bearings."""
GAMES_AT_A_TIME = 20


class Plan(NamedTuple):
    generations: int = 320
    games: int = 1000  # in each
    seed: int = 1
    start: str = "c662d31"  # the commit whose weights are trained further, or "random"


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
        if self.done:
            self._appraiser, self._network = map(
                Learner.load, (APPRAISER, VALUE_NETWORK), self._files(self.done)
            )
        else:
            self._appraiser, self._network = self._beginners()

    def layers(self, *, before_the_last_lesson: bool = False) -> Layers:
        learners = self._appraiser, self._network
        return [
            layer for one in learners for layer in one.layers(before_the_last_lesson=before_the_last_lesson)
        ]

    def result(self) -> Layers:
        """Half way back to an inherited network, which keeps what it knew of the tables played less here."""
        if self._plan.start == "random":
            return self.layers()
        return [(old + new) / 2 for old, new in zip(shipped_at(self._plan.start), self.layers(), strict=True)]

    def run(self, jobs: int) -> Iterator[tuple[float, float]]:
        """Yields the two networks' errors as each generation is saved. The number of jobs changes nothing."""
        with ThreadPoolExecutor(jobs) as pool:
            games = self._play(pool, self.done, self.layers(before_the_last_lesson=True))
            while self.done < self._plan.generations:
                records, layers = [game.result() for game in games], self.layers()
                study = pool.submit(self._study, records)
                games = self._play(pool, self.done + 1, layers)
                errors = study.result()
                self.done += 1
                self._save()
                yield errors

    def _study(self, records: list[Record]) -> tuple[float, float]:
        chance = np.random.default_rng([self._plan.seed, self.done])
        rate = RATE_FROM_RANDOM if self._plan.start == "random" else RATE * min(1, self.done / WARM_UP)
        rate *= 1 - self.done / self._plan.generations
        moments = _joined(record.moments for record in records)
        trials = _joined(record.trials for record in records)
        return (
            self._network.study(moments, rate, BATCH, chance),
            self._appraiser.study(trials, rate, APPRAISERS_BATCH, chance),
        )

    def _play(self, pool: Executor, generation: int, layers: Layers) -> list[Future[Record]]:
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

    def _beginners(self) -> tuple[Learner, Learner]:
        """Some games are played first, to learn the scale of each input."""
        chance = np.random.default_rng(self._plan.seed)
        inherited = [] if self._plan.start == "random" else shipped_at(self._plan.start)
        appraising, valuing = whims(APPRAISER, chance), whims(VALUE_NETWORK, chance)
        appraising[-1][-1] = 0.12  # so that its gains are about as large as true ones
        with ThreadPoolExecutor(1) as pool:
            games = self._play(pool, 0, inherited or appraising + valuing)
        moments, trials = zip(*(game.result() for game in games), strict=True)
        seats = np.concatenate([lesson.inputs.reshape(-1, INPUTS) for lesson in moments])
        network = Learner.untaught(VALUE_NETWORK, seats, chance)
        appraiser = Learner.untaught(APPRAISER, _joined(trials)[0].inputs, chance)
        if inherited:
            appraiser.adopt(inherited[: len(appraising)])
            network.adopt(inherited[len(appraising) :])
        return appraiser, network

    def _files(self, generation: int) -> tuple[Path, Path]:
        """A generation counts as saved once the second is there."""
        return self._folder / f"{generation}-appraiser.npz", self._folder / f"{generation}.npz"

    def _save(self) -> None:
        for learner, path in zip((self._appraiser, self._network), self._files(self.done), strict=True):
            learner.save(self._folder / "unfinished")
            (self._folder / "unfinished").replace(path)
        for path in self._files(self.done - 1):
            path.unlink(missing_ok=True)


def whims(model: Model, chance: np.random.Generator) -> Layers:
    """Random layers for inputs that have not been scaled."""
    layers = model.random_layers(chance)
    for layer in layers[: len(model.inputs)]:
        layer[:-1] /= 1000
    return layers


def _box(table: Table, remix: int | None = None) -> Box:
    return Box(table.players, miners=table.miners, frontier=table.frontier, remix=remix)


def _hold_to(plan: Plan, record: Path) -> None:
    if not record.exists():
        record.write_text(json.dumps(plan._asdict()), encoding="utf-8")
    begun = json.loads(record.read_text(encoding="utf-8"))
    if begun != plan._asdict():
        flags = " ".join(f"--{name} {value}" for name, value in begun.items())
        raise OtherPlanError(f"{record.parent} holds a run with {flags}. Give those, or another folder.")


def _joined(lessons: Iterable[Lesson]) -> list[Lesson]:
    """One for each size of table."""
    sizes: dict[tuple[int, ...], list[Lesson]] = {}
    for lesson in lessons:
        sizes.setdefault(lesson.targets.shape[1:], []).append(lesson)
    return [Lesson(*map(np.concatenate, zip(*alike, strict=True))) for alike in sizes.values()]
