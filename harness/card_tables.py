"""Card tables for Space Base, written a row at a time."""

import csv
import io
from collections.abc import Collection
from typing import Any

from spacebase_core.spacebase.cards.rows import COLUMNS
from spacebase_core.spacebase.cards.sets import built_in

Row = dict[str, Any]


def ship(card_id: str, station: str = "", deployed: str = "", **columns: object) -> Row:
    """A row of a card table. `station` and `deployed` are the two rewards."""
    return {
        "id": card_id,
        "deck": 1,
        "name": card_id.title(),
        "cost": 2,
        "sector": 1,
        "station_reward": station,
        "deployed_reward": deployed,
        **columns,
    }


def able_ship(card_id: str, ability: str, squares: int | str = 1, **columns: Any) -> Row:
    """A ship with the same squares and ability on both sides."""
    sides: Row = {f"{side}_squares": squares for side in ("station", "deployed")}
    sides |= {f"{side}_ability": ability for side in ("station", "deployed")}
    return ship(card_id, **sides, **columns)


def left_out(*decks: str, but: Collection[str] = ()) -> list[Row]:
    """Rows that leave out the base cards of these decks."""
    cards = built_in("base").values()
    return [{"id": card.id, "deck": "out"} for card in cards if card.deck in decks and card.id not in but]


def card_table(*rows: Row) -> str:
    output = io.StringIO()
    writer = csv.DictWriter(output, COLUMNS, lineterminator="\n")
    writer.writeheader()
    writer.writerows(rows)
    return output.getvalue()
