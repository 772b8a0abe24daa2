"""Every ledger of the logbook, on its way into a backup and out of one."""

from collections.abc import Mapping, Sequence
from typing import Any

from spacebase_core.progress.entries import ADMIRALS_DAYS, ATTEMPTS, DAYS, GAMES, REVIEWS
from spacebase_core.progress.ledger import Ledger
from spacebase_core.puzzles.ledgers import PRACTICE, PUZZLES

from .logbook import Logbook

LEDGERS: list[Ledger[Any]] = [GAMES, ATTEMPTS, REVIEWS, DAYS, ADMIRALS_DAYS, PUZZLES, PRACTICE]

Lines = Mapping[str, Sequence[str]]
"""By the name of their ledger."""
NO_LINES: Lines = {}


def all_lines(logbook: Logbook) -> Lines:
    """As they are stored, so a damaged one is kept too."""
    return {ledger.name: lines for ledger in LEDGERS if (lines := logbook.lines(ledger))}


def sound_lines(found: object) -> tuple[Lines, int]:
    """Those that this release can use, and how many are damaged."""
    if not isinstance(found, dict):
        return {}, 1
    sound, damaged = {}, 0
    for ledger in LEDGERS:
        lines = found.get(ledger.name, [])
        lines = lines if isinstance(lines, list) else [None]
        sound[ledger.name] = [line for line in lines if ledger.is_sound(line)]
        damaged += len(lines) - len(sound[ledger.name])
    return {name: lines for name, lines in sound.items() if lines}, damaged


def take_in(logbook: Logbook, lines: Lines) -> bool:
    """Returns whether they are all stored."""
    stored = [logbook.take_in(ledger, lines[ledger.name]) for ledger in LEDGERS if ledger.name in lines]
    return all(stored)
