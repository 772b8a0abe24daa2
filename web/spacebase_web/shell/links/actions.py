"""The actions of a table that plays by turn links, for the views that it draws."""

from abc import abstractmethod

from ...kit.actions import Controller


class LinkActions(Controller):
    @abstractmethod
    async def on_copy_link(self) -> None: ...
    @abstractmethod
    async def on_send_link(self) -> None: ...
    @abstractmethod
    def on_show_own_seats(self) -> None: ...
    @abstractmethod
    def on_rename(self, seat: int, typed: str) -> None: ...
    @abstractmethod
    def on_leave_order(self, seat: int, order: str) -> None: ...
