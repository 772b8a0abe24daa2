"""The decks, the shipyard and the colonies, and how a card gets from there to a console."""

from collections.abc import Iterable

from ..cards.model import LEVELS, VACANT, Card
from ..console import Console
from ..payout.gains import score
from ..state import Cards, State
from ..vocabulary.options import Buy

ROW_LENGTH = 6


def ships_on_sale(state: State) -> list[Card]:
    return [card for row in state.rows.values() for card in row if card is not VACANT]


def cards_on_sale(state: State) -> Cards:
    """Ships and colonies, with the gaps, which nobody can afford."""
    rows = state.rows
    return rows[1] + rows[2] + rows[3] + state.colonies


def buy_options(console: Console, cards: Iterable[Card]) -> list[Buy]:
    credits, stationed = console.credits, console.stationed
    return [
        ("buy", card.id, sector)
        for card in cards
        if card.cost <= credits
        for sector in card.sectors
        if not stationed[sector].is_colony
    ]


def draw(state: State, level: int, count: int) -> Cards:
    deck = state.decks[level]
    state.decks = {**state.decks, level: deck[count:]}
    return deck[:count]


def bury_hand(state: State, seat: int) -> None:
    """Put what is left of a seat's hand under the decks."""
    for card in state.hands.get(seat, ()):
        state.decks = {**state.decks, card.level: (*state.decks[card.level], card)}
        state.buried = {**state.buried, card.id: seat}
    state.hands = {holder: hand for holder, hand in state.hands.items() if holder != seat}


def take_from_sale(state: State, card_id: str) -> Card:
    card = state.settings.cards.by_id[card_id]
    if card.is_colony:
        state.colonies = tuple(colony for colony in state.colonies if colony is not card)
    else:
        row = state.rows[card.level]
        gap = row.index(card)
        state.rows = {**state.rows, card.level: (*row[:gap], VACANT, *row[gap + 1 :])}
        state.short_rows = True
    return card


def buy_from_hand(state: State, seat: int, option: Buy) -> None:
    _, card_id, sector = option
    card = state.settings.cards.by_id[card_id]
    state.hands = {**state.hands, seat: tuple(held for held in state.hands[seat] if held is not card)}
    acquire(state, seat, card, sector, min(card.cost, state.consoles[seat].credits))


def acquire(state: State, seat: int, card: Card, sector: int, paid: int | None) -> None:
    """Pay for a card (None: it is claimed) and station it."""
    console = state.consoles[seat]
    if paid is None:
        state.events.append(("claim", seat, card.id, sector))
    else:
        console.credits -= paid
        state.events.append(("buy", seat, card.id, sector, paid))
    replaced = console.station(card, sector)
    if replaced is not VACANT:
        state.events.append(("deploy", seat, replaced.id, sector))
    if card.is_colony:
        state.events.append(("colony", seat, sector, card.colony_vp))
        score(state, seat, card.colony_vp)


def refill(state: State) -> None:
    """Bring each row up to six ships, each new one in a gap, as far as its deck lasts."""
    for level in LEVELS:
        row = state.rows[level]
        gaps = row.count(VACANT)
        if gaps == 1 and len(row) == ROW_LENGTH and state.decks[level]:  # as after most buys
            (card,), gap = draw(state, level, 1), row.index(VACANT)
            state.events.append(("refill", None, card.id))
            state.rows = {**state.rows, level: (*row[:gap], card, *row[gap + 1 :])}
            continue
        wanted = ROW_LENGTH - len(row) + gaps
        if wanted <= 0 and len(row) == ROW_LENGTH:
            continue
        fresh = list(draw(state, level, max(wanted, 0)))
        state.events += [("refill", None, card.id) for card in fresh]
        filled = [fresh.pop(0) if card is VACANT and fresh else card for card in row] + fresh
        state.rows = {**state.rows, level: tuple(card for card in filled if card is not VACANT)}
    state.short_rows = False
