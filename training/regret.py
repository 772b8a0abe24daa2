"""How much chance the network's first look gives away at its buys, as rollouts in the arena see it.

The two favourite buys are each played on with the same dice. Half of the rollouts choose between them and the
other half say what that choice gained, so chance does not flatter the result. It is a lower bound, since no
third buy and no other kind of decision is tried.
"""

import argparse
import tempfile
from pathlib import Path

import numpy as np

from spacebase_core.cli.simulation.report import Z_95
from spacebase_core.spacebase.admiral.network import WEIGHTS_FILE

from .arena import Arena, flattened
from .box import Box
from .model import Floats
from .weights import layers_in

CLOSE = 0.03
"""A second buy that is further behind than this is not tried."""


def regained(chances: Floats) -> Floats:
    """For one player of one game, by the number of turns that the choosing looks ahead."""
    halves = [half.mean(axis=1) for half in np.array_split(chances[:, :, 1] - chances[:, :, 0], 2, axis=1)]
    gains = [(chooser > 0) * scorer[:, -1:] for chooser, scorer in (halves, halves[::-1])]
    by_turns: Floats = np.mean(gains, axis=0).sum(axis=0) / 2
    return by_turns


def main() -> None:
    parser = argparse.ArgumentParser("python -m training.regret", description=__doc__)
    parser.add_argument("--games", type=int, default=40, help="of two players")
    parser.add_argument("--rollouts", type=int, default=48)
    parser.add_argument("--turns", type=int, default=6, help="in a rollout")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    box, weights = Box(2), flattened(layers_in(WEIGHTS_FILE.read_bytes()))
    with tempfile.TemporaryDirectory() as folder:
        arena = Arena(Path(folder))
        seeds = np.random.default_rng(args.seed).integers(2**62, size=args.games).tolist()
        games = [arena.second_guess(box, weights, seed, CLOSE, args.rollouts, args.turns) for seed in seeds]
    for turns, points in enumerate(100 * np.array([regained(game) for game in games]).T[1:], 1):
        margin = Z_95 * points.std() / len(points) ** 0.5
        print(f"Turns ahead: {turns}. A player regains {points.mean():.1f} ± {margin:.1f} points a game.")


if __name__ == "__main__":
    main()
