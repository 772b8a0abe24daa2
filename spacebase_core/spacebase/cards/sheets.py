"""Card tables as CSV files: reading, checking and writing them."""

import csv
import io
from collections.abc import Iterable
from os import PathLike
from pathlib import Path

from . import cells
from .grid import LARGEST_FILE, check_size, fault, read_rows, table_text
from .model import Card
from .rows import COLUMNS, LEFT_OUT, CellError, read_card, read_id, write_card

__all__ = [
    "Sheet",
    "check_size",
    "normalised",
    "read_file",
    "read_numbered",
    "read_sheet",
    "table_text",
    "write_sheet",
]

BYTE_ORDER_MARK = "\ufeff"
"""Starts an export. Without it, Excel misreads accents."""
TEXT_COLUMNS = ("name", "class", "note")
NUMBER_COLUMNS = ("id", "deck", "cost", "sector", "station_squares", "deployed_squares")
_EMPTY_ROW = dict.fromkeys(COLUMNS, "")

Sheet = dict[str, Card | None]
"""Cards by id, in the file's order. None marks a card that is left out."""


def read_sheet(source: str | bytes) -> Sheet:
    """The table by itself. `normalised` also checks the set that it makes."""
    return read_numbered(source)[0]


def read_numbered(source: str | bytes) -> tuple[Sheet, dict[str, int]]:
    """The table, and the row of each id."""
    sheet: Sheet = {}
    numbers: dict[str, int] = {}
    for number, found in read_rows(source).items():
        row = _EMPTY_ROW | found
        row |= {column: cells.unguarded(row[column]) for column in TEXT_COLUMNS}
        row |= {column: cells.plain_number(row[column]) for column in NUMBER_COLUMNS}
        try:
            card_id = read_id(row)
            sheet[card_id] = None if row["deck"].lower() == LEFT_OUT else read_card(row)
        except CellError as error:
            cause = error.cause if error.column in found else "this card needs it, but the header lacks it."
            raise fault(number, error.column, cause) from None
        if numbers.setdefault(card_id, number) != number:
            raise fault(number, "id", f"'{card_id}' is already the id of row {numbers[card_id]}.")
    return sheet, numbers


def normalised(source: str | bytes) -> str:
    """A table that makes a playable set, in our own spelling: the value for a game's `cards` option."""
    from .sets import own_cards  # which reads the built-in tables through this module

    sheet = own_cards(source)
    text = write_sheet(filter(None, sheet.values()), (card_id for card_id in sheet if not sheet[card_id]))
    check_size(len(text))
    return text


def read_file(path: str | PathLike[str]) -> str:
    return normalised(file_bytes(path))


def file_bytes(path: str | PathLike[str]) -> bytes:
    check_size(Path(path).stat().st_size)
    with Path(path).open("rb") as file:
        return file.read(LARGEST_FILE + 1)  # a pipe has no size until it is read


def write_sheet(cards: Iterable[Card], left_out: Iterable[str] = ()) -> str:
    output = io.StringIO()
    writer = csv.DictWriter(output, COLUMNS, lineterminator="\n")
    writer.writeheader()
    for row in map(write_card, cards):
        writer.writerow(row | {column: cells.guarded(cells.tidy(row[column])) for column in TEXT_COLUMNS})
    writer.writerows({"id": card_id, "deck": LEFT_OUT} for card_id in left_out)
    return output.getvalue()
