"""Bringing a save of an earlier format up to today's, one version at a time."""

from collections.abc import Callable

from ..rules import Json


def _add_the_match(save: Json) -> Json:
    """Format 1 held only the game."""
    return {"match": None} | save


SAVE_MIGRATIONS: tuple[Callable[[Json], Json], ...] = (_add_the_match,)
"""The first takes a save from format 1 to format 2, and so on. A save is checked only after the last."""
