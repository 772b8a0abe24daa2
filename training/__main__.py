"""Train admiral from nothing by self-play, and write its weights.

Each generation plays some games with the present network and then studies them. The folder
keeps the progress: run the same command again to go on after an interruption.
"""

import argparse
import json
from concurrent.futures import ProcessPoolExecutor
from itertools import repeat
from pathlib import Path
from typing import Any

import numpy as np

from spacebase_core.cli.simulation.workers import usable_cores
from spacebase_core.spacebase.admiral.network import WEIGHTS_FILE, Network

from .learner import Learner, Rows
from .self_play import WIDTH, play

GENERATIONS, GAMES = 26, 1000  # as for the shipped weights
MOST_GENERATIONS_KEPT = 20
FIRST_RATE, GENERATIONS_TO_HALVE_IT = 1.5e-3, 30


def train(folder: Path, generations: int, games: int, seed: int, jobs: int) -> dict[str, Any]:
    folder.mkdir(parents=True, exist_ok=True)
    done = max((int(path.stem) for path in folder.glob("*.npz")), default=-1)
    learner = Learner.load(folder / f"{done}.npz") if done >= 0 else None
    for generation in range(done + 1, generations):
        chance = np.random.default_rng([seed, generation])
        first_game = (seed * 10**4 + generation) * games
        weights = learner.whole_numbers() if learner else None
        played = play_games(weights, range(first_game, first_game + games), jobs)
        (folder / f"{generation}.games").write_bytes(played)
        learner = learner or Learner.untaught(_rows(folder, generation), chance)

        # The new games are studied with one earlier generation's, from those not yet stale.
        oldest = max(generation // 2, generation - MOST_GENERATIONS_KEPT)
        rate = FIRST_RATE / (1 + generation / GENERATIONS_TO_HALVE_IT)
        revised = int(chance.integers(oldest, max(generation, 1)))
        error = learner.study(
            np.concatenate([_rows(folder, generation), _rows(folder, revised)]), rate, chance
        )

        learner.save(folder / "unfinished")
        (folder / "unfinished").replace(folder / f"{generation}.npz")
        for stale in (f"{generation - 1}.npz", f"{oldest - 1}.games"):
            (folder / stale).unlink(missing_ok=True)
        print(f"generation {generation + 1} of {generations}: error {error:.4f}", flush=True)
    assert learner is not None
    return learner.whole_numbers()


def play_games(weights: dict[str, Any] | None, numbers: range, jobs: int) -> bytes:
    """The result does not depend on the number of jobs."""
    shares = [numbers[len(numbers) * job // jobs : len(numbers) * (job + 1) // jobs] for job in range(jobs)]
    if jobs == 1:
        return _play_share(weights, numbers)
    with ProcessPoolExecutor(jobs) as pool:
        return b"".join(pool.map(_play_share, repeat(weights), shares))


def _play_share(weights: dict[str, Any] | None, numbers: range) -> bytes:
    network = Network(weights) if weights else None
    return b"".join(play(network, number) for number in numbers)


def _rows(folder: Path, generation: int) -> Rows:
    return np.fromfile(folder / f"{generation}.games", np.int16).reshape(-1, WIDTH)


def main() -> None:
    parser = argparse.ArgumentParser("python -m training", description=__doc__)
    parser.add_argument("folder", type=Path, help="for the progress")
    parser.add_argument("--generations", type=int, default=GENERATIONS)
    parser.add_argument("--games", type=int, default=GAMES, help="in each generation")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--jobs", type=int, default=usable_cores())
    parser.add_argument("--output", type=Path, default=WEIGHTS_FILE, help="by default, the shipped weights")
    args = parser.parse_args()
    if min(args.generations, args.games, args.jobs) < 1 or args.seed < 0:
        parser.error("--generations, --games and --jobs must be 1 or more, and --seed 0 or more")
    weights = train(args.folder, args.generations, args.games, args.seed, args.jobs)
    args.output.write_text(json.dumps(weights, separators=(",", ":")) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
