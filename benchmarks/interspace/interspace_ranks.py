"""How cadet and admiral fare at InterSpace, with 95% intervals.

python -m benchmarks.interspace_ranks [--games N] [--seed S] [--only targets|others]

It exits with 1 if admiral wins under 88% of its Standard games against one captain, or under 60% of those
against three.
"""

import argparse
import gc
import sys
from statistics import mean
from time import process_time

from benchmarks.interspace.interspace_bots import TURN_LIMIT, make_bot, play, rate
from spacebase_core.cli.simulation.match import Match

# The rules and the bots, of which the first is the one measured.
TARGETS = {
    ("standard", "admiral", "captain"): 0.88,
    ("standard", "admiral", "captain", "captain", "captain"): 0.6,
}
OTHER_MATCHES = (
    ("basic", "admiral", "captain"),
    ("advanced", "admiral", "captain"),
    *((rules, "cadet", "captain") for rules in ("basic", "standard", "advanced")),
)
FEWER = 2  # each other match has this many times fewer games


def measure(seed: int, games: int, rules: str, *bots: str) -> float:
    match = Match("interspace", bots, seed, {"rules": rules, "turn_limit": TURN_LIMIT}, make_bot=make_bot)
    records = []
    for number in range(games):
        records.append(play(match, number))
        if number % 10 == 0:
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
    parser.add_argument("--games", type=int, default=400, help="for each target; the others get half")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--only", choices=("targets", "others"))
    args = parser.parse_args()
    if args.games < FEWER:
        parser.error(f"it takes at least {FEWER} games")
    # Collecting between games keeps the collector's pauses out of the times.
    gc.disable()
    targets = {} if args.only == "others" else TARGETS
    missed = [match for match, least in targets.items() if measure(args.seed, args.games, *match) < least]
    for match in () if args.only == "targets" else OTHER_MATCHES:
        measure(args.seed, args.games // FEWER, *match)
    print(f"CPU: {process_time():.0f} s")
    sys.exit(bool(missed))


if __name__ == "__main__":
    main()
