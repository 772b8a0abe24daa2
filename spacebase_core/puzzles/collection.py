"""The puzzles that come with the project, and which to try next."""

import json
from collections.abc import Mapping, Sequence
from functools import cache
from importlib.resources import files

from ..table.checks import shown
from ..table.errors import GameError
from .ledgers import Met
from .puzzle import Puzzle

PREFIXES = {"spacebase": "sb", "interspace": "is"}
"""Of each game's ids. A number follows."""


@cache
def puzzles_of(game: str) -> Sequence[Puzzle]:
    lines = files(f"{__package__}.sets").joinpath(f"{game}.jsonl").read_text("utf-8").splitlines()
    return [Puzzle.read(json.loads(line)) for line in lines]


def find(puzzle_id: str) -> Puzzle:
    games = [game for game, prefix in PREFIXES.items() if puzzle_id.startswith(prefix)]
    for puzzle in (puzzle for game in games for puzzle in puzzles_of(game)):
        if puzzle.id == puzzle_id:
            return puzzle
    known = [f"{puzzles_of(game)[0].id} to {puzzles_of(game)[-1].id}" for game in PREFIXES]
    raise GameError(f"There is no puzzle called {shown(puzzle_id)}. They go from {' and from '.join(known)}.")


def with_theme(game: str, theme: str) -> list[Puzzle]:
    """Without a theme, all of the game's."""
    return [puzzle for puzzle in puzzles_of(game) if not theme or theme in puzzle.themes]


def is_solved(puzzle: Puzzle, met: Mapping[str, Met]) -> bool:
    return puzzle.id in met and not met[puzzle.id].is_unsolved


def next_of(puzzles: Sequence[Puzzle], met: Mapping[str, Met], after: str = "") -> Puzzle | None:
    """The first new one after that one, or after the one last met. Then those whose answer was looked at."""
    ids = [puzzle.id for puzzle in puzzles]
    last = after or max(met.keys() & ids, key=lambda puzzle_id: (met[puzzle_id].at, puzzle_id), default="")
    start = ids.index(last) + 1 if last in ids else 0
    left = [
        each for each in (*puzzles[start:], *puzzles[:start]) if not is_solved(each, met) and each.id != after
    ]
    return min(left, key=lambda puzzle: puzzle.id in met, default=None)
