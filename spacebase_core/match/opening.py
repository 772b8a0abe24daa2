"""Opening a saved match."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from ..shelf import open_parsed, rules_of
from ..table import journal
from ..table.assistance import Preferences
from ..table.errors import GameError
from ..table.files.loading import resume_save
from ..table.files.save_format import SAVE
from . import former
from .match import Match
from .memory import Memory
from .saving import read_memory


def load_match(source: str | bytes, preferences: Callable[[], Preferences] = Preferences) -> Match[Any]:
    """Open a save made by `Match.dumps`, or begin a match at one made by `Game.dumps`."""
    return open_match(SAVE.parse(source), preferences)


def open_match(
    parsed: object, preferences: Callable[[], Preferences] = Preferences, beside: former.Beside | None = None
) -> Match[Any]:
    """A damaged memory does not keep the game from opening: the match tells of it as its `fault`."""
    game, save = open_parsed(parsed), SAVE.opened(parsed)
    renumber = former.renumbering(game, save["choices"])
    try:
        saved = former.memory_for(game, beside, renumber) if save["match"] is None else save["match"]
        memory = read_memory(game, saved, (), None if save["match"] is None else renumber)
    except GameError as error:
        match = Match(game, Memory(asked=True), preferences)
        match.fault = GameError(f"The game is whole, but its undo points and orders were damaged. {error}")
        return match
    # Where a corrected rule has changed the game, undo cannot go back past the snapshot.
    points = (point for point in memory.undo_points if point.move >= game.earliest_move)
    memory.undo_points = journal.Journal(sorted(points, key=lambda point: point.move))
    memory.unasked = journal.Journal(sorted({mark.move: mark for mark in memory.unasked}.values()))
    memory.unasked = memory.unasked_before(game.move_count)
    return Match(game, memory, preferences)


def resume_match(text: str, preferences: Callable[[], Preferences] = Preferences) -> Match[Any]:
    """Open what this very release saved, at the same cost however long the game. Its past is not checked."""
    with suppress(Exception):  # whatever is wrong, the full way will mend it or name it
        outline, pages = journal.outline(text)
        save = SAVE.opened(SAVE.parse(outline))
        if checkpoint := save["match"]["checkpoint"]:
            game = resume_save(rules_of(save["game"]), save, pages, checkpoint)
            return Match(game, read_memory(game, save["match"], pages), preferences)
    return load_match(text, preferences)
