"""Space Base as its puzzles see it: see `table.puzzling`. They use the base set, and last one turn."""

from collections.abc import Hashable, Iterator, Sequence

from ..table.puzzling import Theme
from .advice.ways import ways
from .certainty.keys import console_key, turn_key
from .payout.board import ROLLS
from .payout.trials import PAYING_KINDS
from .state import STEPS, State
from .vocabulary.options import Option
from .vocabulary.values import Dice
from .words.solutions import remark, summary  # noqa: F401

HOW_TO_WIN = "you close the round"
THEMES = {
    "arrows": Theme("Arrows", "Let one sector pay another."),
    "shifts": Theme("Shifts", "Spend a charge to move the sum."),
    "charges": Theme("Charges", "Gain a charge, or spend one at the right moment."),
    "swaps": Theme("Swaps", "Move your ships to where they count."),
    "colonies": Theme("Colony timing", "Which colony, and when."),
}


def key(state: State) -> Hashable:
    consoles = tuple([console_key(console) for console in state.consoles])
    return state.turn, state.overtime, turn_key(state), frozenset(state.tally.items()), consoles


def outcomes(state: State, option: Option) -> Iterator[State]:
    """No card is turned up before the turn is over, so the dice are all the chance there is."""
    seen: set[Dice | None] = set()
    for low, high, _ in ROLLS:
        outcome = state.copy()
        outcome.rolls = ((low, high),)
        STEPS.apply(outcome, option)
        unthrown, outcome.rolls = len(outcome.rolls), ()
        if outcome.dice not in seen:  # a die that is set or kept makes many throws alike
            seen.add(outcome.dice)
            yield outcome
        if unthrown:
            return


def is_out_of_time(state: State, seat: int, last_turn: int) -> bool:
    return state.turn > last_turn


def in_order(state: State) -> Sequence[Option]:
    """Colonies, then doing nothing, abilities, and ships."""

    def promise(option: Option) -> int:
        if option[0] == "buy":
            return state.settings.cards.by_id[option[1]].colony_vp or -2
        return -(option[0] == "use")

    return sorted(state.asked.options, key=promise, reverse=True)


def replies(state: State) -> Sequence[Option]:
    """Of the ways to take the dice, those that pay most come first."""
    if state.asked.kind not in PAYING_KINDS:
        return in_order(state)
    richest = sorted(ways(state), key=lambda way: (way.gains["vp"], way.gains["credits"]), reverse=True)
    return list(dict.fromkeys([*(way.path[0] for way in richest), *state.asked.options]))
