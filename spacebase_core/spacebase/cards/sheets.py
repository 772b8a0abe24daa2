"""Card tables as CSV files."""

import csv
import io
from collections.abc import Iterable

from .model import Card
from .rows import COLUMNS, LEFT_OUT, read_card, read_id, write_card

Sheet = dict[str, Card | None]
"""Cards by id, in the file's order. None marks a card that is left out."""


def read_sheet(source: str) -> Sheet:
    rows = csv.DictReader(io.StringIO(source))
    return {read_id(row): None if row["deck"] == LEFT_OUT else read_card(row) for row in rows}


def write_sheet(cards: Iterable[Card], left_out: Iterable[str] = ()) -> str:
    output = io.StringIO()
    writer = csv.DictWriter(output, COLUMNS, lineterminator="\n")
    writer.writeheader()
    writer.writerows(map(write_card, cards))
    writer.writerows({"id": card_id, "deck": LEFT_OUT} for card_id in left_out)
    return output.getvalue()
