"""Abilities and rewards that gain cards: extra buys, claims, and peek and buy. All are 'up to'."""

from ..cards.model import LEVELS
from ..state import STEPS, State
from ..turn import shipyard
from ..vocabulary.options import PASS, BonusRoll, Buy, Claim, Decision, Pass, Peek
from ..vocabulary.values import Cause, Seat, Sector

PEEKED_CARDS = 2


@STEPS.step("buy")
def ask_extra_buy(state: State, seat: Seat, card_id: Cause, left: int) -> Decision | None:
    options = shipyard.buy_options(state.consoles[seat], shipyard.cards_on_sale(state))
    return Decision(seat, "extra_buy", [PASS, *options], card_id) if left and options else None


@STEPS.answer("buy")
def extra_buy(state: State, option: Pass | Buy, seat: Seat, card_id: Cause, left: int) -> None:
    if option[0] != "pass":
        _buy_at_exact_cost(state, seat, option)
        state.pending.append(("buy", seat, card_id, left - 1))


@STEPS.step("buy_into")
def ask_buy_into(state: State, seat: Seat, card_id: Cause, low: Sector, high: Sector) -> Decision | None:
    console = state.consoles[seat]
    options: list[Buy] = [
        ("buy", card.id, sector)
        for card in shipyard.ships_on_sale(state)
        if card.cost <= console.credits
        for sector in range(low, high + 1)
        if not console.is_closed(sector)
    ]
    return Decision(seat, "buy_into", [PASS, *options], card_id) if options else None


@STEPS.answer("buy_into")
def buy_into(state: State, option: Pass | Buy, seat: Seat, *_: object) -> None:
    if option[0] != "pass":
        _buy_at_exact_cost(state, seat, option)


@STEPS.step("claim")
def ask_claim(state: State, seat: Seat, card_id: Cause, *levels: int) -> Decision | None:
    console = state.consoles[seat]
    options: list[Claim] = [
        ("claim", card.id, sector)
        for card in shipyard.ships_on_sale(state)
        if card.level in levels
        for sector in card.sectors
        if not console.is_closed(sector)
    ]
    return Decision(seat, "claim", [PASS, *options], card_id) if options else None


@STEPS.answer("claim")
def claim(state: State, option: Pass | Claim, seat: Seat, card_id: Cause, *levels: int) -> None:
    if option[0] != "pass":
        card = shipyard.take_from_sale(state, option[1])
        shipyard.acquire(state, seat, card, option[2], None)
        left = list(levels)
        left[left.index(card.level)] = 0
        state.pending.append(("claim", seat, card_id, left[0], left[1], left[2]))


@STEPS.step("peek")
def ask_which_deck(state: State, seat: Seat, card_id: Cause) -> Decision | None:
    options = _deck_options(state)
    return Decision(seat, "peek", options, card_id) if options else None


@STEPS.step("bonus_or_peek")
def ask_bonus_or_peek(state: State, seat: Seat, card_id: Cause) -> Decision:
    return Decision(seat, "bonus_or_peek", [("bonus_roll",), *_deck_options(state)], card_id)


@STEPS.answer("peek")
@STEPS.answer("bonus_or_peek")
def peek_or_roll(state: State, option: Peek | BonusRoll, seat: Seat, card_id: Cause) -> None:
    if option[0] == "bonus_roll":
        state.pending.append(("bonus_roll", seat, card_id))
        return
    state.hands = {**state.hands, seat: shipyard.draw(state, option[1], PEEKED_CARDS)}
    state.events.append(("peek", seat, option[1]))
    state.pending.append(("peek_buy", seat))


@STEPS.step("peek_buy")
def ask_peek_buy(state: State, seat: Seat) -> Decision:
    # Asked even when neither card can be bought: skipping it would tell the others so.
    options = shipyard.buy_options(state.consoles[seat], state.hands.get(seat, ()))
    return Decision(seat, "peek_buy", [PASS, *options])


@STEPS.answer("peek_buy")
def peek_buy(state: State, option: Pass | Buy, seat: Seat) -> None:
    if option[0] != "pass":
        shipyard.buy_from_hand(state, seat, option)
    shipyard.bury_hand(state, seat)


def _deck_options(state: State) -> list[Peek]:
    return [("peek", level) for level in LEVELS if state.decks[level]]


def _buy_at_exact_cost(state: State, seat: int, option: Buy) -> None:
    card = shipyard.take_from_sale(state, option[1])
    shipyard.acquire(state, seat, card, option[2], card.cost)
