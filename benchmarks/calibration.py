"""Whether estimated chances come true, for the coach of either game."""

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]


def fitted_on_lead_and_round(leads: Floats, rounds: Floats, results: Floats) -> Floats:
    """A logistic fit to these very positions, which flatters it."""
    leads, rounds = leads / 10, rounds / 10
    terms = np.column_stack([leads**power * rounds**other for power in range(3) for other in range(3)])
    weights = np.zeros(terms.shape[1])
    for _ in range(20):
        chances: Floats = 1 / (1 + np.exp(-terms @ weights))
        curvature = terms.T @ (terms * (chances * (1 - chances))[:, None])
        weights += np.linalg.solve(curvature + np.eye(len(weights)), terms.T @ (results - chances))
    return chances


def report(chances: Floats, leads: Floats, rounds: Floats, results: Floats, *, largest_gap: float) -> bool:
    """Prints the table, and returns whether the chances are that near the truth and beat the plain fit."""
    print(f"{'tenth':>10}{'positions':>11}{'rated':>8}{'won':>8}")
    tenths, gap, mean_gap = np.minimum(chances * 10, 9).astype(int), 0.0, 0.0
    for tenth in np.unique(tenths):
        rated, won = chances[tenths == tenth].mean(), results[tenths == tenth].mean()
        gap, mean_gap = max(gap, abs(rated - won)), mean_gap + abs(rated - won) * (tenths == tenth).mean()
        label = f"{10 * tenth}-{10 * tenth + 10}%"
        print(f"{label:>10}{(tenths == tenth).sum():>11,}{rated:>8.1%}{won:>8.1%}")
    own, plain = (
        ((guess - results) ** 2).mean()
        for guess in (chances, fitted_on_lead_and_round(leads, rounds, results))
    )
    print(f"Largest gap: {100 * gap:.1f} points. Mean gap: {100 * mean_gap:.1f} points.")
    print(f"Brier score: {own:.4f}, against {plain:.4f} for lead and round.")
    return bool(gap <= largest_gap and own < plain)
