"""Searches for better weights for captain by self-play (SPSA), and prints them.

Each step nudges every weight up or down at random, plays that captain against its mirror image on
one deal from both sides, and moves the weights toward the winner.
"""

import argparse
import json
import math
from pathlib import Path
from random import Random
from typing import Any

from spacebase_core import new_game
from spacebase_core.spacebase.bots.captain import Captain
from spacebase_core.spacebase.bots.weights import TUNED, Weights

FIRST_SEED = 10**9
"""Far above the seeds on which strength is measured."""
TABLES: tuple[dict[str, Any], ...] = (
    {"players": 2},
    {"players": 2, "miners": True},
    {"players": 2},
    {"players": 4},
    {"players": 2},
    {"players": 4, "miners": True},
)
NUDGE = 0.3  # in the logarithm of a weight
FINE_WEIGHTS = ("deployed", "patience", "future_market", "thrift", "later_share")
DECISIVE_LEAD = 12


def lead_of_first(first: Weights, second: Weights, table: dict[str, Any], seed: int) -> float:
    """From -1 to 1: half for winning and half for the margin, which is the less noisy."""
    lead = 0.0
    for side in (0, 1):
        game = new_game(seed=seed, turn_limit=40, **table)
        captains = [Captain(weights=weights) for weights in (first, second)]
        while decision := game.decision:
            game.apply(captains[(decision.seat + side) % 2].choose(game))
        margin = max(game.scores[side::2]) - max(game.scores[1 - side :: 2])
        lead += (margin > 0) - (margin < 0) + max(-1, min(1, margin / DECISIVE_LEAD))
    return lead / 4


def nudged(weights: Weights, signs: list[int], size: float) -> Weights:
    return Weights(
        *(
            weight * math.exp(sign * size * (0.4 if name in FINE_WEIGHTS else 1))
            for name, weight, sign in zip(Weights._fields, weights, signs, strict=True)
        )
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=1000, help="two games each")
    parser.add_argument("--rate", type=float, default=0.02)
    parser.add_argument("--file", type=Path, help="resume from this file, and save progress to it")
    args = parser.parse_args()
    done, weights = 0, TUNED
    if args.file and args.file.exists():
        saved = json.loads(args.file.read_text())
        done, weights = saved["steps"], TUNED._replace(**saved["weights"])
    for step in range(done, done + args.steps):
        chance = Random(step)
        signs = [chance.choice((-1, 1)) for _ in weights]
        up, down = nudged(weights, signs, NUDGE), nudged(weights, signs, -NUDGE)
        lead = lead_of_first(up, down, TABLES[step % len(TABLES)], FIRST_SEED + step)
        weights = nudged(weights, signs, args.rate * lead)
        if args.file:
            args.file.write_text(json.dumps({"steps": step + 1, "weights": weights._asdict()}))
    for name, weight in weights._asdict().items():
        print(f"{name} = {weight:.3g}")


if __name__ == "__main__":
    main()
