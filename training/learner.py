"""The network in floating point, and how it learns: TD(λ), with the luck of the dice taken out.

Besides the chance of winning it predicts the final margin, the rounds left, and what a lucky roll is
worth. Those teach the hidden layers faster than wins alone would, and are not shipped.
"""

from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from spacebase_core.spacebase.admiral.network import FIRST_SCALE, LATER_SCALE

from . import self_play as columns
from .self_play import INPUTS, LUCK

Floats = NDArray[np.float32]
Rows = NDArray[np.int16]

FIRST_UNITS, SECOND_UNITS = 96, 32
WIN, MARGIN, ROUNDS_LEFT = 0, 1, 2
WIN_LUCK, MARGIN_LUCK = slice(3, 3 + LUCK), slice(3 + LUCK, 3 + 2 * LUCK)
OUTPUTS = 3 + 2 * LUCK
LAMBDA = 0.9
BATCH = 512
WEIGHT_DECAY = 0.05
SIDE_LESSONS = 0.1
"""The weight of the margin against the chance of winning."""
MARGIN_UNIT, ROUNDS_UNIT, LUCK_UNIT = 15.0, 8.0, 2000.0
SMOOTHING = 0.002
"""Games are played by a running mean of the weights, which moves this far with each batch."""


class Lesson(NamedTuple):
    inputs: Floats
    luck: Floats
    targets: Floats  # the chance of winning, the margin, and the rounds left
    surprises: Floats  # how the first two changed by the next moment
    counts: Floats  # 0 where the move made was an experiment


