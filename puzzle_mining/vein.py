"""Filling a quota of puzzles from one seeded stream of positions."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterator
from itertools import count, islice
from typing import NamedTuple

from spacebase_core.puzzles.puzzle import Puzzle

from .proving import method_of, own_moves, proved

DRAFTS_A_SEED, PUZZLES_A_SEED = 8, 3
ALIKE_AT_MOST = 0.25
"""Of a quota."""
EASY_KEPT = 8
"""From one vein. Easy puzzles are the commonest by far."""


class Vein(NamedTuple):
    theme: str  # which each of its puzzles needs
    wins: bool  # its goals are wins; otherwise they may be of either kind
    quota: int
    first_seed: int
    least_grade: int = 1


def dig(vein: Vein, drafts: Callable[[Vein, int], Iterator[Puzzle]]) -> Iterator[Puzzle]:
    """Puzzles from one seed are never alike."""
    kinds, of_this_seed = Counter[Hashable](), set[Hashable]()

    easy = 0

    def is_wanted(puzzle: Puzzle) -> bool:
        kind = _kind(puzzle)
        is_stale = kinds[kind] >= max(2, ALIKE_AT_MOST * vein.quota) or kind in of_this_seed
        return vein.theme in puzzle.themes and puzzle.grade >= vein.least_grade and not is_stale

    for seed in count(vein.first_seed):
        of_this_seed.clear()
        tried = (proved(draft, is_wanted) for draft in islice(drafts(vein, seed), DRAFTS_A_SEED))
        for puzzle in islice(filter(None, tried), PUZZLES_A_SEED):
            kinds[_kind(puzzle)] += 1
            of_this_seed.add(_kind(puzzle))
            easy += puzzle.grade == 1
            if (puzzle.grade > 1 or easy <= EASY_KEPT) and not ends_in_defeat(puzzle):
                yield puzzle
            if kinds.total() == vein.quota:
                return


def ends_in_defeat(puzzle: Puzzle) -> bool:
    """Whoever solved such a puzzle would be told that they had lost the game."""
    *_, (_, _, end) = own_moves(puzzle)
    return bool(end.winners) and puzzle.seat not in end.winners


def _kind(puzzle: Puzzle) -> Hashable:
    return method_of(puzzle.game).kind_of(puzzle)
