"""The shelf, and what the shell needs from each game's views. A game is imported when first opened."""

from collections.abc import Callable, Mapping, Sequence
from importlib import import_module
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

from spacebase_core import Event, Game, GameError, Option
from spacebase_core.table.checks import shown

from ..kit.markup import Child, Node

if TYPE_CHECKING:
    from .app import App, Screen
    from .play.lessons import Lesson
    from .play.session import Session


class Box(NamedTuple):
    """What the home screen knows of a game without importing it."""

    title: str
    blurb: str
    credit: str
    quick_rivals: int
    links: tuple[tuple[str, str, str], ...]  # icon, label, route
    # Its page then has the screen 'position' and `review_screen`, and its table the action 'edit_position'.
    has_coach: bool = False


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
    ),
    "interspace": Box(
        "InterSpace",
        "Explore an unknown galaxy hex by hex, settle its planets, and trade or fight your way to 50 points.",
        "InterSpace is Greg Turner's game.",
        1,
        (("lesson", "Learn to play", "lessons/interspace"), ("book", "Rules", "interspace/rules")),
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


class TableView(Protocol):
    """One game's table. Its `on_...` methods are actions, like a screen's."""

    def view(self, footer: Node | None) -> Node:
        """The table. `footer` stands in for the question, in a replay or behind a hand-over cover."""

    def question(self) -> str:
        """What is being asked, for a screen reader."""

    def is_worth_saying(self, event: Event) -> bool: ...

    def show(self, events: Sequence[Event]) -> None:
        """Add motion and sound for what has just been drawn."""

    def leave(self) -> None: ...


class GamePage(Protocol):
    """A game's views: the module `spacebase_web.<game>.page`."""

    SEATS: range
    FIELDS: Sequence[Field]
    SHORTCUTS: Mapping[str, str]

    def table(self, app: "App", session: "Session") -> TableView: ...

    def automatic(self, session: "Session") -> Sequence[Option]:
        """What to answer for a person without asking; nothing if they should be asked."""

    def unasked_deed(self, game: Game[Any], option: Option) -> str:
        """Past-tense words for the log, if the page is about to give an answer that no event will tell."""

    def is_undo_point(self, game: Game[Any]) -> bool:
        """Whether undo should stop at this decision even if the page answers it."""

    def is_secret(self, game: Game[Any]) -> bool:
        """Whether other people must look away from this decision."""

    def pause(self, session: "Session", events: Sequence[Event]) -> float:
        """How long these events should stay on show, where a roll is 1."""

    def setup_notes(self, app: "App", seats: int, options: Mapping[str, Any]) -> Child:
        """More for the setup screen. Its controls may use the action ('option', name)."""

    def setup_options(self, app: "App", chosen: Mapping[str, Any]) -> dict[str, Any]:
        """Options for `new_game` that are not among the FIELDS."""

    def result_panels(self, game: Game[Any]) -> Child: ...

    def lessons(self) -> Sequence["Lesson"]: ...

    def screen(self, name: str) -> "Callable[[App], Screen] | None":
        """The screen at #/<game>/<name>."""


def page_of(game: str) -> GamePage:
    if game not in SHELF:
        raise GameError(f"There is no game called {shown(game)}. This site has: {', '.join(SHELF)}.")
    page: GamePage = import_module(f"spacebase_web.{game}.page")
    return page
