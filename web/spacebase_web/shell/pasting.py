"""A place to paste a friend's link. An installed app has no address bar, and links may open outside it."""

import re

from spacebase_core import GameError

from ..kit.actions import Controller, change, do
from ..kit.markup import Node
from ..kit.widgets import paste_field
from .app import App

# A message may go on after its link, or break it across lines. The code's own length says where it ends.
_TURN = r"#/(turn)/([\sA-Za-z0-9_-]*)"
_INVITATION = r"#/(join)/(\S*)"


def route_in(message: str) -> str:
    found = re.search(_TURN, message) or re.search(_INVITATION, message)
    if not found:
        raise GameError("That is no turn link or invitation. Such a link has #/turn/ or #/join/ in it.")
    return f"{found[1]}/{''.join(found[2].split()) or '-'}"


class Pasting(Controller):
    def __init__(self, app: App) -> None:
        self._app = app
        self._text = ""

    def view(self) -> Node:
        return pasting_view(self._text)

    def on_paste(self, text: str) -> None:
        self._text = text

    async def on_open_pasted(self) -> None:
        await self._app.on_go(route_in(self._text))


def pasting_view(text: str) -> Node:
    return paste_field(
        "Paste a friend’s link", change(Pasting.on_paste), text, do(Pasting.on_open_pasted), "Open"
    )
