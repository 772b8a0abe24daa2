"""How an empire grows when it is left to governors and standing orders, beside captain's on the same deals.

python -m benchmarks.interspace.governors [--games N] [--first-seed N]

The rival only ever gives its first option and captain buys no warship, so nothing but growth is measured.
"""

import argparse
from statistics import mean

from harness.interspace_orders import TURNS, industry


def main() -> None:
    parser = argparse.ArgumentParser(description="Compare a governed empire's growth with captain's.")
    parser.add_argument("--games", type=int, default=200, choices=range(1, 10_001), metavar="N")
    parser.add_argument("--first-seed", type=int, default=1_000)
    arguments = parser.parse_args()
    seeds = range(arguments.first_seed, arguments.first_seed + arguments.games)
    print(f"{f'Industry after turn {TURNS}':26}{'Governed':>10}{'Captain':>10}")
    for rules in ("basic", "standard", "advanced"):
        means = [mean(industry(rules, seed, governed=way) for seed in seeds) for way in (True, False)]
        print(f"{rules.title():26}{means[0]:10.1f}{means[1]:10.1f}{means[0] / means[1]:8.0%}")


if __name__ == "__main__":
    main()
