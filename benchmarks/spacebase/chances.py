"""Whether the coach's chances of winning come true, and how they compare with a fit on VP lead and round.

python -m benchmarks.chances [--bot B] [--players N] [--games N] [--seed S] [--jobs N]
"""

import argparse
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial

import numpy as np
from numpy.typing import NDArray

from spacebase_core.cli.simulation.match import Match
from spacebase_core.cli.simulation.workers import usable_cores
from spacebase_core.spacebase.admiral.judge import win_chances

LARGEST_GAP = 0.05
Floats = NDArray[np.float64]


def positions(match: Match, number: int) -> list[tuple[float, int, int, float]]:
    """For each seat at each turn's start: its chance, its VP lead, the round, and its share of the win."""
    game, bots = match.deal(number)
    seen, turn = [], 0
    while game.decision:
        if game.turn > turn:
            turn, scores = game.turn, game.scores
            for seat, chance in enumerate(win_chances(game)):
                lead = scores[seat] - max(scores[:seat] + scores[seat + 1 :])
                seen.append((seat, chance, lead, game.state.round))
        game.apply(bots[game.decision.seat].choose(game))
    return [(chance, lead, at, (seat in game.winners) / len(game.winners)) for seat, chance, lead, at in seen]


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


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--bot", default="captain", help="in every seat")
    parser.add_argument("--players", type=int, default=2)
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=2)
    parser.add_argument("--jobs", type=int, default=usable_cores())
    args = parser.parse_args()
    match = Match("spacebase", [args.bot] * args.players, args.seed)
    with ProcessPoolExecutor(args.jobs) as pool:
        games = pool.map(partial(positions, match), range(args.games), chunksize=10)
        chances, leads, rounds, results = np.array([row for game in games for row in game]).T

    print(f"{len(chances):,} positions from {args.games:,} games of {args.players} {args.bot}s")
    print(f"{'tenth':>10}{'positions':>11}{'rated':>8}{'won':>8}")
    tenths, gap = np.minimum(chances * 10, 9).astype(int), 0.0
    for tenth in np.unique(tenths):
        rated, won = chances[tenths == tenth].mean(), results[tenths == tenth].mean()
        gap = max(gap, abs(rated - won))
        label = f"{10 * tenth}-{10 * tenth + 10}%"
        print(f"{label:>10}{(tenths == tenth).sum():>11,}{rated:>8.1%}{won:>8.1%}")
    own, plain = (
        ((guess - results) ** 2).mean()
        for guess in (chances, fitted_on_lead_and_round(leads, rounds, results))
    )
    print(f"Largest gap: {100 * gap:.1f} points.")
    print(f"Brier score: {own:.4f}, against {plain:.4f} for lead and round.")
    sys.exit(int(gap > LARGEST_GAP or own >= plain))


if __name__ == "__main__":
    main()
