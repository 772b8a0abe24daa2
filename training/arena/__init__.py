"""A second, much quicker Space Base in C, in which the network plays itself. It is compiled when needed."""

import ctypes
import os
import shutil
import subprocess
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from spacebase_core.spacebase.admiral import appraiser, network

from ..appraisal import TRIAL_INPUTS
from ..box import Box
from ..model import Floats, Layers, Lesson

INPUTS = network.SHAPES[0][0]
MOST_ROUNDS = 40
_MOST_TRIALS_A_TURN = 6
_SIZES = {
    "INPUTS": INPUTS,
    **{name: getattr(network, name) for name in ("WIDE_UNITS", "SUMMARY_UNITS", "RACE_UNITS", "LAST_UNITS")},
    **{name: getattr(appraiser, name) for name in ("TRAITS", "TRAIT_UNITS", "NEED_UNITS", "GAIN_BITS")},
}
_FLAGS = (
    "-O3",
    "-march=native",
    "-flto",
    "-shared",
    "-fPIC",
    "-fno-semantic-interposition",
    "-fno-math-errno",
)


class Record(NamedTuple):
    """What some games have to teach."""

    moments: Lesson  # for the value network: inputs and chances, by moment and seat
    trials: Lesson  # for the appraiser: a fleet with a ship's traits, and the ship's gain


def compiler() -> str | None:
    return shutil.which(os.environ.get("CC", "cc"))


class Arena:
    def __init__(self, folder: Path) -> None:
        """Compiles into the folder."""
        sizes = [f"-D{name}={size}" for name, size in _SIZES.items()]
        sources, library = sorted(Path(__file__).parent.glob("*.c")), folder.resolve() / "arena.so"
        subprocess.run([compiler() or "cc", *_FLAGS, *sizes, *sources, "-lm", "-o", library], check=True)
        self.library = ctypes.CDLL(str(library))

    def self_play(self, box: Box, weights: Floats, seeds: range, fading: float) -> Record:
        """`fading` is the λ of TD(λ)."""
        most_turns = len(seeds) * box.players * MOST_ROUNDS
        inputs = np.empty((2 * most_turns, box.players, INPUTS), np.int16)
        targets = np.empty((2 * most_turns, box.players), np.float32)
        trials = np.empty((_MOST_TRIALS_A_TURN * most_turns, TRIAL_INPUTS + 1), np.float32)
        counts = np.empty(2, np.int32)
        games = ctypes.c_uint64(seeds.start), len(seeds), ctypes.c_float(fading)
        written = address(inputs), address(targets), address(trials), address(counts)
        self.library.self_play(address(box.numbers), address(weights), *games, *written)
        moments, tried = counts
        return Record(
            Lesson(inputs[:moments].copy(), targets[:moments].copy()),
            Lesson(trials[:tried, :-1].astype(np.int16), trials[:tried, -1].copy()),
        )

    def challenge(self, box: Box, holder: Floats, challenger: Floats, seeds: range) -> Floats:
        """By game, with the seats rotated: the challenger's share of the win, and its luck."""
        results = np.empty((len(seeds), 2), np.float32)
        networks = address(holder), address(challenger)
        self.library.challenge(
            address(box.numbers), *networks, ctypes.c_uint64(seeds.start), len(seeds), address(results)
        )
        return results

    def second_guess(
        self, box: Box, weights: Floats, seed: int, close: float, rollouts: int, turns: int
    ) -> Floats:
        """The buyer's chances: by close buy of one game, rollout, option and turns ahead."""
        chances = np.empty((box.players * MOST_ROUNDS, rollouts, 2, turns + 1), np.float32)
        asked = ctypes.c_uint64(seed), ctypes.c_float(close), rollouts, turns
        count = self.library.second_guess(address(box.numbers), address(weights), *asked, address(chances))
        return chances[:count]


def flattened(layers: Layers) -> Floats:
    """As the arena's `Network`. Its rows are read much faster from an address that is a multiple of 64."""
    weights = np.concatenate([layer.ravel() for layer in layers])
    room = np.empty(len(weights) + 16, np.float32)
    aligned = room[-room.ctypes.data % 64 // 4 :][: len(weights)]
    aligned[:] = weights
    return aligned


def address(array: NDArray[Any]) -> ctypes.c_void_p:
    return ctypes.c_void_p(array.ctypes.data)
