"""Stands in for a game that another tab is playing."""

from ...kit.markup import Node, el
from ...kit.widgets import button
from ..app import App, Screen
from ..frames import page


class Elsewhere(Screen):
    name = "elsewhere"
    title = "Open in another tab"

    def __init__(self, app: App, save_id: str) -> None:
        super().__init__(app)
        self._save_id = save_id

    def view(self) -> Node:
        return page(
            "This game is open in another tab",
            el(
                "section.panel",
                el("p", "Only one tab plays a game at a time, so that neither overwrites the other's moves."),
                button("Take over here", "take_over", symbol="play", kind="primary", data_autofocus=True),
            ),
        )

    async def on_take_over(self) -> None:
        from .play import open_screen  # which imports this module

        self.app.show(await open_screen(self.app, self._save_id, take_over=True))
