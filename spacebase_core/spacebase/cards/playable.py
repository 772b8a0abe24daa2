"""Whether a table of your own cards, laid over the built-in ones, makes a set that can be played."""

from collections.abc import Collection, Mapping

from ...table.errors import GameError
from .grid import fault
from .model import RELAY, START, WINNING_VP, Card
from .reading import Sheet
from .rows import LEFT_OUT


def check_left_out(sheet: Sheet, rows: Mapping[str, int], known: Collection[str]) -> None:
    for card_id, card in sheet.items():
        if card is None and card_id not in known:
            raise fault(rows[card_id], "id", f"there is no built-in card '{card_id}' to leave out.")


def check_starting_ships(cards: Collection[Card], rows: Mapping[str, int]) -> None:
    holders: dict[int, str] = {}
    # Built-in ships first, so that the one found to clash has a row.
    for card in sorted((card for card in cards if card.deck == START), key=lambda card: rows.get(card.id, 0)):
        holder = holders.setdefault(card.sector, card.id)
        if holder != card.id:
            where = f"row {rows[holder]}" if holder in rows else "built in"
            raise fault(
                rows[card.id],
                "sector",
                f"sector {card.sector} already has the starting ship '{holder}' ({where})."
                f" Replace that card by using its id, or set its deck to '{LEFT_OUT}'.",
            )


def check_game_can_end(cards: Collection[Card]) -> None:
    """Relays do not count: smaller tables play without them."""
    for card in cards:
        if card.deck != RELAY and any(part.kind in ("vp", "win") for part in card.effects()):
            return
    # A player has room for one colony a sector, but a variable sector or a swap makes that any twelve.
    best = sum(sorted((card.colony_vp for card in cards), reverse=True)[:12])
    if best < WINNING_VP:
        raise GameError(
            f"No game with these cards could end: no ship gives VP, and colonies give only {best} of the"
            f" {WINNING_VP} VP needed. Add a ship that gives VP, or more colonies."
        )
