"""Random four-player games through the public API, beside Catanatron 3.2.1 if it is installed.

python -m benchmarks.speed [--seconds N]
"""

import argparse
import platform
import random
import timeit
from collections.abc import Callable
from importlib import import_module, metadata
from statistics import median
from time import process_time
from typing import Any, NamedTuple

from spacebase_core import bot, new_game

PLAYERS = 4
COPIED_GAMES = 9
COPIES = 200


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


def measure(play: Play, seconds: float) -> Speed:
    copy_times = []
    for seed in range(1, COPIED_GAMES + 1):  # this also warms up the imports
        halfway = play(seed, play(seed, None).turns // 2).game
        copy_times.append(
            min(timeit.repeat(halfway.copy, timer=process_time, number=COPIES, repeat=3)) / COPIES
        )
    decisions = turns = games = 0
    started = process_time()
    while (elapsed := process_time() - started) < seconds:
        games += 1
        played = play(games, None)
        decisions += played.decisions
        turns += played.turns
    return Speed(decisions / elapsed, turns / elapsed, median(copy_times) * 1e6)


def row(name: str, speed: Speed) -> str:
    return f"{name:18}{speed.decisions:>14,.0f}{speed.turns:>10,.0f}{speed.copy_microseconds:>13.1f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--seconds", type=float, default=10, help="of CPU time for each game")
    seconds = parser.parse_args().seconds
    print(f"{platform.python_implementation()} {platform.python_version()}, one core, CPU time")
    print(f"{'':18}{'decisions/s':>14}{'turns/s':>10}{'copy() in µs':>13}")
    ours = measure(play_spacebase, seconds)
    print(row("Space Base", ours), flush=True)
    try:
        version = metadata.version("catanatron")
    except metadata.PackageNotFoundError:
        print("Catanatron is not installed, so there is no comparison: pip install catanatron==3.2.1")
        return
    theirs = measure(play_catanatron, seconds)
    print(row(f"Catanatron {version}", theirs))
    decisions, turns, copy = (mine / other for mine, other in zip(ours, theirs, strict=True))
    print(f"{'Ratio':18}{decisions:>14.2f}{turns:>10.2f}{copy:>13.2f}")
    print("Space Base counts only decisions with two or more options; Catanatron counts every action.")


if __name__ == "__main__":
    main()
