"""How well and how fast captain plays InterSpace, with 95% intervals.

python -m benchmarks.interspace_bots [--games N] [--seed S] [--rules basic|standard] [--secrecy]
"""

import argparse
from collections import Counter
from math import sqrt
from statistics import mean, median, stdev
from time import process_time
from typing import NamedTuple

from benchmarks.interspace.grower import Grower
from spacebase_core import Bot, bot
from spacebase_core.cli.simulation.match import Match
from spacebase_core.cli.simulation.report import Z_95, interval
from spacebase_core.interspace.turn.scoring import VP_TO_WIN

RULES = ("basic", "standard")
TURN_LIMIT = 80


class Record(NamedTuple):
    """One game. Times are CPU seconds."""

    share: float  # of the win, for the first bot of the match
    turns: int
    reached_fifty: bool
    saw_conquest: bool
    time: float
    slowest_decision: float  # choosing only
    slowest_turn: float  # all that one seat chose in one turn, with the engine's work on it


def make_bot(name: str, seed: int) -> Bot:
    return Grower(seed) if name == "grower" else bot(name, seed)


def play(match: Match, number: int) -> Record:
    game, bots = match.deal(number)
    turn_times: Counter[tuple[int, int]] = Counter()  # in microseconds
    slowest = 0.0
    while (decision := game.decision) is not None:
        turn, started = game.turn, process_time()
        option = bots[decision.seat].choose(game)
        slowest = max(slowest, process_time() - started)
        game.apply(option)
        turn_times[turn, decision.seat] += round((process_time() - started) * 1e6)
    winners = [match.entrant(number, seat) for seat in game.winners]
    return Record(
        share=winners.count(0) / len(winners),
        turns=game.turn,
        reached_fifty=max(game.scores) >= VP_TO_WIN,
        saw_conquest=any(event[0] == "conquered" for event in game.events),
        time=turn_times.total() / 1e6,
        slowest_decision=slowest,
        slowest_turn=max(turn_times.values()) / 1e6,
    )


def rate(results: list[float]) -> str:
    low, high = interval(sum(results), len(results))
    return f"{mean(results):.1%} ({low:.1%} to {high:.1%})"


def self_play_report(records: list[Record]) -> list[str]:
    turns, times = [record.turns for record in records], [record.time for record in records]
    margin = Z_95 * stdev(times) / sqrt(len(times))
    return [
        f"end by {VP_TO_WIN} VP within {TURN_LIMIT} turns: {rate([float(r.reached_fifty) for r in records])}",
        f"see a conquest: {rate([float(record.saw_conquest) for record in records])}",
        f"turns: median {median(turns):g}, most {max(turns)}",
        f"CPU a game: {mean(times):.2f} s ± {margin:.2f}, most {max(times):.2f} s",
        f"slowest decision: {max(record.slowest_decision for record in records) * 1000:.0f} ms",
        f"slowest turn: {max(record.slowest_turn for record in records) * 1000:.0f} ms",
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument(
        "--games", type=int, default=100, help="at each table; four times as many for the grower"
    )
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rules", choices=RULES, help="both by default")
    parser.add_argument("--secrecy", action="store_true", help="the Standard rules with secrecy")
    args = parser.parse_args()
    if args.games < 2:
        parser.error("an interval needs at least 2 games")
    if args.secrecy and args.rules == "basic":
        parser.error("the Basic rules have no secrecy")
    for rules in ["standard"] if args.secrecy else [args.rules] if args.rules else RULES:
        options = {"rules": rules, "secrecy": args.secrecy, "turn_limit": TURN_LIMIT}
        # The grower is the close match, so it needs the narrower interval.
        for rival, games in (("random", args.games), ("grower", 4 * args.games)):
            match = Match("interspace", ["captain", rival], args.seed, options, make_bot=make_bot)
            shares = [play(match, number).share for number in range(games)]
            print(f"{rules}, captain against {rival}, {games} games: {rate(shares)}", flush=True)
        for players in (2, 3, 4):
            match = Match("interspace", ["captain"] * players, args.seed, options)
            lines = self_play_report([play(match, number) for number in range(args.games)])
            print(f"{rules}, {players} captains, {args.games} games", *lines, sep="\n  ", flush=True)


if __name__ == "__main__":
    main()
