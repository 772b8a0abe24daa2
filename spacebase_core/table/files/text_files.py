"""Text as spreadsheets really save it."""

import math
from typing import NamedTuple

WINDOWS = "cp1252"
# Python's Windows-1252 refuses five bytes that Windows lets through. A file with one fits under this name.
LENIENT_WINDOWS = "latin_1"
# Where several fit, the lowest is taken: text is hardly ever valid UTF-8 by chance, but often valid UTF-16.
RANKS = {"utf_8": 0, WINDOWS: 1, LENIENT_WINDOWS: 1, "utf_16": 2, "utf_16_le": 2, "utf_16_be": 2}
NOTE = (
    "The file is not Unicode, so it was read as Windows-1252."
    " If letters look wrong, choose Save As in your spreadsheet, with the type CSV UTF-8."
)


class Decoded(NamedTuple):
    text: str
    note: str = ""  # for the reader, if the encoding had to be assumed


def read_text(data: bytes) -> Decoded:
    """UTF-8 or UTF-16, with or without a byte order mark, or Windows-1252."""
    from charset_normalizer import from_bytes  # the page downloads it only for a card table

    # With a threshold, the library would refuse whatever looks unlike prose, as a table of odd names does.
    fitting = from_bytes(data, cp_isolation=list(RANKS), threshold=math.inf, preemptive_behaviour=False)
    taken = min(fitting, key=lambda match: (is_binary(str(match)), RANKS[match.encoding]))
    if taken.encoding in (WINDOWS, LENIENT_WINDOWS):
        return Decoded(data.decode(WINDOWS, "replace"), NOTE)
    return Decoded(str(taken))


def decode(data: bytes) -> str:
    return read_text(data).text


def is_binary(text: str) -> bool:
    """Some programs pad the end of a text with nulls, but none puts them at its start."""
    return "\0" in text.rstrip("\0\x1a")[:200]
