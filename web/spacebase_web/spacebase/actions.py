"""The actions that the table's panels name. `table.Table` has them."""

from abc import abstractmethod

from spacebase_core.spacebase.vocabulary.options import Option
from spacebase_core.spacebase.vocabulary.values import CardId

from ..kit.actions import Action, Controller, do
from ..shell.play.actions import TableActions


def choose(*options: Option) -> Action:
    """The shell takes the options of any game, so here they are held to this game's."""
    return do(TableActions.on_choose, *options)


class ConsoleActions(Controller):
    """The position editor draws consoles too."""

    @abstractmethod
    def on_show_sector(self, seat: int, sector: int) -> None: ...


class Actions(ConsoleActions):
    @abstractmethod
    def on_pick_card(self, card_id: CardId) -> None: ...
    @abstractmethod
    def on_pick_die(self, space: int) -> None: ...
    @abstractmethod
    def on_unpick(self) -> None: ...
    @abstractmethod
    def on_read(self, wanted: bool) -> None: ...
    @abstractmethod
    def on_hint(self) -> None: ...
    @abstractmethod
    def on_show_card(self, card_id: CardId) -> None: ...
    @abstractmethod
    def on_show_console(self, seat: int) -> None: ...
    @abstractmethod
    def on_show_die(self, space: int) -> None: ...
    @abstractmethod
    def on_always_ask(self, card_id: CardId, wanted: bool) -> None: ...
    @abstractmethod
    def on_hold(self, *cards: CardId) -> None: ...
    @abstractmethod
    def on_order(self, card_id: CardId, kind: str, wanted: bool) -> None: ...
