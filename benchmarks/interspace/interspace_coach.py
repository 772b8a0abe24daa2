"""Whether the InterSpace coach is right: its hints, its warnings, its chances and the mistakes that it names.

python -m benchmarks.interspace_coach {hints,warnings,chances,mistakes} [--scenario S] [--bot B] [--games N]

The games are of 2 to 8 seats under all three sets of rules. The chances were not fitted on any of them.
"""

import argparse
import sys
from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path
from statistics import mean, stdev
from time import process_time

import numpy as np

from benchmarks.calibration import report
from harness.interspace_raids import falls, warnings_in
from harness.interspace_tables import milestones, played
from spacebase_core import Game, Option, bot
from spacebase_core.interspace import coach
from spacebase_core.interspace.model.state import State
from spacebase_core.interspace.scenarios.goals import SCENARIOS
from spacebase_core.table.game import open_decision

FIRST_SEED = 100_000
LARGEST_GAP = 0.1  # with a few hundred games, chance alone makes gaps of half this
RAIDS = 6  # for each warning
PLAYOUTS = 4  # for each side of a mistake


def hints(games: Iterable[Game[State]]) -> bool:
    """Each deal is played afresh by accepting every hint. An option that is not legal raises an error."""
    presses: Counter[str] = Counter()
    slices = [0.0]
    for finished in games:
        game = finished.at(0)
        while (decision := game.decision) and game.turn <= finished.turn:
            work = coach.plan_in_steps(game)
            while True:
                started = process_time()
                try:
                    next(work)
                except StopIteration as end:
                    plan = end.value
                    break
                slices.append(process_time() - started)
            presses.update(all=1, stopped=not plan.is_whole, empty=not plan.path)
            for option in plan.path or decision.options[:1]:
                presses["misplaced"] += open_decision(game).seat != decision.seat
                game.apply(option)
    print(f"{presses['all']:,} presses were legal, and {presses['stopped']:,} stopped at something new.")
    print(f"The longest slice of work took {1000 * max(slices):.0f} ms of CPU time.")
    return not (presses["empty"] or presses["misplaced"])


def chances(games: Iterable[Game[State]]) -> bool:
    rows = []
    for game in games:
        for position in milestones(game):
            scores = position.scores
            for seat, chance in enumerate(coach.win_chances(position)):
                lead = scores[seat] - max(scores[:seat] + scores[seat + 1 :])
                rows.append((chance, lead, position.turn, (seat in game.winners) / len(game.winners)))
    estimates, leads, turns, results = np.array(rows).T
    return report(estimates, leads, turns, results, largest_gap=LARGEST_GAP)


def warnings(games: Iterable[Game[State]]) -> bool:
    rows: dict[str, list[tuple[float, ...]]] = {}
    steps: Counter[str] = Counter()
    for game in games:
        losses, turn, warned = [], 0, set()
        for event in game.events:
            turn = event[2] if event[0] == "turn" else turn
            losses += [(event[2], turn)] if event[0] == "conquered" and event[3] < game.players else []
        for position, dangers in warnings_in(game):
            steps[position.state.phase] += 1
            for danger in dangers[:1]:
                left, guarded = (
                    mean(falls(position, danger, seed, guarded=guards) for seed in range(RAIDS))
                    for guards in (False, True)
                )
                due = range(position.turn, position.turn + 1 + (not danger.is_this_turn))
                came = mean(falls(position, danger, seed, raider=bot("admiral")) for seed in range(2))
                was_lost = any((danger.planet, turn) in losses for turn in due)
                rows.setdefault(position.state.phase, []).append(
                    (danger.chance, left, left >= 0.5, guarded, came, was_lost)
                )
            warned |= {(danger.planet, position.turn + later) for danger in dangers for later in (0, 1)}
        steps.update(conquests=len(losses), foreseen=sum(loss in warned for loss in losses))
    for step, found in rows.items():
        said, fell, right, guarded, came, lost = map(mean, zip(*found, strict=True))
        print(f"{step}: {len(found)} warnings in {steps[step]:,} steps, with a mean chance of {said:.0%}.")
        print(f"  Attacked as warned, it fell in {fell:.0%} of raids; {right:.0%} fell in half or more.")
        print(f"  Left to admiral, which may prefer another target, it fell in {came:.0%}.")
        print(f"  Guarded as advised, it fell in {guarded:.0%}. In the game itself, {lost:.0%} were lost.")
    print(f"Of {steps['conquests']} conquests, {steps['foreseen']} came after a warning.")
    return all(mean(row[2] for row in found) >= 0.8 for found in rows.values())


def mistakes(games: Iterable[Game[State]]) -> bool:
    """Each seat's costliest choice, and the coach's plan in its place, played out with fresh dice."""
    said, gained = [], []
    for game in games:
        for seat, found in enumerate(coach.review(game).mistakes):
            for mistake in found[:1]:
                start = game.at(mistake.moment.move)
                said.append(mistake.cost)
                better, chosen = (
                    mean(_share(start, seat, path, seed) for seed in range(PLAYOUTS))
                    for path in (None, mistake.played.path)
                )
                gained.append(better - chosen)
    if len(said) < 2:
        print("These games hold too few mistakes. Ask for more games.")
        return False
    print(f"{len(said)} mistakes, said to cost {100 * mean(said):.1f} points on average.")
    print(f"Played out, they cost {100 * mean(gained):.1f} ± {100 * stdev(gained) / len(gained) ** 0.5:.1f}.")
    return mean(gained) > 0


def _share(start: Game[State], seat: int, path: Sequence[Option] | None, seed: int) -> float:
    """Captains play on after the step. Without a path, the step follows the hints."""
    game, captain = start.copy(), bot("captain")
    game.state.seed, waiting = seed, list(path or ())
    while decision := game.decision:
        is_the_step = decision.seat == seat and (game.turn, game.state.phase) == (
            start.turn,
            start.state.phase,
        )
        if is_the_step and path is None and not waiting:
            waiting = list(coach.plan(game).path)
        if is_the_step and waiting and decision.allows(option := waiting.pop(0)):
            game.apply(option)
        else:
            game.apply(captain.choose(game))
    return (seat in game.winners) / len(game.winners)


def main() -> None:
    checks = {check.__name__: check for check in (hints, warnings, chances, mistakes)}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("check", choices=checks)
    parser.add_argument("--scenario", choices=SCENARIOS, action="append", help="default: each of them")
    parser.add_argument("--bot", default="admiral", help="in every seat")
    parser.add_argument("--games", type=int, default=100, help="of each scenario")
    parser.add_argument("--keep", type=Path, help="a folder in which played games are kept for the next run")
    args = parser.parse_args()
    seeds = range(FIRST_SEED, FIRST_SEED + args.games)
    scenarios = args.scenario or SCENARIOS
    games = (played(scenario, args.bot, seed, args.keep) for scenario in scenarios for seed in seeds)
    sys.exit(int(not checks[args.check](games)))


if __name__ == "__main__":
    main()
