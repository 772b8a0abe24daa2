"""Stands in for a game that another tab is playing."""

from collections.abc import Awaitable, Callable

from ...kit.actions import do
from ...kit.markup import Node, el
from ...kit.widgets import button
from ..app import App, Screen
from ..frames import page


class Elsewhere(Screen):
    name = "elsewhere"
    title = "Open in another tab"

    def __init__(self, app: App, take_over: Callable[[], Awaitable[Screen]]) -> None:
        super().__init__(app)
        self._take_over = take_over

    def view(self) -> Node:
        return page(
            "This game is open in another tab",
            el(
                "section.panel",
                el("p", "Only one tab plays a game at a time, so that neither overwrites the other's moves."),
                button(
                    "Take over here",
                    do(Elsewhere.on_take_over),
                    symbol="play",
                    kind="primary",
                    data_autofocus=True,
                ),
            ),
        )

    async def on_take_over(self) -> None:
        self.app.show(await self._take_over())
