"""Whether the coach's chances of winning come true, and how they compare with a fit on VP lead and round.

python -m benchmarks.chances [--bot B] [--players N] [--games N] [--seed S] [--jobs N]
"""

import argparse
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial

import numpy as np

from benchmarks.calibration import report
from spacebase_core.cli.simulation.match import Match
from spacebase_core.cli.simulation.workers import usable_cores
from spacebase_core.spacebase.admiral.judge import win_chances

LARGEST_GAP = 0.05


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
    sys.exit(int(not report(chances, leads, rounds, results, largest_gap=LARGEST_GAP)))


if __name__ == "__main__":
    main()
