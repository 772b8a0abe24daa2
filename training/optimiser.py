"""SOAP (Vyas and others, 2024): Adam, run along the principal axes of a layer's recent gradients.

The inputs overlap a great deal, which slows plain Adam down.
"""

import numpy as np

from .model import Floats

MOMENTUM, SPREAD, COVARIANCE = 0.05, 0.01, 0.01
"""How far each running mean moves with a batch."""
STEPS_BETWEEN_AXES = 40
WEIGHT_DECAY = 0.04


class Optimiser:
    """For one layer. `memory` is all that it needs to go on after a pause."""

    def __init__(self, memory: dict[str, Floats]) -> None:
        self.memory = memory

    @classmethod
    def fresh(cls, layer: Floats) -> "Optimiser":
        memory = {"momentum": np.zeros_like(layer), "spread": np.zeros_like(layer)}
        for side, size in zip(("rows", "columns"), layer.shape, strict=True):
            memory[side] = np.zeros((size, size), np.float32)
            memory[f"axes_of_{side}"] = np.eye(size, dtype=np.float32)
        return cls(memory)

    def step(self, layer: Floats, gradient: Floats, rate: float, number: int) -> None:
        """Steps are numbered from 0."""
        memory = self.memory
        gradient = gradient * np.float32(
            1e4
        )  # keeps the squares out of the denormal range, which is very slow
        if number % 2 == 0:
            for side, product in (("rows", gradient @ gradient.T), ("columns", gradient.T @ gradient)):
                memory[side] += 2 * COVARIANCE * (product - memory[side]) + 1e-20
        if number % STEPS_BETWEEN_AXES == 0:
            self._find_axes()
        rows, columns = memory["axes_of_rows"], memory["axes_of_columns"]
        turned = rows.T @ gradient @ columns
        memory["momentum"] += MOMENTUM * (turned - memory["momentum"]) + 1e-20
        memory["spread"] += max(SPREAD, 1 / (number + 1)) * (turned * turned - memory["spread"]) + 1e-20
        move = rows @ (memory["momentum"] / (np.sqrt(memory["spread"]) + 1e-5)) @ columns.T
        layer -= np.float32(rate) * (move + WEIGHT_DECAY * layer)

    def _find_axes(self) -> None:
        memory, turns = self.memory, []
        for side in ("rows", "columns"):
            axes = np.linalg.eigh(memory[side].astype(np.float64))[1].astype(np.float32)
            axes[np.abs(axes) < 1e-9] = 0
            turns.append(axes.T @ memory[f"axes_of_{side}"])
            memory[f"axes_of_{side}"] = axes
        rows, columns = turns
        memory["momentum"] = rows @ memory["momentum"] @ columns.T
        memory["spread"] = (rows * rows) @ memory["spread"] @ (columns * columns).T
