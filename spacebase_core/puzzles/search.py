"""Whether a goal can be forced: by one option at each of the seat's decisions, against all else."""

from collections.abc import Callable, Hashable, Sequence
from typing import Any

from ..table.decision import Option
from ..table.thinking import Thought
from .puzzle import Goal

_POSITIONS_A_STEP = 20


class TooManyPositionsError(Exception):
    pass


class Search:
    """It tries every rival's option, and every way that the dice can fall."""

    def __init__(
        self,
        goal: Goal,
        most_positions: int,
        options_at: Callable[[Any], Sequence[Option]] | None = None,
        is_barred: Callable[[Any, Option, Any], bool] | None = None,
    ) -> None:
        """`options_at` may leave options out. `is_barred` forbids a move from one state to another."""
        self.positions, self._most_positions = 0, most_positions
        self._goal, self._puzzling = goal, goal.puzzling
        self._options_at = options_at or self._puzzling.in_order
        self._is_barred = is_barred
        self._known: dict[Hashable, bool] = {}

    def forces(self, state: Any) -> Thought[bool]:
        self.positions += 1
        if self.positions > self._most_positions:
            raise TooManyPositionsError
        if self.positions % _POSITIONS_A_STEP == 0:
            yield
        if (verdict := self._goal.verdict(state)) is not None:
            return verdict
        key = self._puzzling.key(state)
        if key not in self._known:
            is_own = state.decision.seat == self._goal.seat
            forced = not is_own
            for option in self._options_at(state):
                forced = yield from self.forces_by(state, option)
                if forced == is_own:
                    break
            self._known[key] = forced
        return self._known[key]

    def forces_by(self, state: Any, option: Option) -> Thought[bool]:
        for after in self._puzzling.outcomes(state, option):
            if after is None or (self._is_barred and self._is_barred(state, option, after)):
                return False
            if not (yield from self.forces(after)):
                return False
        return True

    def confirms(self, state: Any, line: Sequence[Option]) -> Thought[bool]:
        """Whether each of the seat's options in a line keeps the goal forced. The last is proved first."""
        if not line:
            return bool(self._goal.verdict(state))
        after = state.copy()
        self._goal.rules.apply(after, line[0])
        if not (yield from self.confirms(after, line[1:])):
            return False
        if state.decision.seat != self._goal.seat:
            return (yield from self.forces(state))
        if not (yield from self.forces_by(state, line[0])):
            return False
        self._known[self._puzzling.key(state)] = True
        return True

    def defence(self, state: Any) -> Thought[Option]:
        """For a rival: a reply that stops the goal from being forced, or else the most natural one."""
        replies = self._puzzling.replies(state)
        try:
            for reply in replies if len(replies) > 1 else ():
                if not (yield from self.forces_by(state, reply)):
                    return reply
        except TooManyPositionsError:
            pass
        return replies[0]
