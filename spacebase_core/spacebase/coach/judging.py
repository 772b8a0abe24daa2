"""Where the coach's chances come from."""

from collections.abc import Sequence
from types import SimpleNamespace
from typing import Protocol, cast

from ...table.coaching import Work, at_a_standstill
from ...table.game import Game
from ...table.thinking import Thought
from ..certainty.ranking import Certainties, Verdict
from ..certainty.wins import Path
from ..state import State
from ..vocabulary.options import Option

MARGIN = 0.01
"""The judge's estimates that are closer than this do not tell which option is better."""


class Judge(Protocol):
    def win_chances(self, game: Game[State]) -> list[float]:
        """By seat, adding up to 1, from public facts only."""

    def rate_in_steps(self, game: Game[State]) -> Thought[Sequence[tuple[Option, float]]]:
        """Every option, best first, with the deciding seat's chance of winning after it."""


def admirals_judge(game: Game[State]) -> Work[Judge]:
    """Imported only now. The weights are read in steps, which `win_chances` could not do."""
    from ..admiral import judge as admiral
    from ..admiral.network import shipped_network_in_steps

    # The coach corrects any judge's ratings by what is certain, so it takes these uncorrected.
    judge = SimpleNamespace(win_chances=admiral.win_chances, rate_in_steps=admiral.estimate_in_steps)
    yield 0.0
    yield from at_a_standstill(shipped_network_in_steps(), 0.0)
    judge.win_chances(game)
    yield 0.0
    return cast("Judge", judge)


def ratings(judge: Judge, game: Game[State], done: float) -> Work[Sequence[tuple[Option, float]]]:
    """The judge's ratings, as part of a larger work of which so much is done."""
    return at_a_standstill(judge.rate_in_steps(game), done)


def verdicts(judge: Judge, game: Game[State], done: float) -> Work[list[Verdict]]:
    """The judge's ratings, corrected by what is certain, best first."""
    rated = yield from ratings(judge, game, done)
    estimates: dict[Path, float] = {(option,): chance for option, chance in rated}
    return (yield from at_a_standstill(Certainties(game.state).ranked(estimates), done))
