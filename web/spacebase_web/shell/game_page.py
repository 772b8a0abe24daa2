"""What the shell needs from each game's views."""

from abc import abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, Protocol

from spacebase_core import Event, Game
from spacebase_core.match import Controls
from spacebase_core.match.lessons import Lesson
from spacebase_core.table.thinking import Thought

from ..kit.actions import Controller
from ..kit.markup import Child, Node
from .app import App, Screen
from .games import Field, module_of


class TableView(Controller):
    """One game's table. It knows the game only through its device's view."""

    @abstractmethod
    def view(self, footer: Node | None) -> Node:
        """The table. `footer` stands in for the question, in a replay or behind a hand-over cover."""

    @abstractmethod
    def question(self) -> str:
        """What is being asked, for a screen reader."""

    @abstractmethod
    def is_worth_saying(self, event: Event) -> bool: ...

    @abstractmethod
    def show(self, events: Sequence[Event], *, rushing: bool) -> None:
        """Add motion and sound for what has just been drawn. In a rush, a bot's next move follows at once."""

    @abstractmethod
    def leave(self) -> None: ...

    def preparing(self) -> Iterable[object]:
        """Steps that leave less for the next `view` to do, once many moves have been made."""
        return ()

    @property
    def is_busy(self) -> bool:
        """Whether it is still showing what has happened, so that bots and the result should wait."""
        return False

    def pictures(self, text: str) -> Sequence[Node]:
        """Of the things that a line of the game's story names."""
        return ()


class GamePage(Protocol):
    """A game's views: the module `spacebase_web.<game>.page`."""

    SEATS: range
    FIELDS: Sequence[Field]
    SHORTCUTS: Mapping[str, str]

    def table(self, app: App, device: Controls[Any]) -> TableView: ...

    def pause(self, game: Game[Any], events: Sequence[Event]) -> float:
        """How long these events should stay on show, where a roll is 1."""

    def setup_notes(self, app: App, seats: int, options: Mapping[str, Any]) -> Child:
        """More for the setup screen. Its controls may use the actions of `Setup`."""

    def setup_options(self, app: App, chosen: Mapping[str, Any]) -> dict[str, Any]:
        """Options for `new_game` that are not among the FIELDS."""

    def result_panels(self, game: Game[Any]) -> Thought[Child]: ...

    def lessons(self) -> Sequence[Lesson]: ...

    def screen(self, name: str) -> Callable[[App], Screen] | None:
        """The screen at #/<game>/<name>."""


def page_of(game: str) -> GamePage:
    page: GamePage = module_of(game)
    return page
