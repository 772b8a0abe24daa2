"""python -m puzzle_mining mine GAME: dig every vein, and add what is new to the game's set.
python -m puzzle_mining prove: prove every puzzle of both sets again.
"""

import argparse
import json
import sys
from collections.abc import Iterable
from importlib import import_module
from pathlib import Path

from spacebase_core.puzzles import sets
from spacebase_core.puzzles.collection import PREFIXES, puzzles_of
from spacebase_core.puzzles.puzzle import Puzzle
from spacebase_core.table import chance

from .proving import faults, method_of
from .vein import dig


def mine(game: str) -> int:
    prospecting = import_module(f"{__package__}.{game}.prospecting")
    found: list[Puzzle] = []
    for vein in prospecting.VEINS:
        print(vein, file=sys.stderr)
        found += dig(vein, prospecting.drafts)
    print(f"{add(game, found)} of {len(found)} puzzles are new.")
    return 0


def add(game: str, found: Iterable[Puzzle]) -> int:
    """Links and players' progress name a puzzle by its id, so those in the set keep their lines."""
    old = puzzles_of(game)
    new = [puzzle for puzzle in found if all(puzzle.options != known.options for known in old)]
    new = sorted((puzzle._replace(themes=method_of(game).labels(puzzle)) for puzzle in new), key=_place)
    with (Path(sets.__file__).parent / f"{game}.jsonl").open("a", encoding="utf-8", newline="\n") as file:
        for number, puzzle in enumerate(new, len(old) + 1):
            numbered = puzzle._replace(id=f"{PREFIXES[game]}-{number}")
            print(json.dumps(numbered._asdict(), separators=(",", ":")), file=file)
    return len(new)


def _place(puzzle: Puzzle) -> tuple[int, ...]:
    """By grade, and within it those with a single idea first."""
    return puzzle.grade, len(puzzle.themes) > 1, chance.draw(0, json.dumps(puzzle.options))


def prove() -> int:
    puzzles = [puzzle for game in PREFIXES for puzzle in puzzles_of(game)]
    failed = [f"{puzzle.id}: {fault}" for puzzle in puzzles for fault in faults(puzzle)]
    print("\n".join(failed) or f"All {len(puzzles)} puzzles are proved.")
    return int(bool(failed))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    commands = parser.add_subparsers(dest="command", required=True)
    commands.add_parser("mine").add_argument("game", choices=PREFIXES)
    commands.add_parser("prove")
    args = parser.parse_args()
    sys.exit(mine(args.game) if args.command == "mine" else prove())