class Learner:
    def __init__(self, arrays: dict[str, Floats]) -> None:
        self._arrays = arrays
        self._live, self._smooth, self._momentum, self._spread = (
            [arrays[f"{group}{index}"] for index in range(6)]
            for group in ("live", "smooth", "momentum", "spread")
        )

    @classmethod
    def untaught(cls, sample: Rows, chance: np.random.Generator) -> "Learner":
        """The sample only sets the scale of each input."""
        inputs = sample[:, :INPUTS].astype(np.float32)
        arrays = {
            "centre": inputs.mean(axis=0),
            "scale": np.maximum(np.maximum(inputs.std(axis=0), np.abs(inputs).max(axis=0) / 8), 0.3),
        }
        layers = ((INPUTS, FIRST_UNITS, 0.5), (FIRST_UNITS, SECOND_UNITS, 1.2), (SECOND_UNITS, OUTPUTS, 0.1))
        for layer, (rows, units, size) in enumerate(layers):
            weights = chance.normal(0, size / rows**0.5, (rows, units)).astype(np.float32)
            for index, values in enumerate(
                (weights, np.full(units, 0.1 * (layer < 2), np.float32)), 2 * layer
            ):
                arrays |= {f"live{index}": values, f"smooth{index}": values.copy()}
                arrays |= {f"momentum{index}": values * 0, f"spread{index}": values * 0 + 1e-4}
        return cls(arrays)

    @classmethod
    def load(cls, path: Path) -> "Learner":
        with np.load(path) as saved:
            return cls(dict(saved))

    def save(self, path: Path) -> None:
        with path.open("wb") as file:
            np.savez(file, allow_pickle=False, **self._arrays)

    def study(self, rows: Rows, rate: float, chance: np.random.Generator) -> float:
        """One pass over whole games. Returns how far the chances were from their targets beforehand."""
        lesson, error = self._lesson(rows)
        order = chance.permutation(len(rows))
        for start in range(0, len(order) - BATCH + 1, BATCH):
            picked = order[start : start + BATCH]
            self._step(self._gradients(Lesson(*(part[picked] for part in lesson))), rate)
        return error

    def chances(self, rows: Rows) -> Floats:
        return _logistic(_forward(self._smooth, self._inputs(rows))[-1][:, WIN])

    def whole_numbers(self) -> dict[str, Any]:
        """The weights as `Network` takes them, with the scaling of the inputs folded in."""
        first, first_bias, second, second_bias, output, output_bias = (
            values.astype(np.float64) for values in self._smooth
        )
        first = np.round(first / self._arrays["scale"][:, None] * FIRST_SCALE)
        scaled = {
            "first": first,
            "first_bias": first_bias * FIRST_SCALE - self._arrays["centre"] @ first,
            "second": second * LATER_SCALE,
            "second_bias": second_bias * (FIRST_SCALE * LATER_SCALE),
            "output": output[:, WIN] * LATER_SCALE,
            "output_bias": output_bias[WIN] * (FIRST_SCALE * LATER_SCALE * LATER_SCALE),
        }
        return {name: np.round(values).astype(np.int64).tolist() for name, values in scaled.items()}

    def _inputs(self, rows: Rows) -> Floats:
        inputs: Floats = rows[:, :INPUTS] - self._arrays["centre"]
        inputs /= self._arrays["scale"]
        return inputs

    def _lesson(self, rows: Rows) -> tuple[Lesson, float]:
        inputs = self._inputs(rows)
        luck = rows[:, INPUTS : INPUTS + LUCK].astype(np.float32) / LUCK_UNIT
        outputs = _forward(self._smooth, inputs)[-1]
        values = np.stack([_logistic(outputs[:, WIN]), outputs[:, MARGIN]], axis=1)
        results = rows[:, [columns.RESULT, columns.MARGIN]] / np.array(
            [columns.WHOLE_WIN, MARGIN_UNIT], np.float32
        )
        is_last = rows[:, columns.IS_LAST, None] == 1
        counts = (rows[:, columns.EXPLORED, None] == 0).astype(np.float32)
        surprises = np.where(is_last, results, np.roll(values, -1, axis=0)) - values
        errors = (surprises - _luck_worth(outputs, luck)) * counts
        corrections = _discounted_sums(errors, LAMBDA * counts * ~is_last)
        rounds_left = rows[:, columns.TURNS_LEFT] / rows[:, columns.PLAYERS] / ROUNDS_UNIT
        targets = np.column_stack([values + corrections, rounds_left]).astype(np.float32)
        return Lesson(inputs, luck, targets, surprises, counts), float(corrections[:, WIN].std())

    def _gradients(self, batch: Lesson) -> list[Floats]:
        first, second, outputs = _forward(self._live, batch.inputs)
        chance = _logistic(outputs[:, WIN])
        unexplained = _luck_worth(outputs, batch.luck) - batch.surprises
        slopes = np.empty_like(outputs)
        slopes[:, WIN] = chance - batch.targets[:, WIN]
        slopes[:, MARGIN] = SIDE_LESSONS * (outputs[:, MARGIN] - batch.targets[:, MARGIN])
        slopes[:, ROUNDS_LEFT] = SIDE_LESSONS / 4 * (outputs[:, ROUNDS_LEFT] - batch.targets[:, ROUNDS_LEFT])
        slopes[:, WIN_LUCK] = unexplained[:, :1] * batch.luck
        slopes[:, MARGIN_LUCK] = SIDE_LESSONS * unexplained[:, 1:] * batch.luck
        slopes *= batch.counts / BATCH
        second_slopes = slopes @ self._live[4].T * (second > 0)
        first_slopes = second_slopes @ self._live[2].T * (first > 0)
        layers = ((batch.inputs, first_slopes), (first, second_slopes), (second, slopes))
        return [part for fed, slope in layers for part in (fed.T @ slope, slope.sum(axis=0))]

    def _step(self, gradients: list[Floats], rate: float) -> None:
        """AdamW."""
        groups = zip(gradients, self._live, self._smooth, self._momentum, self._spread, strict=True)
        for gradient, live, smooth, momentum, spread in groups:
            # The constants keep a dead unit's numbers out of the denormal range, which is very slow.
            momentum[:] += 0.1 * (gradient - momentum) + 1e-20
            spread[:] += 0.005 * (gradient * gradient - spread) + 1e-20
            live[:] -= rate * (momentum / (np.sqrt(spread) + 1e-8) + WEIGHT_DECAY * live)
            smooth[:] += SMOOTHING * (live - smooth)


def _forward(weights: list[Floats], inputs: Floats) -> tuple[Floats, Floats, Floats]:
    first = np.maximum(inputs @ weights[0] + weights[1], 0)
    second = np.maximum(first @ weights[2] + weights[3], 0)
    return first, second, second @ weights[4] + weights[5]


def _logistic(log_odds: Floats) -> Floats:
    chances: Floats = 1 / (1 + np.exp(-np.clip(log_odds, -30, 30)))
    return chances


def _luck_worth(outputs: Floats, luck: Floats) -> Floats:
    """What the roll's luck should add to the chance of winning, and to the margin."""
    chance = _logistic(outputs[:, WIN])
    to_chance = (outputs[:, WIN_LUCK] * luck).sum(axis=1) * chance * (1 - chance)
    return np.stack([to_chance, (outputs[:, MARGIN_LUCK] * luck).sum(axis=1)], axis=1)


def _discounted_sums(errors: Floats, carry: Floats) -> Floats:
    """sums[t] = errors[t] + carry[t] * sums[t + 1], by doubling the reach."""
    sums, carry = errors.astype(np.float32), carry.astype(np.float32)
    for reach in (1, 2, 4, 8, 16, 32):
        sums[:-reach] += carry[:-reach] * sums[reach:]
        carry[:-reach] = carry[:-reach] * carry[reach:]
    return sums
