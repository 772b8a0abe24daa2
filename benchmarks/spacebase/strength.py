"""How often each Space Base bot beats the others, with 95% intervals and the CPU time it takes.

python -m benchmarks.strength [captain] [cadet] [admiral] [admiral-4] [admiral-7] [admiral-others]
                              [--games N] [--seed S] [--jobs N]
"""

import argparse
import os
from typing import Any, NamedTuple

from benchmarks.spacebase.remix import remixed_cards
from benchmarks.spacebase.rivals import BigSpender, VpChaser
from spacebase_core import Bot, bot
from spacebase_core.cli.simulation.match import Match
from spacebase_core.cli.simulation.progress import Progress
from spacebase_core.cli.simulation.report import interval
from spacebase_core.cli.simulation.workers import play_match, usable_cores

RIVALS = {"big spender": BigSpender, "VP chaser": VpChaser}
VARIANTS: dict[str, dict[str, Any]] = {
    "Miners": {"miners": True},
    "light-speed, 2018": {"light_speed": True, "edition": 2018},
    "remixed cards": {"cards": remixed_cards(1)},
}


class Trial(NamedTuple):
    bots: tuple[str, ...]  # the first is the one measured
    games: int
    variant: str = ""


SEED, ADMIRALS_SEED = 1, 2028
"""Admiral's is changed whenever admiral is, so that it is never judged on deals that it was tuned on."""
TRIALS = {
    "captain": [Trial(("captain", rival), 500) for rival in ("random", *RIVALS)],
    "cadet": [Trial(("captain", "cadet"), 2000), Trial(("cadet", "random"), 500)],
    "admiral": [Trial(("admiral", "captain"), 2000)],
    "admiral-4": [Trial(("admiral", "captain", "captain", "captain"), 1200)],
    "admiral-7": [Trial(("admiral", *["captain"] * 6), 700)],
    "admiral-others": [
        Trial(("admiral", "captain", "captain"), 600),
        *[
            Trial(("admiral", "captain"), 300 if variant == "Miners" else 200, variant)
            for variant in VARIANTS
        ],
    ],
}


def make_bot(name: str, seed: int) -> Bot:
    return RIVALS[name](seed) if name in RIVALS else bot(name, seed)


def measure(bots: tuple[str, ...], games: int, seed: int, jobs: int, variant: str = "") -> str:
    match = Match("spacebase", bots, seed, VARIANTS.get(variant, {}), make_bot=make_bot)
    label = f" ({variant})" if variant else ""
    before = _cpu_seconds()
    with Progress(games) as progress:
        tally = play_match(match, games, jobs, progress)
    wins = float(tally.wins[0])
    low, high = interval(wins, tally.games)
    return (
        f"{bots[0]} against {', '.join(bots[1:])}{label}: {wins / tally.games:.1%} ({low:.1%} to {high:.1%})"
        f" of {tally.games} games, {tally.unfinished} unfinished,"
        f" {(_cpu_seconds() - before) / games:.2f} s of CPU a game for all seats"
    )


def _cpu_seconds() -> float:
    times = os.times()
    return times.user + times.system + times.children_user + times.children_system


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("trials", nargs="*", help="all of them by default")
    parser.add_argument("--games", type=int, help="in each match, instead of its usual number")
    parser.add_argument("--seed", type=int, help="instead of the one that the docs were measured with")
    parser.add_argument("--jobs", type=int, default=usable_cores())
    args = parser.parse_args()
    if unknown := set(args.trials) - set(TRIALS):
        parser.error(f"there is no trial {min(unknown)!r}; choose from {', '.join(TRIALS)}")
    for name in args.trials or TRIALS:
        for trial in TRIALS[name]:
            games = args.games or trial.games
            usual = ADMIRALS_SEED if "admiral" in trial.bots else SEED
            seed = usual if args.seed is None else args.seed
            print(measure(trial.bots, games, seed, args.jobs, trial.variant), flush=True)


if __name__ == "__main__":
    main()
