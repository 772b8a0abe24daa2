"""A second, much quicker Space Base in C, in which the network plays itself. It is compiled when needed."""

import ctypes
import os
import shutil
import subprocess
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from spacebase_core.spacebase.admiral import network

from ..box import Box
from ..model import Floats, Layers, Lesson

INPUTS = network.SHAPES[0][0]
MOST_ROUNDS = 40
_LAYER_SIZES = ("WIDE_UNITS", "SUMMARY_UNITS", "RACE_UNITS", "LAST_UNITS")
_FLAGS = (
    "-O3",
    "-march=native",
    "-flto",
    "-shared",
    "-fPIC",
    "-fno-semantic-interposition",
    "-fno-math-errno",
)


def compiler() -> str | None:
    return shutil.which(os.environ.get("CC", "cc"))


class Arena:
    def __init__(self, folder: Path) -> None:
        """Compiles into the folder."""
        sizes = [f"-DINPUTS={INPUTS}", *(f"-D{name}={getattr(network, name)}" for name in _LAYER_SIZES)]
        sources, library = sorted(Path(__file__).parent.glob("*.c")), folder.resolve() / "arena.so"
        subprocess.run([compiler() or "cc", *_FLAGS, *sizes, *sources, "-lm", "-o", library], check=True)
        self.library = ctypes.CDLL(str(library))

    def self_play(self, box: Box, weights: Floats, seeds: range, fading: float) -> Lesson:
        """`fading` is the λ of TD(λ)."""
        most_moments = len(seeds) * 2 * box.players * MOST_ROUNDS
        inputs = np.empty((most_moments, box.players, INPUTS), np.int16)
        targets = np.empty((most_moments, box.players), np.float32)
        games = ctypes.c_uint64(seeds.start), len(seeds), ctypes.c_float(fading)
        moments = self.library.self_play(
            address(box.numbers), address(weights), *games, address(inputs), address(targets)
        )
        return Lesson(inputs[:moments], targets[:moments])

    def challenge(self, box: Box, holder: Floats, challenger: Floats, seeds: range) -> Floats:
        """By game, with the seats rotated: the challenger's share of the win, and its luck."""
        results = np.empty((len(seeds), 2), np.float32)
        networks = address(holder), address(challenger)
        self.library.challenge(
            address(box.numbers), *networks, ctypes.c_uint64(seeds.start), len(seeds), address(results)
        )
        return results


def flattened(layers: Layers) -> Floats:
    """As the arena's `Network`. Its rows are read much faster from an address that is a multiple of 64."""
    weights = np.concatenate([layer.ravel() for layer in layers])
    room = np.empty(len(weights) + 16, np.float32)
    aligned = room[-room.ctypes.data % 64 // 4 :][: len(weights)]
    aligned[:] = weights
    return aligned


def address(array: NDArray[Any]) -> ctypes.c_void_p:
    return ctypes.c_void_p(array.ctypes.data)
