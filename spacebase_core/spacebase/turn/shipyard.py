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
    credits = console.credits
    options: list[Buy] = []
    for card in cards:
        if card.cost <= credits:
            options += card.buys
    if closed := console.closed:
        return [option for option in options if option[2] not in closed]
    return options


def buys_on_sale(state: State, console: Console) -> list[Buy]:
    """The `buy_options` of all the cards on sale, without a look at the decks that are out of reach."""
    box, credits = state.settings.cards, console.credits
    cards: Cards = ()
    for level in LEVELS:
        if box.cheapest_ship[level] <= credits:
            cards += state.rows[level]
    if box.cheapest_colony <= credits:
        cards += state.colonies
    return buy_options(console, cards)


def draw(state: State, level: int, count: int) -> Cards:
    deck = state.decks[level]
    state.decks = state.decks.copy()
    state.decks[level] = deck[count:]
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
        place = state.colonies.index(card)
        state.colonies = state.colonies[:place] + state.colonies[place + 1 :]
    else:
        row = list(state.rows[card.level])
        row[row.index(card)] = VACANT
        state.rows[card.level] = tuple(row)
        state.short_rows += (card.level,)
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
    for level in sorted(state.short_rows):
        row = list(state.rows[level])
        gaps = row.count(VACANT)
        wanted = ROW_LENGTH - len(row) + gaps
        fresh = draw(state, level, wanted) if wanted > 0 and state.decks[level] else ()
        for card in fresh:
            state.events.append(("refill", None, card.id))
            if gaps:
                row[row.index(VACANT)] = card
                gaps -= 1
            else:
                row.append(card)
        state.rows[level] = tuple([card for card in row if card is not VACANT] if gaps else row)
    state.short_rows = ()
