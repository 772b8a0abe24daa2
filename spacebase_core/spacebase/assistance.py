"""Space Base as a match sees it: see `table.assistance`. Its standing orders say when to ask about a card."""

from collections.abc import Sequence

from ..table.assistance import Orders, Situation
from .advice.assist import abilities_passed, interruptions, obvious_options
from .payout.trials import PAYING_KINDS
from .state import STEPS, State
from .vocabulary.events import Event
from .vocabulary.options import PASS, Option

REMINDER = ("remind",)
"""Under a card's id, it stops play at the next chance to use that card."""
HOLD = ("hold",)
"""Under a card's id, it keeps that card from stopping rivals' turns, until the card is next used."""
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
    state, orders = situation.game.state, situation.orders
    wanted = {*always_ask, *(card for card in orders if orders[card] == REMINDER)}
    cards = interruptions(state, state.asked)
    if cards and all(orders.get(card) == HOLD and card not in wanted for card in cards):
        return (PASS,)
    return obvious_options(state, situation.this_turn(), always_ask=wanted, take_dice=take_dice)


def deed(situation: Situation[State], option: Option) -> str:
    return abilities_passed(situation.game.state, option)


def is_undo_point(state: State) -> bool:
    decision = state.decision
    return decision is not None and decision.kind in ("take", "keep_dice") and decision.seat == state.active


def is_secret(state: State) -> bool:
    return state.decision is not None and state.decision.kind in ("peek_buy", "draft")


def still_standing(state: State, orders: Orders) -> Orders:
    return {
        card: order
        for card, order in orders.items()
        if order == HOLD or not state.asked.allows(("use", card))
    }


def overruled(state: State, options: Sequence[Option]) -> Sequence[str]:
    return [option[1] for option in options if option[0] == "use"]


def carried(orders: Orders, events: Sequence[Event]) -> Orders:
    return orders


def open_to_all(orders: Orders) -> Orders:
    return orders


def is_sound(name: str, order: Sequence[str]) -> bool:
    return order in (REMINDER, HOLD)
