"""Whether it pays to climb tech: an admiral that does so first, against one that stops at assault boats.

python -m benchmarks.interspace_tech [--games N] [--seed S] [--scenario NAME] [--levels 5 7]

The games have two seats and the Standard rules. The climber still settles planets and guards them, but its
home world builds no ship for attack until it has reached its level.
"""

import argparse
from statistics import median

from benchmarks.interspace.interspace_bots import TURN_LIMIT, play, rate
from spacebase_core import Bot
from spacebase_core.cli.simulation.match import Match
from spacebase_core.interspace.bots.admiral import Admiral, Policy
from spacebase_core.interspace.model.units import UNITS
from spacebase_core.interspace.scenarios.goals import LONG, RULEBOOK

BOATS_TECH = UNITS["assault_boat"].tech


def make_bot(name: str, seed: int) -> Bot:
    """Its name is the level that it climbs to."""
    return Admiral(seed, Policy(early_tech=int(name), highest_tech=int(name)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--games", type=int, default=100, choices=range(1, 10_001), metavar="N")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--scenario", choices=(RULEBOOK, LONG), help="both by default")
    parser.add_argument("--levels", type=int, nargs="+", default=(5, 7), choices=range(BOATS_TECH + 1, 9))
    args = parser.parse_args()
    for scenario in [args.scenario] if args.scenario else (RULEBOOK, LONG):
        options = {"scenario": scenario, "turn_limit": TURN_LIMIT}
        for level in args.levels:
            match = Match("interspace", [str(level), str(BOATS_TECH)], args.seed, options, make_bot=make_bot)
            records = [play(match, number) for number in range(args.games)]
            print(
                f"{scenario}, tech {level} first against tech {BOATS_TECH}, {args.games} games:"
                f" {rate([record.share for record in records])};"
                f" median {median(record.turns for record in records):g} turns",
                flush=True,
            )


if __name__ == "__main__":
    main()
