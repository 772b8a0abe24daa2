"""How often captain beats random play and the two fixed rivals, with 95% intervals.

python -m benchmarks.strength [--games N] [--seed S] [--players N] [--jobs N]
"""

import argparse

from benchmarks.rivals import BigSpender, VpChaser
from spacebase_core import Bot, bot
from spacebase_core.cli.simulation.match import Match
from spacebase_core.cli.simulation.progress import Progress
from spacebase_core.cli.simulation.report import interval
from spacebase_core.cli.simulation.workers import play_match, usable_cores

RIVALS = {"big spender": BigSpender, "VP chaser": VpChaser}


def make_bot(name: str, seed: int) -> Bot:
    return RIVALS[name](seed) if name in RIVALS else bot(name, seed)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--games", type=int, default=500, help="against each opponent")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument(
        "--players", type=int, default=2, help="one captain, and the opponent in every other seat"
    )
    parser.add_argument("--jobs", type=int, default=usable_cores())
    args = parser.parse_args()
    for opponent in ("random", *RIVALS):
        match = Match(
            "spacebase", ["captain", *[opponent] * (args.players - 1)], args.seed, make_bot=make_bot
        )
        with Progress(args.games) as progress:
            tally = play_match(match, args.games, args.jobs, progress)
        wins = float(tally.wins[0])
        low, high = interval(wins, tally.games)
        print(
            f"captain against {opponent}: {wins / tally.games:.1%} ({low:.1%} to {high:.1%})"
            f" of {tally.games} games, {tally.unfinished} unfinished",
            flush=True,
        )


if __name__ == "__main__":
    main()
