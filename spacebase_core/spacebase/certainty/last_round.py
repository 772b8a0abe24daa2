"""The last round played out to its true result: every roll by its odds, and every choice by its chooser."""

from collections.abc import Callable, Hashable, Sequence
from contextlib import suppress

from ...table.thinking import Thought
from ..advice.endgame import is_last_round
from ..cards.model import FREE, LEVELS, Side
from ..payout.board import ROLLS
from ..payout.plain import plainly_best
from ..state import STEPS, State
from ..turn.rolling import FACES
from ..vocabulary.options import Option
from ..vocabulary.values import Dice
from .keys import console_key, turn_key

Chances = Sequence[float]
"""Of winning, by seat."""

MOST_POSITIONS = 2_000
"""For one decision. A whole turn of two players takes about 150."""
MOST_ROLLS = 1
"""Each further turn would multiply the positions by about twenty."""
_LONGEST_LINE = 60  # in choices, which keeps the recursion shallow
_POSITIONS_A_STEP = 30


class _OutOfReachError(Exception):
    pass


class LastRound:
    def __init__(self, estimate: Callable[[State], Chances], most_positions: int = MOST_POSITIONS) -> None:
        """`estimate` judges the start of another round, which a tie or an attack may bring about."""
        self.positions, self._most_positions = 0, most_positions
        self._estimate = estimate
        self._known: dict[Hashable, Chances | None] = {}

    def chances(self, state: State, option: Option | None = None) -> Thought[Chances | None]:
        """After this option, or else after the best. None if the end is beyond the search's reach."""
        if state.settings.miners or not is_last_round(state) or _rolls_left(state) > MOST_ROLLS:
            return None
        key = option, state.active, turn_key(state), *map(console_key, state.consoles)
        if key not in self._known:
            self._known[key] = None
            twin = state.copy()
            twin.decks = dict.fromkeys(LEVELS, ())
            with suppress(_OutOfReachError):
                search = self._after(twin, option, 0) if option else self._from(twin, twin.round, 0)
                self._known[key] = yield from search
        return self._known[key]

    def _from(self, state: State, last: int, depth: int) -> Thought[Chances]:
        self.positions += 1
        if self.positions % _POSITIONS_A_STEP == 0:
            yield
        if self.positions > self._most_positions or depth > _LONGEST_LINE:
            raise _OutOfReachError
        if any(event[0] == "bonus_roll" for event in state.events):
            raise _OutOfReachError
        decision = state.decision
        if decision is None:
            return [(seat in state.winners) / len(state.winners) for seat in range(len(state.consoles))]
        if state.round > last:
            return self._estimate(state)
        best: Chances = ()
        for option in _worth_trying(state):
            chances = yield from self._after(state, option, depth + 1)
            if not best or chances[decision.seat] > best[decision.seat]:
                best = chances
            if best[decision.seat] == 1:
                break
        return best

    def _after(self, state: State, option: Option, depth: int) -> Thought[Chances]:
        if option[0] != "roll" and option[0] != "reroll":
            twin = state.copy()
            STEPS.apply(twin, option)
            return (yield from self._from(twin, state.round, depth))
        totals, count = [0.0] * len(state.consoles), 0
        for dice, ways in throws(state, option):
            twin = state.copy()
            twin.rolls = (dice,)
            STEPS.apply(twin, option)
            chances = yield from self._from(twin, state.round, depth)
            totals = [total + ways * chance for total, chance in zip(totals, chances, strict=True)]
            count += ways
        return [total / count for total in totals]


def throws(state: State, option: Option) -> list[tuple[Dice, int]]:
    """What the free dice may show after rolling, setting a die or rerolling, and in how many ways."""
    fixed = len(state.set_dice) + (option[0] == "set" or (option[0] == "reroll" and len(option) == 2))
    if not fixed:
        return [((low, high), ways) for low, high, ways in ROLLS]
    return [((face, face), 1) for face in (FACES if fixed == 1 else (1,))]


def _turns_to_follow(state: State) -> int:
    return (state.first - state.active - 1) % len(state.consoles)


def _rolls_left(state: State) -> int:
    return _turns_to_follow(state) + (state.dice is None)


def _worth_trying(state: State) -> Sequence[Option]:
    """The richest colonies come first. A ship counts only for the card that it deploys."""
    decision = state.asked
    if plain := plainly_best(state, decision):
        return [plain]
    console, by_id = state.consoles[decision.seat], state.settings.cards.by_id
    is_last_turn = not _turns_to_follow(state)
    colonies, others = list[tuple[int, Option]](), list[Option]()
    cheapest: dict[int, tuple[int, Option]] = {}  # by sector
    for option in decision.options:
        if option[0] != "buy" and option[0] != "claim":
            others.append(option)
        elif (card := by_id[option[1]]).is_colony:
            colonies.append((card.colony_vp, option))
        elif not is_last_turn and _may_score(console.stationed[option[2]].deployed):
            cheapest[option[2]] = min(cheapest.get(option[2], (card.cost, option)), (card.cost, option))
    colonies.sort(reverse=True)
    if colonies and is_last_turn and decision.kind == "buy" and FREE not in console.ready:
        return [colonies[0][1]]
    return [option for _, option in (*colonies, *cheapest.values())] + others or decision.options[:1]


def _may_score(side: Side) -> bool:
    return bool(side.reward.vp or side.on_doubles.vp or side.ability or not side.is_plain)
