"""Admiral against the admiral of another commit: who wins, and how long each thinks.

python -m benchmarks.admirals COMMIT [--players N] [--miners] [--games N] [--seed S]

Today's admiral has one seat and the other commit's has the rest. Each plays on its own commit's engine, in
one process and on one core, and the two copies of the game are given the same moves. A game that meets a
rule which has been corrected since is replaced by another.
"""

import argparse
import sys
from collections import defaultdict
from dataclasses import dataclass, field
from importlib.util import module_from_spec, spec_from_file_location
from itertools import count
from pathlib import Path
from statistics import fmean, quantiles
from time import process_time
from types import ModuleType
from typing import Any

import spacebase_core
from benchmarks.other_commit import checked_out
from benchmarks.spacebase.strength import ADMIRALS_SEED
from spacebase_core import Game
from spacebase_core.cli.simulation.progress import Progress
from spacebase_core.cli.simulation.report import interval
from spacebase_core.table.chance import draw


@dataclass
class Side:
    """The times are seconds of CPU, each of one seat."""

    core: ModuleType
    games: list[float] = field(default_factory=list)
    turns: list[float] = field(default_factory=list)  # its own


def core_in(tree: Path) -> ModuleType:
    """Under another name. Its rules and bots import one another by relative paths, so they stay apart."""
    spec = spec_from_file_location("other_core", tree / "spacebase_core" / "__init__.py")
    assert spec
    assert spec.loader
    core = sys.modules[spec.name] = module_from_spec(spec)
    spec.loader.exec_module(core)
    return core


def outline(game: Game[Any]) -> object:
    decision = game.decision and (game.decision.seat, set(game.decision.options))
    return decision, [(console.credits, console.income, console.vp) for console in game.state.consoles]


def play(sides: list[Side], seed: int, *, miners: bool) -> list[int]:
    """The sides are by seat. Returns the winners, or none if the engines disagree."""
    games = {side.core: side.core.new_game("spacebase", len(sides), seed, miners=miners) for side in sides}
    bots, game = [side.core.bot("admiral") for side in sides], games[spacebase_core]
    in_all, by_turn = [0.0] * len(sides), defaultdict[tuple[int, int], float](float)
    while game.decision:
        seat, started = game.decision.seat, process_time()
        option = bots[seat].choose(games[sides[seat].core])
        spent = process_time() - started
        in_all[seat] += spent
        if seat == game.state.active:
            by_turn[seat, game.turn] += spent
        for copy in games.values():
            copy.apply(option)
        if any(outline(copy) != outline(game) for copy in games.values()):
            return []
    for side, spent in zip(sides, in_all, strict=True):
        side.games.append(spent)
    for (seat, _), spent in by_turn.items():
        sides[seat].turns.append(spent)
    return list(game.winners)


def milliseconds(side: Side) -> dict[str, float]:
    percentiles = quantiles(side.turns, n=100)
    times = {"A game": fmean(side.games), "A turn": fmean(side.turns)}
    times |= {f"A turn, {rank}th percentile": percentiles[rank - 1] for rank in (50, 95, 99)}
    return {label: 1000 * seconds for label, seconds in times.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("commit")
    parser.add_argument("--players", type=int, default=2, choices=range(2, 8))
    parser.add_argument("--miners", action="store_true")
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=ADMIRALS_SEED)
    args = parser.parse_args()
    wins, deals = 0.0, count()
    with checked_out(args.commit) as tree, Progress(args.games) as progress:
        now, then = Side(spacebase_core), Side(core_in(tree))
        for number in range(args.games):
            seat = number % args.players
            sides = [now if place == seat else then for place in range(args.players)]
            tries = (play(sides, draw(args.seed, f"game/{deal}"), miners=args.miners) for deal in deals)
            winners = next(filter(None, tries))
            wins += (seat in winners) / len(winners)
            progress(number + 1)
    low, high = interval(wins, args.games)
    print(f"Today's admiral wins {wins / args.games:.1%} ({low:.1%} to {high:.1%}) of {args.games} games.")
    print(f"{next(deals) - args.games} more were given up, because the engines disagreed.")
    print(f"{'CPU time of one seat, ms':30}{args.commit:>10}{'now':>10}{'Ratio':>8}")
    for (label, before), after in zip(milliseconds(then).items(), milliseconds(now).values(), strict=True):
        print(f"{label:30}{before:10.1f}{after:10.1f}{after / before:8.2f}")


if __name__ == "__main__":
    main()
