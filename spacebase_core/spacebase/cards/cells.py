"""The text of one cell: tidying what a spreadsheet saved, and keeping text from running as a formula."""

import re
import unicodedata

_CONTROLS = r"[\x00-\x1f\x7f-\x9f]"
# Soft hyphens, zero-width spaces and direction marks. The joiners stay: some scripts need them.
_INVISIBLE = r"[\xad\u061c\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]"
_SURROGATES = r"[\ud800-\udfff]"
UNREADABLE = "\ufffd"
# Where lists are split at semicolons, a spreadsheet starts a new cell after one, even in our text.
_CELL_START = "(^|;)"
_FORMULA = "('*[-+=@\uff0d\uff0b\uff1d\uff20])"


def tidy(cell: str) -> str:
    """One line with single spaces, and nothing that a terminal would obey."""
    if not cell.isprintable():
        cell = re.sub(_SURROGATES, UNREADABLE, re.sub(_INVISIBLE, "", re.sub(_CONTROLS, " ", cell)))
    if not cell.isascii():
        cell = unicodedata.normalize("NFC", cell)
    return " ".join(cell.split())


def plain_number(cell: str) -> str:
    """'3' for '3.0', '3,00' or "'3". Three zeros could mean thousands, so '3.000' is left to be refused."""
    if cell.isalnum() or not cell:
        return cell
    match = re.fullmatch(r"'?([0-9]+)(?:[.,]00?)?", cell)
    return match[1] if match else cell


def guarded(text: str) -> str:
    """With an apostrophe before what would start a formula. `unguarded` takes exactly that one off."""
    return re.sub(_CELL_START + _FORMULA, r"\1'\2", text)


def unguarded(cell: str) -> str:
    return re.sub(f"{_CELL_START}'{_FORMULA}", r"\1\2", cell) if "'" in cell else cell
