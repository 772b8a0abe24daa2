"""The actions of a table's screen, for the views that it draws."""

from abc import abstractmethod

from spacebase_core import Option
from spacebase_core.match.memory import Changes

from ...kit.actions import Controller


class TableActions(Controller):
    """At any table: a game, a lesson or a replay."""

    @abstractmethod
    def on_choose(self, *options: Option) -> None: ...
    @abstractmethod
    def on_give_orders(self, orders: Changes) -> None: ...
    @abstractmethod
    def on_show_log(self) -> None: ...
    @abstractmethod
    def on_show_shortcuts(self) -> None: ...


class BarActions(Controller):
    """At a table where a person plays freely: a game or a puzzle."""

    @abstractmethod
    def on_undo(self) -> None: ...
    @abstractmethod
    def on_show_menu(self) -> None: ...


class PlayActions(BarActions):
    """At a saved game's table, and at its result."""

    @abstractmethod
    def on_share(self) -> None: ...
    @abstractmethod
    def on_export_game(self) -> None: ...
    @abstractmethod
    async def on_rematch(self) -> None: ...
