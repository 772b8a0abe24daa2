"""The actions that the table's panels name. `table.Table` has them."""

from abc import abstractmethod

from ..kit.actions import Controller


class ConsoleActions(Controller):
    """The position editor draws consoles too."""

    @abstractmethod
    def on_show_sector(self, seat: int, sector: int) -> None: ...


class Actions(ConsoleActions):
    @abstractmethod
    def on_select(self, *picked: object) -> None: ...
    @abstractmethod
    def on_unselect(self) -> None: ...
    @abstractmethod
    def on_hint(self) -> None: ...
    @abstractmethod
    def on_show_card(self, card_id: str) -> None: ...
    @abstractmethod
    def on_show_console(self, seat: int) -> None: ...
    @abstractmethod
    def on_show_die(self, space: int) -> None: ...
    @abstractmethod
    def on_always_ask(self, card_id: str, wanted: bool) -> None: ...
    @abstractmethod
    def on_remind(self, card_id: str, wanted: bool) -> None: ...
