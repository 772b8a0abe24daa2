"""The network as it learns: studying games, pausing, and handing over its weights."""

from pathlib import Path

import numpy as np

from spacebase_core.spacebase.admiral.network import SHAPES, SUM_BITS, UNIT_BITS, row_layout

from .model import Floats, Inputs, Layers, Lesson, gradients, random_layers
from .optimiser import Optimiser

BATCH = 4096
"""Seats, over all of its moments."""
SMOOTHING = 0.02
"""Games are played by a running mean of the weights, which moves this far with each batch."""
_VERSIONS = ("live", "smooth", "earlier")


class Learner:
    def __init__(self, groups: dict[str, dict[str, Floats]]) -> None:
        self._groups = groups
        self._inputs, numbers = groups["inputs"], [str(index) for index in range(len(SHAPES))]
        self._live, self._smooth, self._earlier = (
            [groups[name][number] for number in numbers] for name in _VERSIONS
        )
        self._optimisers = [Optimiser(groups[f"optimiser{number}"]) for number in numbers]

    @classmethod
    def untaught(cls, sample: Inputs, chance: np.random.Generator) -> "Learner":
        """The sample only sets the scale of each input."""
        inputs = sample.astype(np.float32)
        scale = np.maximum(np.maximum(inputs.std(axis=0), np.abs(inputs).max(axis=0) / 8), 0.3)
        layers = {str(index): layer for index, layer in enumerate(random_layers(chance))}
        groups = {f"optimiser{number}": Optimiser.fresh(layer).memory for number, layer in layers.items()}
        groups["inputs"] = {"centre": inputs.mean(axis=0), "scale": scale, "steps": np.zeros(1, np.float32)}
        groups |= {name: {number: layer.copy() for number, layer in layers.items()} for name in _VERSIONS}
        return cls(groups)

    @classmethod
    def load(cls, path: Path) -> "Learner":
        groups: dict[str, dict[str, Floats]] = {}
        with np.load(path) as saved:
            for key, values in saved.items():
                group, name = key.split(".")
                groups.setdefault(group, {})[name] = values
        return cls(groups)

    def save(self, path: Path) -> None:
        arrays = {
            f"{group}.{name}": values
            for group, named in self._groups.items()
            for name, values in named.items()
        }
        with path.open("wb") as file:
            np.savez(file, allow_pickle=False, **arrays)

    def study(self, lessons: list[Lesson], rate: float, chance: np.random.Generator) -> float:
        """One pass. Returns how far the chances were from their targets."""
        for earlier, smooth in zip(self._earlier, self._smooth, strict=True):
            earlier[:] = smooth
        batches = []
        for lesson in lessons:
            order = chance.permutation(len(lesson.targets))
            batches += [
                (lesson, part) for part in np.array_split(order, max(1, round(lesson.targets.size / BATCH)))
            ]
        errors = []
        for index in chance.permutation(len(batches)):
            lesson, picked = batches[index]
            inputs = lesson.inputs[picked].astype(np.float32)
            inputs -= self._inputs["centre"]
            inputs *= 1 / self._inputs["scale"]
            slopes, error = gradients(self._live, inputs, lesson.targets[picked])
            errors.append(error)
            for live, smooth, optimiser, slope in zip(
                self._live, self._smooth, self._optimisers, slopes, strict=True
            ):
                optimiser.step(live, slope, rate, int(self._inputs["steps"][0]))
                smooth[:] += SMOOTHING * (live - smooth)
            self._inputs["steps"] += 1
        return float(np.mean(errors) ** 0.5)

    def layers(self, *, before_the_last_lesson: bool = False) -> Layers:
        """With the scaling of the inputs folded in."""
        first, *others = self._earlier if before_the_last_lesson else self._smooth
        scaled = first[:-1] / self._inputs["scale"][:, None]
        return [np.vstack([scaled, first[-1] - self._inputs["centre"] @ scaled]), *map(np.copy, others)]


def whole_numbers(layers: Layers) -> bytes:
    """The weights as `Network` takes them."""
    written = []
    for index, layer in enumerate(layers):
        for number, row in enumerate(layer.astype(np.float64), 1):
            is_fed_by_units = index > 0 and number < len(layer)
            scaled = row * 2 ** (SUM_BITS - UNIT_BITS * is_fed_by_units)
            factor = int(np.abs(scaled).max()) // (2**15 - 1) + 1
            written.append(row_layout(len(row)).pack(factor, *np.round(scaled / factor).astype(int)))
    return b"".join(written)
