"""The cards in a card table."""

from . import cells
from .grid import fault, read_rows
from .model import Card
from .rows import COLUMNS, LEFT_OUT, CellError, read_card, read_id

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
