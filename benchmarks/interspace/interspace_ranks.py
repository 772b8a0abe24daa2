"""How cadet and admiral fare at InterSpace, with 95% intervals.

python -m benchmarks.interspace_ranks [--games N] [--seed S]

It exits with 1 if admiral wins under 60% of its two-player Standard games against captain.
"""

import argparse
import gc
import sys
from statistics import mean
from time import process_time

from benchmarks.interspace.interspace_bots import TURN_LIMIT, make_bot, play, rate
from spacebase_core.cli.simulation.match import Match

TARGET = 0.6
MAIN_MATCH = ("standard", "admiral", "captain")
# The rules and the bots, of which the first is the one measured.
OTHER_MATCHES = (
    ("basic", "admiral", "captain"),
    ("advanced", "admiral", "captain"),
    ("standard", "admiral", "captain", "captain", "captain"),
    ("standard", "admiral", "grower"),
    *(
        (rules, "cadet", rival)
        for rival in ("captain", "random")
        for rules in ("basic", "standard", "advanced")
    ),
)
FEWER = 5  # each other match has this many times fewer games


def measure(seed: int, games: int, rules: str, *bots: str) -> float:
    match = Match("interspace", bots, seed, {"rules": rules, "turn_limit": TURN_LIMIT}, make_bot=make_bot)
    records = []
    for number in range(games):
        records.append(play(match, number))
        gc.collect()
    shares = [record.share for record in records]
    print(
        f"{rules}, {bots[0]} against {', '.join(bots[1:])}, {games} games: {rate(shares)};"
        f" slowest decision {max(record.slowest_decision for record in records) * 1000:.0f} ms,"
        f" slowest turn {max(record.slowest_turn for record in records) * 1000:.0f} ms",
        flush=True,
    )
    return mean(shares)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--games", type=int, default=300, help="for the target; the others get a fifth")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    if args.games < FEWER:
        parser.error(f"it takes at least {FEWER} games")
    # Collecting between games keeps the collector's pauses out of the times.
    gc.disable()
    share = measure(args.seed, args.games, *MAIN_MATCH)
    for match in OTHER_MATCHES:
        measure(args.seed, args.games // FEWER, *match)
    print(f"CPU: {process_time():.0f} s")
    sys.exit(share < TARGET)


if __name__ == "__main__":
    main()
