"""The network of admiral/network.py in floating point, with its gradients."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from spacebase_core.spacebase.admiral.layers import Shape
from spacebase_core.spacebase.admiral.network import SHAPES

Floats = NDArray[np.float32]
Inputs = NDArray[np.int16]
Layers = list[Floats]
"""Each has a row for each of its inputs, and then one for the bias."""
_RACE = 2  # the layer that also hears from the other seats


class Lesson(NamedTuple):
    inputs: Inputs
    targets: Floats


class Model(NamedTuple):
    """A network, as the learner needs to know it."""

    shapes: Sequence[Shape]
    spreads: Sequence[float]  # of each layer's first, random weights
    inputs: Sequence[slice]  # for each of the first layers, those that it reads
    gradients: Callable[[Layers, Floats, Floats], tuple[Layers, float]]

    def random_layers(self, chance: np.random.Generator) -> Layers:
        layers = []
        for (rows, units), spread in zip(self.shapes, self.spreads, strict=True):
            weights = chance.normal(0, spread / rows**0.5, (rows, units))
            layers.append(np.vstack([weights, np.full(units, 0.05)]).astype(np.float32))
        return layers


def forward(layers: Layers, inputs: Floats) -> tuple[list[Floats], Floats]:
    """What each layer was fed, and the chances by moment and seat."""
    moments, players, _ = inputs.shape
    fed = [inputs.reshape(moments * players, -1)]
    for index, layer in enumerate(layers):
        units = fed[-1] @ layer[:-1]
        units += layer[-1]
        if index == _RACE:
            own, told = np.split(units.reshape(moments, players, -1), 2, axis=2)
            units = (own + _of_the_others(told)).reshape(moments * players, -1)
        fed.append(np.maximum(units, 0, out=units) if layer is not layers[-1] else units)
    scores = fed.pop().reshape(moments, players)
    odds = np.exp(np.maximum(scores - scores.max(axis=1, keepdims=True), -30))
    return fed, odds / odds.sum(axis=1, keepdims=True)


def gradients(layers: Layers, inputs: Floats, targets: Floats) -> tuple[Layers, float]:
    """Of the cross-entropy; and the mean square of the chances' errors."""
    fed, chances = forward(layers, inputs)
    errors = chances - targets
    slopes = errors.reshape(-1, 1) / np.float32(errors.size)
    found = []
    for index in reversed(range(len(layers))):
        if index == _RACE:
            own = slopes.reshape(*targets.shape, -1)
            slopes = np.concatenate([own, _of_the_others(own)], axis=2).reshape(targets.size, -1)
        found.append(np.vstack([fed[index].T @ slopes, np.ones(len(slopes), np.float32) @ slopes]))
        if index:
            slopes = slopes @ layers[index][:-1].T
            slopes *= fed[index] > 0
    return found[::-1], float((errors * errors).mean())


def _of_the_others(by_seat: Floats) -> Floats:
    others: Floats = by_seat.sum(axis=1, keepdims=True) - by_seat
    return others


VALUE_NETWORK = Model(SHAPES, (0.7, 1.2, 0.8, 1.2, 0.1), [slice(None)], gradients)
