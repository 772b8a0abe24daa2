"""Space Base as a match sees it: see `table.assistance`. Its only standing orders are reminders."""

from collections.abc import Sequence

from ..table.assistance import Orders, Situation
from .advice.assist import abilities_passed, obvious_options
from .payout.trials import PAYING_KINDS
from .state import STEPS, State
from .vocabulary.events import Event
from .vocabulary.options import Option

REMINDER = ("remind",)
"""Under a card's id, it stops play at the next chance to use that card."""
EARLY_KINDS = PAYING_KINDS


def ahead(state: State, seat: int) -> State | None:
    """Everyone takes a roll at once, as soon as it can no longer be rerolled."""
    is_coming = ("take", seat) in state.pending and state.asked.seat != seat
    if not is_coming or any(step[0] == "keep_dice" for step in state.pending):
        return None
    twin = state.copy()
    del twin.pending[twin.pending.index(("take", seat)) + 1 :]
    twin.payout, twin.bonus_dice, twin.shift = None, None, 0
    STEPS.advance(twin)
    return twin


def answer(situation: Situation[State]) -> Sequence[Option]:
    always_ask, take_dice = situation.preferences
    wanted = {*always_ask, *situation.orders}
    return obvious_options(
        situation.game.state, situation.this_turn(), always_ask=wanted, take_dice=take_dice
    )


def deed(situation: Situation[State], option: Option) -> str:
    return abilities_passed(situation.game.state, option)


def is_undo_point(state: State) -> bool:
    decision = state.decision
    return decision is not None and decision.kind in ("take", "keep_dice") and decision.seat == state.active


def is_secret(state: State) -> bool:
    return state.decision is not None and state.decision.kind in ("peek_buy", "draft")


def still_standing(state: State, orders: Orders) -> Orders:
    return {card: order for card, order in orders.items() if not state.asked.allows(("use", card))}


def overruled(state: State, options: Sequence[Option]) -> Sequence[str]:
    return ()


def carried(orders: Orders, events: Sequence[Event]) -> Orders:
    return orders


def open_to_all(orders: Orders) -> Orders:
    return orders


def is_sound(name: str, order: Sequence[str]) -> bool:
    return order == REMINDER
