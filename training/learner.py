"""A network as it learns: studying games, pausing, and handing over its weights."""

from pathlib import Path

import numpy as np

from .model import Floats, Inputs, Layers, Lesson, Model
from .optimiser import Optimiser

SMOOTHING = 0.02
"""Games are played by a running mean of the weights, which moves this far with each batch."""
_VERSIONS = ("live", "smooth", "earlier")


class Learner:
    def __init__(self, model: Model, groups: dict[str, dict[str, Floats]]) -> None:
        self._model, self._groups = model, groups
        self._inputs, numbers = groups["inputs"], [str(index) for index in range(len(model.shapes))]
        self._live, self._smooth, self._earlier = (
            [groups[name][number] for number in numbers] for name in _VERSIONS
        )
        self._optimisers = [Optimiser(groups[f"optimiser{number}"]) for number in numbers]

    @classmethod
    def untaught(cls, model: Model, sample: Inputs, chance: np.random.Generator) -> "Learner":
        """The sample only sets the scale of each input."""
        inputs = sample.reshape(-1, sample.shape[-1]).astype(np.float32)
        scale = np.maximum(np.maximum(inputs.std(axis=0), np.abs(inputs).max(axis=0) / 8), 0.3)
        layers = {str(index): layer for index, layer in enumerate(model.random_layers(chance))}
        groups = {f"optimiser{number}": Optimiser.fresh(layer).memory for number, layer in layers.items()}
        groups["inputs"] = {"centre": inputs.mean(axis=0), "scale": scale, "steps": np.zeros(1, np.float32)}
        groups |= {name: {number: layer.copy() for number, layer in layers.items()} for name in _VERSIONS}
        return cls(model, groups)

    @classmethod
    def load(cls, model: Model, path: Path) -> "Learner":
        groups: dict[str, dict[str, Floats]] = {}
        with np.load(path) as saved:
            for key, values in saved.items():
                group, name = key.split(".")
                groups.setdefault(group, {})[name] = values
        return cls(model, groups)

    def save(self, path: Path) -> None:
        arrays = {
            f"{group}.{name}": values
            for group, named in self._groups.items()
            for name, values in named.items()
        }
        with path.open("wb") as file:
            np.savez(file, allow_pickle=False, **arrays)

    def study(self, lessons: list[Lesson], rate: float, batch: int, chance: np.random.Generator) -> float:
        """One pass, with so many targets at a time. Returns how far the answers were from them."""
        for earlier, smooth in zip(self._earlier, self._smooth, strict=True):
            earlier[:] = smooth
        batches = []
        for lesson in lessons:
            order = chance.permutation(len(lesson.targets))
            batches += [
                (lesson, part) for part in np.array_split(order, max(1, round(lesson.targets.size / batch)))
            ]
        errors = []
        for index in chance.permutation(len(batches)):
            lesson, picked = batches[index]
            inputs = lesson.inputs[picked].astype(np.float32)
            inputs -= self._inputs["centre"]
            inputs *= 1 / self._inputs["scale"]
            slopes, error = self._model.gradients(self._live, inputs, lesson.targets[picked])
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
        layers = [layer.copy() for layer in (self._earlier if before_the_last_lesson else self._smooth)]
        for layer, read in zip(layers, self._model.inputs, strict=False):
            layer[:-1] /= self._inputs["scale"][read, None]
            layer[-1] -= self._inputs["centre"][read] @ layer[:-1]
        return layers

    def adopt(self, layers: Layers) -> None:
        """Go on from these, which are as `layers` returns them."""
        layers = [layer.copy() for layer in layers]
        for layer, read in zip(layers, self._model.inputs, strict=False):
            layer[-1] += self._inputs["centre"][read] @ layer[:-1]
            layer[:-1] *= self._inputs["scale"][read, None]
        for version in (self._live, self._smooth, self._earlier):
            for own, layer in zip(version, layers, strict=True):
                own[:] = layer
