"""`spacebase replay FILE`: checks a save and prints its story."""

import argparse
import io
import sys
from pathlib import Path
from typing import Any

from spacebase_core import Game, GameError, Seating, loads
from spacebase_core.table import save_format
from spacebase_core.table.story import counted


def add_parser(subparsers: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = subparsers.add_parser("replay", help="check a saved game and print its story")
    parser.add_argument(
        "file", type=Path, metavar="FILE", help="a game exported from the page or from Python"
    )


def run(args: argparse.Namespace) -> int:
    try:
        save_format.check_size(args.file.stat().st_size)
        game = loads(args.file.read_bytes())
    except GameError as error:
        raise GameError(f"{args.file}: {error}") from None
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a name may not fit the terminal's encoding
    for line in game.story():
        print(f"\n{line.text}" if line.heading else f"  {line.text}")
    print(f"\n{_verdict(game)}")
    names = (game.seating or Seating.unnamed(game.players)).names
    for name, score in zip(names, game.scores, strict=True):
        print(f"  {name}: {score} VP")
    return 0


def _verdict(game: Game[Any]) -> str:
    progress = "The game is over" if game.over else "The game is still in progress"
    if game.earliest_move:
        return (
            f"{progress}. Its first {counted(game.earliest_move, 'choice')} no longer replay to the saved"
            " position, so it was opened from its snapshot."
        )
    return f"{progress}. Replaying its {counted(game.move_count, 'choice')} gives the saved position."
