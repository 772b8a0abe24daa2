"""The shelf of games. A game is imported when first opened."""

from collections.abc import Mapping, Sequence
from importlib import import_module
from typing import Any, NamedTuple

from spacebase_core import GameError
from spacebase_core.table.checks import shown


class Box(NamedTuple):
    """What the home screen knows of a game without importing it."""

    title: str
    blurb: str
    credit: str
    quick_rivals: int
    links: tuple[tuple[str, str, str], ...]  # icon, label, route
    has_coach: bool = False  # its page then has `review_screen`, and its table `on_hint`
    has_editor: bool = False  # its page then has the screen 'position'


SHELF = {
    "spacebase": Box(
        "Space Base",
        "Roll the dice, build a fleet that pays on everyone's turn, and race to 40 victory points.",
        "Space Base is John D. Clair's game, published by AEG.",
        2,
        (
            ("lesson", "Learn to play", "lessons/spacebase"),
            ("book", "Rules", "spacebase/rules"),
            ("cards", "Cards", "spacebase/cards"),
        ),
        has_coach=True,
        has_editor=True,
    ),
    "interspace": Box(
        "InterSpace",
        "Explore an unknown galaxy hex by hex, settle its planets, and trade or fight your way to 50 points.",
        "InterSpace is Greg Turner's game.",
        1,
        (("lesson", "Learn to play", "lessons/interspace"), ("book", "Rules", "interspace/rules")),
        has_coach=True,
    ),
}


class Field(NamedTuple):
    """An option of `new_game`, as the setup screen and links offer it. Its default gives its type."""

    name: str
    label: str
    default: bool | int | str | None  # None: a number that may be left empty
    hint: str = ""
    choices: Mapping[Any, str] | None = None
    presets: Mapping[Any, Mapping[str, Any]] | None = None  # by choice: the other options that it sets
    unless: tuple[str, object] | None = None  # another option's value, with which this one does not apply


def module_of(game: str) -> Any:
    """The game's `page.py`, which `game_page.GamePage` describes."""
    if game not in SHELF:
        raise GameError(f"There is no game called {shown(game)}. This site has: {', '.join(SHELF)}.")
    return import_module(f"spacebase_web.{game}.page")


def fields_of(game: str) -> Sequence[Field]:
    fields: Sequence[Field] = module_of(game).FIELDS
    return fields
