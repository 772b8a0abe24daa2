"""Finding the header and the rows in a card table, however a spreadsheet saved it."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice

from ...table.checks import shown
from ...table.errors import GameError
from ...table.files.text_files import Decoded, is_binary, read_text
from . import cells
from .model import DECKS
from .rows import COLUMNS, LEFT_OUT

LARGEST_FILE = 1_000_000
MOST_CARDS = 2_000
SEPARATORS = ",;\t|"
ROWS_SEARCHED_FOR_HEADER = 50
NEEDED_COLUMNS = ("id", "deck")
SAVE_AS_CSV = "Save it as CSV from your spreadsheet, and choose that file."
OTHER_FORMATS = {
    b"PK\x03\x04": "a workbook (.xlsx, .ods or .numbers) or a zip archive",
    b"\xd0\xcf\x11\xe0": "a workbook (.xls)",
    b"%PDF": "a PDF",
    b"<?xml": "an XML document",
}

Line = tuple[int, list[str]]
"""A row's number, as a spreadsheet shows it, and its cells."""


def check_size(size: int) -> None:
    if size > LARGEST_FILE:
        raise GameError(f"The file is too large for a card table: over {LARGEST_FILE // 10**6} MB.")


def fault(row: int, column: str, cause: str) -> GameError:
    return GameError(f"Row {row}, column {column}: {cause}")


def read_rows(source: str | bytes) -> dict[int, dict[str, str]]:
    """Each card's row by its number, with tidy cells under the columns that the header names."""
    text, separators = _without_separator_line(table_text(source).text)
    separator, header_row = _find_header(text, separators)
    lines = _lines(text, separator)
    above = []
    for row, header in lines:
        if row == header_row:
            break
        above.append((row, header))
    columns = _columns(header_row, header)
    _refuse_cards_above(above, columns, header_row)
    # Tables pasted one under another repeat their header.
    body = list(islice((line for line in lines if line[1] != header), MOST_CARDS + 1))
    if len(body) > MOST_CARDS:
        raise GameError(f"Row {body[-1][0]}: a card table may hold at most {MOST_CARDS:,} cards.")
    return {row: _by_column(row, found, columns) for row, found in body}


def table_text(source: str | bytes) -> Decoded:
    """A table as text with plain line ends, and any note about its encoding."""
    if not isinstance(source, str | bytes):
        raise GameError(f"A card table is text or bytes, not {shown(source)}.")
    check_size(len(source))
    head = source[:8] if isinstance(source, bytes) else source[:8].encode("latin-1", "replace")
    for mark, kind in OTHER_FORMATS.items():
        if head.startswith(mark):
            raise GameError(f"The file is {kind}, not a CSV table. {SAVE_AS_CSV}")
    text, note = read_text(source) if isinstance(source, bytes) else Decoded(source)
    text = text.lstrip("\ufeff").rstrip("\0\x1a")
    if is_binary(text):
        raise GameError(f"The file is not text. {SAVE_AS_CSV}")
    if not text.strip():
        raise GameError("The file is empty.")
    return Decoded(text.replace("\r\n", "\n").replace("\r", "\n"), note)


def _without_separator_line(text: str) -> tuple[str, str]:
    """The table, and the separators to try. Excel hides a first line like 'sep=;', so it has no number."""
    match = "sep=" in text[:5].lower() and re.match(r'(?i)"?sep=([^\w"\n])"?[,;\t ]*\n', text)
    return (text[match.end() :], match[1] + SEPARATORS) if match else (text, SEPARATORS)


def _lines(text: str, separator: str) -> Iterator[Line]:
    """The rows that are not empty."""
    # With a line added, a quotation mark that is never closed shows in the last cell.
    stream = io.StringIO(text + "\n\0")
    row = 0
    try:
        for row, found in enumerate(csv.reader(stream, delimiter=separator, skipinitialspace=True), 1):
            joined = "".join(found)
            if "\n" in joined:
                _refuse_open_quote(row, found, separator)
            if joined and any(tidied := [cell and cells.tidy(cell) for cell in found]):
                yield row, tidied
    except csv.Error:
        raise GameError(f"Row {row + 1} has a huge cell. Is a quotation mark left open?") from None


def _refuse_open_quote(row: int, found: list[str], separator: str) -> None:
    """A stray quotation mark would silently swallow the cards after it."""
    decks = "|".join((*DECKS, LEFT_OUT))
    swallowed = r"\n\0\Z|\n[\w-]+{0}({1})({0}|\n)".format(re.escape(separator), decks)
    for index, cell in enumerate(found):
        if re.search(swallowed, cell):
            raise fault(row, _letter(index), "a quotation mark opens here and is not closed in this row.")


def _find_header(text: str, separators: str) -> tuple[str, int]:
    """The separator and the row that give the most column names."""
    most, best, trouble = 1, None, None
    for separator in separators:
        try:
            for row, found in islice(_lines(text, separator), ROWS_SEARCHED_FOR_HEADER):
                names = {_column_name(cell) for cell in found}.intersection(COLUMNS)
                if names.issuperset(NEEDED_COLUMNS):
                    return separator, row
                if len(names) > most or (names and best is None):
                    most, best = len(names), (separator, row)
        except GameError as error:  # perhaps only because this is the wrong separator
            trouble = trouble or error
    if best is None:
        raise trouble or GameError(
            f"Row 1 should be a header that names the columns: {', '.join(COLUMNS)}."
            " Export the cards for a table to start from."
        )
    return best


def _column_name(cell: str) -> str:
    return cell.lower().replace(" ", "_").replace("-", "_")


def _columns(row: int, header: list[str]) -> list[str]:
    """The name of each column; empty where the header is."""
    columns = [_column_name(cell) for cell in header]
    for index, name in enumerate(columns):
        if name and name not in COLUMNS:
            raise fault(row, _letter(index), f"{shown(header[index])} is not a known column. {_hint(name)}")
        if name and name in columns[:index]:
            raise fault(row, _letter(index), f"the header names '{name}' twice.")
    for name in NEEDED_COLUMNS:
        if name not in columns:
            raise fault(row, name, "the header lacks this column.")
    return columns


def _refuse_cards_above(above: list[Line], columns: list[str], header_row: int) -> None:
    """A title is passed over, but sorting a sheet can carry cards above its header."""
    for row, found in above:
        named = dict(zip(columns, found, strict=False))
        deck = cells.plain_number(named.get("deck", "")).lower()
        if deck == LEFT_OUT or (deck in DECKS and named.get("name")):
            raise fault(row, "deck", f"this card is above the header. Move row {header_row} to the top.")


def _by_column(row: int, found: list[str], columns: list[str]) -> dict[str, str]:
    named = dict.fromkeys(filter(None, columns), "")
    for index, cell in enumerate(found):
        if not cell:
            continue
        if index >= len(columns) or not columns[index]:
            raise fault(row, _letter(index), f"{shown(cell)} is in a column that has no header.")
        if cells.UNREADABLE in cell:
            raise fault(row, columns[index], "a character cannot be read. Retype it, and save as CSV UTF-8.")
        named[columns[index]] = cell
    return named


def _letter(index: int) -> str:
    """A column as a spreadsheet names it: A to Z, then AA."""
    before, last = divmod(index, 26)
    return (_letter(before - 1) if before else "") + chr(ord("A") + last)


def _hint(name: str) -> str:
    from difflib import get_close_matches  # only errors need it, and start-up is dear

    close = get_close_matches(name[:40], COLUMNS, n=1)
    return f"Did you mean '{close[0]}'?" if close else f"The columns are {', '.join(COLUMNS)}."
