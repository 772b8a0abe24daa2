"""The settings screen. A table's menu offers the same controls."""

from collections.abc import Sequence

from ...kit.actions import Controller, change
from ...kit.markup import Node, el
from ...kit.widgets import segmented, switch
from ..app import App, Screen
from ..frames import page
from ..settings import Settings
from ..settings_values import PACES, THEMES

SWITCHES = (
    (
        "take_dice",
        "Take obvious dice for me",
        "In Space Base, when one way is at least as good in every respect.",
    ),
    ("odds", "Show odds", "In Space Base: each sector's chance, and what cards add on average."),
    ("warnings", "Warn me of invasions", "In InterSpace, when a planet could still be saved."),
    ("sound", "Sounds", "Quiet tones for dice, gains and buys."),
    ("shortcuts", "Single-key shortcuts", "Press ? at a table for the list."),
)


async def open_screen(app: App) -> Screen:
    return Preferences(app)


class Preferences(Screen):
    name = "settings"
    title = "Settings"

    def __init__(self, app: App) -> None:
        from .server_settings import ServerSettings  # not with this module, which every table imports

        super().__init__(app)
        self._servers = ServerSettings(app)

    def helpers(self) -> Sequence[Controller]:
        return (self._servers,)

    def view(self) -> Node:
        settings = self.app.settings
        return page(
            "Settings", el("section.panel", play_settings(settings, settings["pace"])), self._servers.view()
        )


def play_settings(settings: Settings, pace: str) -> Node:
    """A guest has no `pace` to set."""
    paces, themes = ({name: name.title() for name in names} for names in (PACES, THEMES))
    return el(
        "div.fields",
        pace and segmented("Bot pace", change(App.on_set, "pace"), paces, pace),
        segmented("Theme", change(App.on_set, "theme"), themes, settings["theme"]),
        [
            switch(text, change(App.on_set, name), on=settings[name], hint=hint)
            for name, text, hint in SWITCHES
        ],
    )
