"""`spacebase replay FILE`: checks a save and prints its story, or reproduces an error report."""

import argparse
import traceback
from pathlib import Path
from typing import Any

from .. import Game, GameError, Seating
from ..reports import read_game_file, reproduce
from ..table.files.save_format import SAVE
from ..table.story import counted
from .terminal import printable

HELP = "check a saved game and print its story"
DESCRIPTION = None


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file", type=Path, metavar="FILE", help="a saved game, or an error report from the page"
    )


def run(args: argparse.Namespace) -> int:
    try:
        SAVE.check_size(args.file.stat().st_size)
        with args.file.open("rb") as file:
            game, report = read_game_file(file.read(SAVE.largest + 1))  # a pipe has no size until it is read
        error = report and reproduce(report)
    except GameError as fault:
        raise GameError(f"{args.file}: {fault}") from None
    if game:
        _print_story(game)
    if report:
        print(f"\nThe page (release {printable(report.release)}) reported:")
        _print_lines(report.error)
        if error:
            print("The same move fails here too:")
            _print_lines("".join(traceback.format_exception(error)))
        else:
            print("The rules and bots raise no error here. If it lies in the page, import this file there.")
    return 1 if error else 0


def _print_lines(text: str) -> None:
    for line in text.splitlines():
        print(printable(line))


def _print_story(game: Game[Any]) -> None:
    for line in game.story():
        print("\n" if line.heading else "  ", printable(line.text), sep="")
    print(f"\n{_verdict(game)}")
    names = (game.seating or Seating.unnamed(game.players)).names
    for name, score in zip(names, game.scores, strict=True):
        print(f"  {printable(name)}: {score} VP")


def _verdict(game: Game[Any]) -> str:
    progress = "The game is over" if game.over else "The game is still in progress"
    if game.earliest_move:
        return (
            f"{progress}. Its first {counted(game.earliest_move, 'choice')} no longer replay to the saved"
            " position, so it was opened from its snapshot."
        )
    return f"{progress}. Replaying its {counted(game.move_count, 'choice')} gives the saved position."
