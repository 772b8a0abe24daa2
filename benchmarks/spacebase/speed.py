"""The engine's speed: on two cores, beside Catanatron 3.2.1 if it is installed, and as a game grows long.

python -m benchmarks.speed [--seconds N] [--games N]
"""

import argparse
import os
import platform
import random
import timeit
from collections.abc import Callable
from importlib import import_module, metadata
from statistics import median
from time import process_time
from typing import Any, NamedTuple

from benchmarks.spacebase.cores import report_cores
from spacebase_core import Game, bot, new_game
from spacebase_core.table.game import open_decision

PLAYERS = 4
COPIED_GAMES = 9
COPIES = 200
LENGTHS = (100, 50_000)
TIMED_MOVES = 1_000


class Played(NamedTuple):
    game: Any
    decisions: int
    turns: int


class Speed(NamedTuple):
    decisions: float  # a second
    turns: float
    copy_microseconds: float


Play = Callable[[int, int | None], Played]
"""Plays the game of a seed to its end, or to a turn."""


def play_spacebase(seed: int, last_turn: int | None) -> Played:
    game, player = new_game("spacebase", players=PLAYERS, seed=seed), bot("random", seed)
    decisions = 0
    while (decision := game.decision) and (last_turn is None or game.turn < last_turn):
        decisions += len(decision.options) > 1
        game.apply(player.choose(game))
    return Played(game, decisions, game.turn)


def play_catanatron(seed: int, last_turn: int | None) -> Played:
    """Every action counts here, forced ones too."""
    catanatron = import_module("catanatron")
    random.seed(seed)
    game = catanatron.Game([catanatron.RandomPlayer(colour) for colour in catanatron.Color], seed=seed)
    if last_turn is None:
        game.play()
    else:
        while game.state.num_turns < last_turn and game.winning_color() is None:
            game.play_tick()
    return Played(game, len(game.state.actions), game.state.num_turns)


def copy_microseconds(game: Any) -> float:
    return min(timeit.repeat(game.copy, timer=process_time, number=COPIES, repeat=3)) / COPIES * 1e6


def measure(engines: list[Play], seconds: float) -> list[Speed]:
    """The engines take turns, so that a busy spell on the machine slows them alike."""
    copy_times = [  # this also warms up the imports
        [copy_microseconds(play(seed, play(seed, None).turns // 2).game) for play in engines]
        for seed in range(1, COPIED_GAMES + 1)
    ]
    games, decisions, turns = ([0] * len(engines) for _ in range(3))
    spent = [0.0] * len(engines)
    while min(spent) < seconds:
        behind = spent.index(min(spent))
        games[behind] += 1
        started = process_time()
        played = engines[behind](games[behind], None)
        spent[behind] += process_time() - started
        decisions[behind] += played.decisions
        turns[behind] += played.turns
    return [
        Speed(decisions[engine] / spent[engine], turns[engine] / spent[engine], median(times))
        for engine, times in enumerate(zip(*copy_times, strict=True))
    ]


def report_engines(seconds: float) -> None:
    engines: dict[str, Play] = {"Space Base": play_spacebase}
    try:
        engines[f"Catanatron {metadata.version('catanatron')}"] = play_catanatron
    except metadata.PackageNotFoundError:
        print("Catanatron is not installed, so there is no comparison: see docs/speed.md.")
    print(f"{'Random four-player games':26}{'decisions/s':>14}{'turns/s':>10}{'copy() in µs':>14}")
    speeds = measure(list(engines.values()), seconds)
    for name, speed in zip(engines, speeds, strict=True):
        print(f"{name:26}{speed.decisions:14,.0f}{speed.turns:10,.0f}{speed.copy_microseconds:14.1f}")
    if len(speeds) == 2:
        decisions, turns, copy = (ours / theirs for ours, theirs in zip(*speeds, strict=True))
        print(f"{'Ratio':26}{decisions:14.2f}{turns:10.2f}{copy:14.2f}")
        print("Space Base counts only decisions with two or more options; Catanatron counts every action.")


def idle(game: Game[Any], moves: int) -> float:
    """Rolls and never buys, so that only the game's length changes. Returns the microseconds a move."""
    started = process_time()
    for _ in range(moves):
        game.apply(open_decision(game).options[0])
    return (process_time() - started) / moves * 1e6


def report_growth() -> None:
    games = [new_game("spacebase", players=PLAYERS, seed=1, position={}) for _ in LENGTHS]
    for game, length in zip(games, LENGTHS, strict=True):
        idle(game, length)
    rounds = [
        [(idle(game.copy(), TIMED_MOVES), copy_microseconds(game)) for game in games] for _ in range(15)
    ]
    print(f"{'A game where nobody buys':26}{'µs a decision':>14}{'copy() in µs':>14}")
    costs = [[median(times) for times in zip(*timings, strict=True)] for timings in zip(*rounds, strict=True)]
    for length, (decision, copy) in zip(LENGTHS, costs, strict=True):
        print(f"{f'After {length:,} moves':26}{decision:14.1f}{copy:14.1f}")
    print(f"{'Ratio':26}" + "".join(f"{late / early:14.2f}" for early, late in zip(*costs, strict=True)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--seconds", type=float, default=5, help="of CPU time for each engine")
    parser.add_argument("--games", type=int, default=2000, help="for simulate")
    args = parser.parse_args()
    print(f"{platform.python_implementation()} {platform.python_version()}, {os.cpu_count()} cores\n")
    report_cores(args.games)  # first, because a child's peak memory starts from its parent's
    print("\nThe rest is CPU time on one core.\n")
    report_engines(args.seconds)
    print()
    report_growth()


if __name__ == "__main__":
    main()
