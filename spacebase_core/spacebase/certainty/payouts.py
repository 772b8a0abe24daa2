"""Every end that a seat's payout can come to, through all its shifts, arrows, picks and doubles."""

from collections.abc import Hashable

from ...table.thinking import Thought
from ..payout.trials import after, open_choice, payout_of, this_payout
from ..state import State
from ..vocabulary.values import Dice
from .keys import console_key, turn_key
from .standing import Standing, standing_of
from .wins import Path

Ends = dict[Standing, Path]
"""Each with the first options that lead to it."""

MOST_POSITIONS = 2_000
"""Only a maze of custom cards has more. Its ends are then unknown, and nothing is concluded from them."""


class Payouts:
    def __init__(self, state: State, seat: int) -> None:
        self._state = state
        self._seat = seat
        self._chargeable = tuple(state.consoles[seat].squared)
        self._known: dict[Hashable, Ends] = {}

    def after(self, path: Path) -> Thought[Ends]:
        """At a choice of how to be paid: the ends still open after these options. Empty if unknown."""
        return (yield from self._ends(after(this_payout(self._state), *path)))

    def with_dice(self, dice: Dice) -> Thought[Ends]:
        """If the roll under way showed these faces."""
        return (yield from self._ends(payout_of(self._state, self._seat, dice)))

    def _ends(self, state: State) -> Thought[Ends]:
        decision = open_choice(state)
        if decision is None:
            return {standing_of(state, self._seat, self._chargeable, state.pending): ()}
        scores = tuple([console.vp for console in state.consoles])
        key = turn_key(state), console_key(state.consoles[self._seat]), scores
        if key not in self._known:
            if len(self._known) >= MOST_POSITIONS:
                return {}
            yield
            ends: Ends = {}
            for option in decision.options:
                further = yield from self._ends(after(state, option))
                if not further:
                    return {}
                for end, path in further.items():
                    ends.setdefault(end, (option, *path))
            self._known[key] = ends
        return self._known[key]
