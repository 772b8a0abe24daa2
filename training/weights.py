"""Layers as a file of whole numbers holds them, and the first release's as a start for training."""

import subprocess
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from spacebase_core.spacebase.admiral.layers import SUM_BITS, UNIT_BITS, Shape, row_layout

from .appraisal import APPRAISER
from .model import VALUE_NETWORK, Floats, Layers

SHAPES = (*APPRAISER.shapes, *VALUE_NETWORK.shapes)
FIRST_LAYERS = (0, 1, len(APPRAISER.shapes))
"""Those that read inputs rather than units."""
FIRST_RELEASE = "f5a134b:spacebase_core/spacebase/admiral/weights.bin"
_ITS_SHAPES = ((359, 256), (256, 64), (64, 128), (64, 32), (32, 1))


def whole_numbers(layers: Layers) -> bytes:
    """The appraiser's layers and then the value network's, as `read_network` takes them."""
    written = []
    for index, layer in enumerate(layers):
        for row in layer * _worth_of_one(len(layer), index in FIRST_LAYERS):
            factor = int(np.abs(row).max()) // (2**15 - 1) + 1
            written.append(row_layout(len(row)).pack(factor, *np.round(row / factor).astype(int)))
    return b"".join(written)


def layers_in(
    weights: bytes, shapes: Sequence[Shape] = SHAPES, first_layers: Sequence[int] = FIRST_LAYERS
) -> Layers:
    layers, start = [], 0
    for index, (inputs, units) in enumerate(shapes):
        end = start + (inputs + 1) * row_layout(units).size
        rows = np.array(list(row_layout(units).iter_unpack(weights[start:end])), np.float64)
        layer = rows[:, :1] * rows[:, 1:] / _worth_of_one(inputs + 1, index in first_layers)
        layers.append(layer.astype(np.float32))
        start = end
    return layers


def first_release() -> Layers:
    """Its value network, from git's history. It had no appraiser."""
    weights = subprocess.check_output(["git", "show", FIRST_RELEASE], cwd=Path(__file__).parent)
    return layers_in(weights, _ITS_SHAPES, [0])


def widened(small: Layers, large: Layers) -> Layers:
    """A value network that answers as the small one does. Its further units are those of the large one."""
    layers = [layer.copy() for layer in large]
    for index, (old, new) in enumerate(zip(small, layers, strict=True)):
        halves = 2 if index == 2 else 1  # a seat's own race units, and those that it tells the others
        for known, part in zip(np.hsplit(old, halves), np.hsplit(new, halves), strict=True):
            kept = part[:, : known.shape[1]]
            kept[:] = 0
            kept[: len(known) - 1], kept[-1] = known[:-1], known[-1]
    return layers


def _worth_of_one(rows: int, reads_inputs: bool) -> Floats:
    """In each row of a layer. A unit brings binary places of its own; an input or the bias does not."""
    worth = np.full((rows, 1), 2.0**SUM_BITS, np.float32)
    worth[:-1] /= 1 if reads_inputs else 2**UNIT_BITS
    return worth
