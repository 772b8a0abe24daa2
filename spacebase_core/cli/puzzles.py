"""`spacebase puzzles` lists the puzzles."""

import argparse
import json

from ..puzzles.collection import puzzles_of
from ..puzzles.puzzle import GRADES
from ..shelf import GAMES

HELP = "list the puzzles"
DESCRIPTION = "List the puzzles of both games. Open one in the browser with ?puzzle=ID."


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print each position and its solution as JSON")


def run(args: argparse.Namespace) -> int:
    puzzles = [puzzle for game in GAMES for puzzle in puzzles_of(game)]
    if args.json:
        print(json.dumps([puzzle._asdict() for puzzle in puzzles]))
        return 0
    for puzzle in puzzles:
        print(f"{puzzle.id:<7} {GRADES[puzzle.grade]:<7} {puzzle.task:<22} {', '.join(puzzle.themes)}")
    return 0
