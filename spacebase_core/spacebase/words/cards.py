"""The words that stand for a card. `cards.explain` has those for what it does."""

from functools import lru_cache

from ...table.story import counted
from ..cards import explain
from ..cards.model import DEPLOYED, RELAY, START, STATION, Card
from ..vocabulary.values import SideName

SIDE_TITLES = {STATION: "Stationed: on your roll", DEPLOYED: "Deployed: on others' rolls"}
DECK_NAMES = {START: "Starting ship", RELAY: "Pre-deployed relay", "colony": "Colony"}


def deck_name(card: Card) -> str:
    return DECK_NAMES.get(card.deck, f"Level {card.deck} ship")


def particulars(card: Card) -> str:
    cost = "" if card.deck in (START, RELAY) else f"costs {counted(card.cost, 'credit')}"
    return " · ".join(filter(None, (card.ship_class, deck_name(card), explain.sector_text(card), cost)))


@lru_cache(maxsize=1024)
def label(card: Card) -> str:
    """A card on sale, in words."""
    heading = f"{card.short_name}, {deck_name(card).lower()}, cost {card.cost}, {explain.sector_text(card)}."
    if card.is_colony:
        return f"{heading} {card.colony_vp} VP."
    return f"{heading} Station: {explain.brief(card, STATION)} Deployed: {explain.brief(card, DEPLOYED)}"


def placed_label(card: Card, side: SideName, players: int, charges: int) -> str:
    """A card on a console, in words."""
    room = card.side(side).room(players)
    held = f" {charges} of {counted(room, 'charge')}." if room else ""
    return f"{card.short_name}: {explain.brief(card, side)}{held}"
