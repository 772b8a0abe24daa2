"""The network of admiral/appraiser.py in floating point, with its gradients."""

import numpy as np

from spacebase_core.spacebase.admiral.appraiser import SHAPES, TRAITS

from .model import Floats, Layers, Model

TRIAL_INPUTS = SHAPES[0][0] + TRAITS
_FLEET, _SHIP = slice(None, -TRAITS), slice(-TRAITS, None)
LARGEST_ERROR = 0.3
"""In log-odds. A larger one, as when a ship decides a game, pulls no harder than this."""


def forward(layers: Layers, inputs: Floats) -> tuple[Layers, Floats]:
    """The units of each layer, and the gain of each trial."""

    def sums(index: int, fed: Floats) -> Floats:
        found: Floats = fed @ layers[index][:-1] + layers[index][-1]
        return found

    needs, traits = np.maximum(sums(0, inputs[:, _FLEET]), 0), np.maximum(sums(1, inputs[:, _SHIP]), 0)
    offers = sums(2, traits)
    return [needs, traits, offers], (needs * offers).sum(axis=1)


def gradients(layers: Layers, inputs: Floats, targets: Floats) -> tuple[Layers, float]:
    """Of the Huber loss; and the mean square of the errors, as far as they count."""
    (needs, traits, offers), gains = forward(layers, inputs)
    errors = np.clip(gains - targets, -LARGEST_ERROR, LARGEST_ERROR)
    pull = errors[:, None] / np.float32(len(errors))
    of_offers = pull * needs
    slopes = pull * offers * (needs > 0), of_offers @ layers[2][:-1].T * (traits > 0), of_offers
    fed = inputs[:, _FLEET], inputs[:, _SHIP], traits
    found = [
        np.vstack([units.T @ slope, slope.sum(axis=0)]) for units, slope in zip(fed, slopes, strict=True)
    ]
    return found, float((errors * errors).mean())


APPRAISER = Model(SHAPES, (0.7, 0.7, 0.1), [_FLEET, _SHIP], gradients)
