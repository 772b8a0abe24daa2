"""How many cards a set may put on the table at once. Ships wait in their decks, so they need no such limit.

Only what is imported or dealt is held to this: saves and stored sets from before the limits still open.
"""

from collections import Counter
from collections.abc import Iterable

from ...table.errors import GameError
from .model import COLONY, RELAY, Card

MOST_IN_A_DECK = {
    COLONY: (100, "colonies", "all are on sale at once"),
    RELAY: (24, "relays", "every player gets them all"),
}


def check_limits(cards: Iterable[Card | None]) -> None:
    sizes = Counter(card.deck for card in cards if card)
    for deck, (most, name, reason) in MOST_IN_A_DECK.items():
        if sizes[deck] > most:
            raise GameError(
                f"A card set may have at most {most} {name}, because {reason}."
                f" With the built-in ones, this set has {sizes[deck]:,}."
            )
