"""Whether the coach ranks a beaten option too high, misses a certain win or says what is untrue.

python -m tests.spacebase.coach [--games N] [--turns N] [--first N] [--erratic] [--saves FOLDER]
"""

import argparse
import sys
from collections import Counter
from pathlib import Path

from tests.spacebase.coach.positions import in_a_game, in_a_last_turn
from tests.spacebase.coach.sweep import ErraticJudge, Sweep


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--games", type=int, default=48, help="whole games of captains")
    parser.add_argument("--turns", type=int, default=480, help="last turns, crowded with abilities")
    parser.add_argument("--first", type=int, default=1_000, help="the first seed")
    parser.add_argument("--erratic", action="store_true", help="use a judge that rates at random")
    parser.add_argument("--saves", type=Path, help="write the position of each fault here")
    args = parser.parse_args()
    found = 0
    for positions, count, label in (
        (in_a_game, args.games, "games"),
        (in_a_last_turn, args.turns, "last turns"),
    ):
        sweep = Sweep(ErraticJudge() if args.erratic else None, lines_a_hint=1)
        for number in range(args.first, args.first + count):
            for game in positions(number):
                sweep.check(game)
        print(f"{count} {label}: " + ", ".join(f"{total:,} {what}" for what, total in sweep.seen.items()))
        for kind, total in Counter(fault.partition(":")[0] for fault, _ in sweep.faults).items():
            print(f"{total:8,} times {kind}", flush=True)
        for fault, save in sweep.faults:
            found += 1
            if args.saves:
                (args.saves / f"{found}.json").write_text(save)
                print(f"{found}.json: {fault}")
    return int(found > 0)


if __name__ == "__main__":
    sys.exit(main())
