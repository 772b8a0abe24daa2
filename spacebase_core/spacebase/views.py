"""What a seat may know. Secrets are stripped here and nowhere else.

The secrets are the seed, the order of the decks, and the other seats' hands and light-speed purchases.
"""

from ..table import chance
from .cards.model import LEVELS
from .saving.console_data import write_console
from .state import STEPS, State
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
    for level in LEVELS:
        piles = [state.decks[level], *(hands[rival] for rival in rivals)]
        unseen = {
            card for pile in piles for card in pile if card.level == level and card.id not in twin.buried
        }
        # Starting from the set's own order, the result cannot depend on the true one.
        in_order = [card for card in state.settings.cards.ships[level] if card in unseen]
        fresh = iter(chance.shuffled(in_order, seed, f"redeal/{level}"))
        decks[level] = tuple(next(fresh) if card in unseen else card for card in state.decks[level])
        for rival in rivals:
            hands[rival] = tuple(next(fresh) if card in unseen else card for card in hands[rival])
    twin.hands, twin.decks = hands, decks
    for rival in done_buying:
        light_speed.buy_by_chance(twin, rival)
    if rivals:
        STEPS.advance(twin)  # the question may be about a hand that has just changed
    return twin
