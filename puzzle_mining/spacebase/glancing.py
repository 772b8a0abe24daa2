"""A first, quick sieve: does any way to play a roll beat the greedy ways, if the rivals stand still?"""

from collections.abc import Callable, Hashable, Iterator, Sequence

from spacebase_core.puzzles.search import TooManyPositionsError
from spacebase_core.spacebase.advice.ways import ways
from spacebase_core.spacebase.cards.model import STATION
from spacebase_core.spacebase.certainty.keys import console_key, turn_key
from spacebase_core.spacebase.payout.trials import PAYING_KINDS, after
from spacebase_core.spacebase.state import STEPS, State
from spacebase_core.spacebase.turn.rolling import FACES
from spacebase_core.spacebase.vocabulary.values import Dice

from ..proving import Path
from .method import REARRANGING, likely_options, uses_one_of
from .obvious import GREEDY

TAKERS = [player for player in GREEDY if player.uses_abilities]
"""Between them they take the dice in every obvious way."""
PAYOUT_EVENTS = {"arrows": "arrow", "shifts": "shift"}
"""For a theme of the payout, its event."""
MOST_POSITIONS = 600
A_WIN = 200


class Glance:
    """At one turn, before its roll. What follows the payout is worked out once for all the rolls."""

    def __init__(self, state: State, theme: str, *, must_win: bool) -> None:
        self._state, self._seat, self._theme = state, state.active, theme
        self._least = A_WIN // 2 if must_win else -A_WIN
        self._known: dict[Hashable, int] = {}

    def finds_a_trick(self, dice: Dice) -> bool:
        if not self._may_show_the_theme(dice):
            return False
        rolled = self._rolled(self._state, dice)
        found = ways(rolled)
        obvious = {player.pick(found).path for player in TAKERS}
        tricky = [way.path for way in found]
        if mark := PAYOUT_EVENTS.get(self._theme):
            tricky = [way.path for way in found if any(event[0] == mark for event in way.events)]
        greedy = max(self._worth(after(rolled, *path), _greedily) for path in obvious) if tricky else 0
        best = max((self._worth(after(rolled, *path), _freely) for path in tricky), default=-A_WIN)
        if best <= max(greedy, self._least):
            return False
        plain = [way.path for way in found if way.path not in tricky]
        paths = _freely
        if self._theme == "swaps":
            plain, paths = tricky, _without_swaps
        return all(self._worth(after(rolled, *path), paths) < best for path in plain)

    def _may_show_the_theme(self, dice: Dice) -> bool:
        console = self._state.consoles[self._seat]
        reach = 2 * ("shift" in console.ready)
        if self._theme == "arrows":
            sectors = (*dice, *range(sum(dice), min(12, sum(dice) + reach) + 1))
            return any(console.stationed[sector].station.reward.routes for sector in sectors)
        if self._theme == "swaps":
            return any(console.ability_of(card).has("exchange") for card in console.charges)
        return self._theme != "shifts" or bool(reach)

    def gain_by_a_swap(self) -> tuple[int, int] | None:
        """If moving ships and setting a die is sure to do better than setting one alone: the lead that it
        makes sure of, and a face of the other die with which nothing else reaches it."""
        state = self._state
        uses = [option for option in state.asked.options if uses_one_of(state, option, REARRANGING)]
        console = state.consoles[self._seat]
        if not uses or sum(console.charges[card] for card, _ in console.ready.get("set_die", ())) != 1:
            return None  # whoever can set both dice need move nothing
        moved = [after(state, use) for use in uses]
        for trial in [trial for trial in moved if trial.asked.kind == "exchange"]:
            moved.remove(trial)
            moved += [after(trial, option) for option in trial.asked.options if STATION in option]
        richest = max(self._vp_in(state, face) for face in FACES)
        aims = [(trial, face) for trial in moved for face in FACES if self._vp_in(trial, face) > richest]
        if not aims:
            return None
        sure = min(self._with_a_die(*max(aims, key=lambda aim: self._vp_in(*aim))))
        unmoved = {face: max(self._with_a_die(state, face)) for face in FACES}
        worst = min(FACES, key=unmoved.__getitem__)
        return (sure, worst) if sure > unmoved[worst] else None

    def _vp_in(self, state: State, sector: int) -> int:
        return state.consoles[self._seat].stationed[sector].station.reward.vp

    def _with_a_die(self, state: State, face: int) -> Iterator[int]:
        return (self._worth(self._rolled(state, (face, other)), _freely) for other in FACES)

    def _rolled(self, state: State, dice: Dice) -> State:
        rolled = state.copy()
        rolled.dice, rolled.pending = dice, [("normal_buy",), ("take", self._seat)]
        STEPS.advance(rolled)
        return rolled

    def _worth(self, state: State, paths: Callable[[State], Sequence[Path]]) -> int:
        """The seat's best lead by these paths as the turn ends."""
        if state.decision is None or state.turn != self._state.turn:
            scores = [console.vp for console in state.consoles]
            return scores.pop(self._seat) - max(scores) + A_WIN * (state.winners == [self._seat])
        if state.decision.seat != self._seat:
            return self._worth(after(state, state.decision.options[0]), paths)
        starts = state.decision.kind in PAYING_KINDS and turn_key(state)
        rest = tuple(state.pending), starts, state.colonies, state.consoles[self._seat - 1].vp
        key = paths, console_key(state.consoles[self._seat]), rest
        if len(self._known) > MOST_POSITIONS:
            raise TooManyPositionsError
        if key not in self._known:
            self._known[key] = -A_WIN  # two cards may hand a charge back and forth
            self._known[key] = max(self._worth(after(state, *path), paths) for path in paths(state))
        return self._known[key]


def _greedily(state: State) -> Sequence[Path]:
    return [TAKERS[0].press(state)]


def _freely(state: State) -> Sequence[Path]:
    return [(option,) for option in likely_options(state)]


def _without_swaps(state: State) -> Sequence[Path]:
    return [path for path in _freely(state) if not uses_one_of(state, path[0], REARRANGING)]
