"""Card tables as CSV files: reading, checking and writing them."""

import csv
import io
from collections.abc import Iterable, Mapping
from os import PathLike
from pathlib import Path

from . import cells
from .grid import LARGEST_FILE, check_size, table_text
from .model import Card
from .reading import TEXT_COLUMNS, Sheet, read_sheet
from .rows import COLUMNS, LEFT_OUT, write_card
from .sets import own_cards

__all__ = ["Sheet", "check_size", "normalised", "read_file", "read_sheet", "table_text", "write_sheet"]

BYTE_ORDER_MARK = "\ufeff"
"""Starts an export. Without it, Excel misreads accents."""


def normalised(source: str | bytes) -> str:
    """A table that makes a playable set, in our own spelling: the value for a game's `cards` option."""
    text = write_sheet(own_cards(source))
    check_size(len(text))
    return text


def read_file(path: str | PathLike[str]) -> str:
    return normalised(file_bytes(path))


def file_bytes(path: str | PathLike[str]) -> bytes:
    check_size(Path(path).stat().st_size)
    with Path(path).open("rb") as file:
        return file.read(LARGEST_FILE + 1)  # a pipe has no size until it is read


def write_sheet(cards: Mapping[str, Card | None] | Iterable[Card], left_out: Iterable[str] = ()) -> str:
    sheet = cards if isinstance(cards, Mapping) else {card.id: card for card in cards}
    left_out = [*(card_id for card_id, card in sheet.items() if card is None), *left_out]
    output = io.StringIO()
    writer = csv.DictWriter(output, COLUMNS, lineterminator="\n")
    writer.writeheader()
    for row in map(write_card, filter(None, sheet.values())):
        writer.writerow(row | {column: cells.guarded(cells.tidy(row[column])) for column in TEXT_COLUMNS})
    writer.writerows({"id": card_id, "deck": LEFT_OUT} for card_id in left_out)
    return output.getvalue()
