"""Layers as a file of whole numbers holds them, and an earlier commit's as a start for training."""

import subprocess
from pathlib import Path

import numpy as np

from spacebase_core.spacebase.admiral.layers import SUM_BITS, UNIT_BITS, check_size, row_layout

from .appraisal import APPRAISER
from .model import VALUE_NETWORK, Floats, Layers

SHAPES = (*APPRAISER.shapes, *VALUE_NETWORK.shapes)
FIRST_LAYERS = (0, 1, len(APPRAISER.shapes))
"""Those that read inputs rather than units."""
_IN_GIT = "spacebase_core/spacebase/admiral/weights.bin"


def whole_numbers(layers: Layers) -> bytes:
    """The appraiser's layers and then the value network's, as `read_network` takes them."""
    written = []
    for index, layer in enumerate(layers):
        for row in layer * _worth_of_one(len(layer), index in FIRST_LAYERS):
            factor = int(np.abs(row).max()) // (2**15 - 1) + 1
            written.append(row_layout(len(row)).pack(factor, *np.round(row / factor).astype(int)))
    return b"".join(written)


def layers_in(weights: bytes) -> Layers:
    check_size(weights, SHAPES)
    layers, start = [], 0
    for index, (inputs, units) in enumerate(SHAPES):
        end = start + (inputs + 1) * row_layout(units).size
        rows = np.array(list(row_layout(units).iter_unpack(weights[start:end])), np.float64)
        layer = rows[:, :1] * rows[:, 1:] / _worth_of_one(inputs + 1, index in FIRST_LAYERS)
        layers.append(layer.astype(np.float32))
        start = end
    return layers


def shipped_at(commit: str) -> Layers:
    """From git's history."""
    return layers_in(
        subprocess.check_output(["git", "show", f"{commit}:{_IN_GIT}"], cwd=Path(__file__).parent)
    )


def _worth_of_one(rows: int, reads_inputs: bool) -> Floats:
    """In each row of a layer. A unit brings binary places of its own; an input or the bias does not."""
    worth = np.full((rows, 1), 2.0**SUM_BITS, np.float32)
    worth[:-1] /= 1 if reads_inputs else 2**UNIT_BITS
    return worth
