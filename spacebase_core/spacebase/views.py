"""What a seat may know. Secrets are stripped here and nowhere else.

The secrets are the seed, the order of the decks, and the other seats' hands and light-speed purchases.
"""

from collections.abc import Iterator
from itertools import islice

from ..table import chance
from .cards.model import LEVELS, Card
from .saving.console_data import write_console
from .state import STEPS, Cards, State
from .turn import light_speed
from .turn.shipyard import ships_on_sale
from .vocabulary.views import View


def view(state: State, seat: int | None) -> View:
    state = light_speed.as_known_to(state, seat)
    decision = state.decision
    seen: View = {
        "turn": state.turn,
        "round": state.round,
        "active": state.active,
        "first": state.first,
        "ending": state.ending,
        "overtime": state.overtime,
        "shipyard": [card.id for card in ships_on_sale(state)],
        "colonies": [card.id for card in state.colonies],
        "seats": [write_console(console, state.settings) for console in state.consoles],
        "rows": {str(level): [card.id or None for card in row] for level, row in state.rows.items()},
        "decks": {str(level): len(deck) for level, deck in state.decks.items()},
        "hand": [] if seat is None else [card.id for card in state.hands.get(seat, ())],
        "dice": list(state.dice) if state.dice else None,
        "set_dice": list(state.set_dice),
        "bonus_dice": list(state.bonus_dice) if state.bonus_dice else None,
        "shift": state.shift,
        "decision": {"seat": decision.seat, "kind": decision.kind, "about": decision.about}
        if decision
        else None,
        "winners": state.winners[:],
    }
    if state.settings.miners:
        seen["market"] = list(state.market)
    return seen


def redeal(state: State, seat: int | None, seed: int) -> State:
    twin = state.copy()
    twin.seed = seed
    twin.rolls = ()
    twin.buried = {card_id: witness for card_id, witness in state.buried.items() if witness == seat}
    done_buying = light_speed.forget_rivals(twin, seat)
    hands, decks = dict(twin.hands), {}
    face_up = state.decision.seat if state.decision and state.decision.kind == "first_ship" else None
    rivals = sorted(holder for holder in hands if holder not in (seat, face_up))
    box = state.settings.cards
    hidden = set().union(*state.decks.values(), *[hands[rival] for rival in rivals])
    hidden -= {box.by_id[card_id] for card_id in twin.buried}
    for level in LEVELS:
        # Starting from the set's own order, the result cannot depend on the true one.
        in_order = [card for card in box.ships[level] if card in hidden]
        unseen, fresh = set(in_order), iter(chance.shuffled(in_order, seed, f"redeal/{level}"))
        decks[level] = _with_fresh_cards(state.decks[level], unseen, fresh)
        for rival in rivals:
            hands[rival] = _with_fresh_cards(hands[rival], unseen, fresh)
    twin.hands, twin.decks = hands, decks
    for rival in done_buying:
        light_speed.buy_by_chance(twin, rival)
    if rivals:
        STEPS.advance(twin)  # the question may be about a hand that has just changed
    return twin


def _with_fresh_cards(pile: Cards, unseen: set[Card], fresh: Iterator[Card]) -> Cards:
    if unseen.issuperset(pile):
        return tuple(islice(fresh, len(pile)))
    return tuple([next(fresh) if card in unseen else card for card in pile])
