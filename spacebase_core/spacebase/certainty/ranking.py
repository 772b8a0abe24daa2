"""Estimated chances of winning, corrected and put in order by what is certain."""

from collections.abc import Mapping
from typing import NamedTuple

from ...table.thinking import Thought
from ..state import State
from ..vocabulary.options import PASS
from .comparison import Comparison, Covered
from .wins import MOST_POSITIONS, Path, WinSearch

BEST_UNCERTAIN_CHANCE = 0.999
"""The most that an option is given beside one that is sure to win."""


class Verdict(NamedTuple):
    path: Path
    chance: float
    wins: bool  # this turn, for certain
    ends_the_game: bool  # in that win, with no further question
    is_beaten: bool  # by another option, in every respect


class Certainties:
    """About the open decision."""

    def __init__(self, state: State, most_positions: int = MOST_POSITIONS) -> None:
        self.wins = WinSearch(state, most_positions)
        self.comparison = Comparison(state)

    def ranked(self, estimates: Mapping[Path, float]) -> Thought[list[Verdict]]:
        """Best first: no chance rises down the list, and no path comes before one that beats it."""
        paths = sorted(estimates, key=lambda path: -estimates[path])
        winning = yield from self.wins.winning(paths)
        covered = yield from self.comparison.covered(paths)
        if overlooked := [path for path in paths if path not in winning and covered[path] & winning]:
            self.wins.positions = 0  # what is as good as a win deserves a search of its own
            winning |= yield from self.wins.winning(overlooked)
        wasteful = [path for path in paths if self.comparison.wastes_a_charge(path[0])]
        useful = [path for path in paths if path not in wasteful]
        covered[max(useful, key=lambda path: (path in winning, estimates[path]))].update(wasteful)
        for path in paths:
            covered[path] = {other for other in covered[path] if path in winning or other not in winning}
        _close(covered)

        # Of two sure wins, the one that leaves nothing more to get right comes first.
        at_once = set(filter(self.wins.is_won_by, winning))
        same_as = {path: (PASS,) if self.comparison.is_too_late(path[0]) else path for path in paths}
        worth = {path: estimates[same_as[path]] + (path in at_once) for path in paths}
        verdicts = {}
        for path in paths:
            peers = [other for other in paths if (other in winning) == (path in winning)]
            above = [other for other in peers if path in covered[other]]
            below = [other for other in peers if other in covered[path]]
            # Where estimates contradict what is certain, either may be wrong, so they meet half way.
            agreed = (max([worth[other] for other in below]) + min([worth[other] for other in above])) / 2
            chance = 1.0 if path in winning else min(agreed, BEST_UNCERTAIN_CHANCE) if winning else agreed
            is_beaten = any(path in covered[other] and other not in covered[path] for other in paths)
            order = path not in winning, -agreed, -len(covered[path])
            verdicts[Verdict(path, chance, path in winning, path in at_once, is_beaten)] = order
        return sorted(verdicts, key=verdicts.__getitem__)


def _close(covered: Covered) -> None:
    """Each path covers itself, and whatever is covered by one that it covers."""
    for middle, its_own in covered.items():
        its_own.add(middle)
        for others in covered.values():
            if middle in others:
                others.update(its_own)
