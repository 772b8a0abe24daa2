"""What our JSON files share: a format mark, a version, and limits on size and nesting."""

import json
import re
from collections.abc import Callable, Sequence
from itertools import accumulate
from typing import NamedTuple

from .. import checks, journal
from ..errors import GameError
from ..rules import Json

DEEPEST_NESTING = 32
KINDS = {
    "spacebase-save": "a saved game",
    "spacebase-report": "an error report",
    "spacebase-backup": "a backup",
}
# Text in quotes, and runs of anything but a bracket. The closing quote is optional, so it never backtracks.
_NOT_BRACKETS = r'"[^"\\]*+(?:\\.[^"\\]*+)*+"?|[^"\[\]{}]++'
_DEPTH_CHANGE = {"[": 1, "{": 1, "]": -1, "}": -1}


class Envelope(NamedTuple):
    mark: str
    version: int
    keys: tuple[str, ...]  # besides 'format' and 'version'
    largest: int  # bytes
    migrations: Sequence[Callable[[Json], Json]] = ()  # from each earlier version to the next

    def write(self, contents: Json) -> str:
        return journal.write({"format": self.mark, "version": self.version, **contents})

    def check_size(self, size: int) -> None:
        if size > self.largest:
            raise GameError(f"The file is too large for {KINDS[self.mark]}: over {self.largest // 10**6} MB.")

    def parse(self, source: str | bytes) -> object:
        return parse_json(self.text_of(source), "The file")

    def text_of(self, source: str | bytes) -> str:
        if not isinstance(source, str | bytes):
            raise GameError(f"A file's contents are text or bytes, not {checks.shown(source)}.")
        self.check_size(len(source))
        text = (_decoded(source) if isinstance(source, bytes) else source).lstrip("\ufeff")
        if not text or text.isspace():
            raise GameError("The file is empty.")
        if not text.lstrip().startswith(("{", "[")):
            raise GameError(f"This is not {KINDS[self.mark]}: the file is not JSON.")
        return text

    def holds(self, parsed: object) -> bool:
        return isinstance(parsed, dict) and parsed.get("format") == self.mark

    def opened(self, parsed: object) -> Json:
        """The top level, brought up to this version, with its mark and keys checked."""
        kind = KINDS[self.mark]
        mark = parsed.get("format") if isinstance(parsed, dict) else None
        if not isinstance(parsed, dict) or mark != self.mark:
            if isinstance(mark, str) and mark in KINDS:
                raise GameError(f"This is {KINDS[mark]}, not {kind}.")
            raise GameError(f"This is JSON, but not {kind}: it lacks the format mark '{self.mark}'.")
        version = checks.whole(parsed.get("version"), "The file's format version", 1)
        if version > self.version:
            raise GameError(
                f"This file has format version {version}, from a newer release; this one reads up to"
                f" version {self.version}. Update, then open it again."
            )
        for migrate in self.migrations[version - 1 :]:
            parsed = migrate(parsed)
        return checks.record(parsed, "The file", required=("format", "version", *self.keys))


def parse_json(text: str, what: str) -> object:
    # Measured first: in the browser, a parser that runs out of stack takes the interpreter with it.
    if _nests_too_deeply(text):
        raise GameError(f"{what} nests too deeply: over {DEEPEST_NESTING} levels.")
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        raise GameError(
            f"{what} is cut short or damaged: its JSON breaks at line {error.lineno}, column {error.colno}."
        ) from None
    except ValueError:
        raise GameError(f"{what} holds a huge number.") from None


def _decoded(data: bytes) -> str:
    """The first half of `json.loads(data)`, taken apart so that nesting can be measured before parsing."""
    encoding = json.detect_encoding(data)
    try:
        return data.decode(encoding)
    except UnicodeDecodeError:  # not JSON by the standard, but what Notepad calls ANSI has always opened
        return data.decode("cp1252" if encoding == "utf-8" else encoding, "replace")


def _nests_too_deeply(text: str) -> bool:
    if text.count("[") + text.count("{") <= DEEPEST_NESTING:
        return False
    brackets = re.sub(_NOT_BRACKETS, "", text, flags=re.DOTALL)
    return any(depth > DEEPEST_NESTING for depth in accumulate(map(_DEPTH_CHANGE.__getitem__, brackets)))
