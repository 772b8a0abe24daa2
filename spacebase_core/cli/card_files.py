"""Opens a card table that is named on the command line."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from ..spacebase.cards import sheets
from ..table.errors import GameError
from .terminal import warn


@contextmanager
def card_file(path: Path) -> Iterator[str]:
    """The table's text. A refusal gets the file's name; once it is accepted, any note goes to stderr."""
    try:
        text, note = sheets.table_text(sheets.file_bytes(path))
        yield text
    except GameError as error:
        raise GameError(f"{path}: {error}") from None
    except ModuleNotFoundError as error:  # a checkout plays without being installed
        raise GameError(f"Opening a card table needs {error.name}. Run: pip install {error.name}") from None
    if note:
        warn(f"{path}: {note}")
