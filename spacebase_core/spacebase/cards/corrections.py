"""What a player's own card table changes in the built-in sets."""

from .reading import Sheet
from .rows import write_card
from .sets import built_in


def against_base(sheet: Sheet, *, only_these: bool) -> Sheet:
    """The rows that differ from the base box. With `only_these`, base cards that have no row are left out."""
    base = built_in("base")
    missing: Sheet = dict.fromkeys(base if only_these else ())
    return {
        card_id: card
        for card_id, card in (missing | sheet).items()
        if card is None or card_id not in base or write_card(card) != write_card(base[card_id])
    }


def replaces(card_id: str) -> bool:
    """A Frontier ship's row adds it to games that lack it."""
    return card_id in built_in("base") or card_id in built_in("relays")
