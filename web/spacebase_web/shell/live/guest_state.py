"""What a guest's screens know of its visit, and may ask of it."""

from abc import abstractmethod
from typing import Any

from spacebase_core.match import Match
from spacebase_core.match.live.guest import Guest
from spacebase_core.table.seating import LONGEST_NAME, tidy_name

from ...kit.actions import change
from ...kit.markup import Node
from ...kit.widgets import text_field
from ..app import App, LiveGame, Screen
from ..settings_values import DEFAULTS
from ..storage.summaries import Summary
from ..wire.pairing import Reply
from .presence import TurnCall


class GuestState(LiveGame):
    SEATED = "seated"  # stands in the address for an invitation that has been used

    def __init__(self, app: App, reply: Reply, guest: Guest) -> None:
        self.app, self.reply, self.channel, self.guest = app, reply, reply.channel, guest
        self.call = TurnCall(app.settings)
        self.on_show: Screen | None = None  # if it is one of the visit's own
        self.was_connected = self.has_played = self.shows_result = False
        self.result: tuple[Match[Any], Summary] | None = None
        self._typed = "" if app.settings["name"] == DEFAULTS["name"] else app.settings["name"]

    @property
    def trouble(self) -> str:
        """Why the visit cannot go on without a new invitation, if it cannot."""
        return "The host has closed the table." if self.guest.status == "closed" else self.channel.trouble

    def left(self, screen: Screen) -> None:
        if self.on_show is screen:
            self.on_show = None

    def name_field(self) -> Node:
        return name_field(self._typed)

    def on_rename(self, typed: str) -> None:
        self._typed = typed
        if name := tidy_name(typed):
            self.app.settings.set("name", name)
            self.guest.rename(name)

    @abstractmethod
    def on_ask_to_leave(self) -> None: ...

    @abstractmethod
    def on_show_result(self) -> None: ...


def name_field(typed: str) -> Node:
    return text_field("Your name", change(GuestState.on_rename), typed, maxlength=LONGEST_NAME)
