"""The part of Settings in which a player names STUN and TURN servers."""

from spacebase_core import GameError
from spacebase_core.match.ice_servers import (
    LONGEST_LINE,
    IceServer,
    checked_server,
    read_servers,
    write_servers,
)

from ...kit.actions import Controller, change, do
from ...kit.markup import Node, el
from ...kit.widgets import button, panel, text_field
from ..app import App
from ..wire.servers import site_servers

ABOUT = (
    "Devices on one network need nothing here. To play live across the internet, every player names a STUN "
    "or TURN server that they trust. That server, and any relay that the other player has named, then learns "
    "this device's address. Neither can read the game."
)
FIELDS = {
    "address": ("Server address", "Such as stun:stun.example.org or turn:turn.example.org:3478"),
    "user": ("User name", "For a TURN server only"),
    "password": ("Password", "Kept in this browser, and in your backups"),
}


class ServerSettings(Controller):
    def __init__(self, app: App) -> None:
        self._app = app
        self._typed = dict.fromkeys(FIELDS, "")
        self._problem = ""

    def view(self) -> Node:
        as_typed = {"autocapitalize": "none", "spellcheck": "false", "maxlength": LONGEST_LINE}
        fields = [
            text_field(label, change(ServerSettings.on_type, name), self._typed[name], hint=hint, **as_typed)
            for name, (label, hint) in FIELDS.items()
        ]
        own = self._own()
        return panel(
            "Live play over the internet",
            el("p", ABOUT),
            el("p", _in_use(own), role="status"),
            el("ul.servers", [_row(server) for server in own]) if own else None,
            el(
                "form.fields.server-form",
                fields,
                el("p.server-problem", self._problem, role="alert"),
                button("Add server", do(ServerSettings.on_add_server), type="submit"),
            ),
        )

    def on_type(self, name: str, text: str) -> None:
        self._typed[name], self._problem = text, ""

    def on_add_server(self) -> None:
        """One with the same address is replaced, which is how a password is corrected."""
        try:
            server = checked_server(**self._typed)
            self._keep([*self._without(server.url), server])
        except GameError as error:
            self._problem = str(error)
        else:
            self._typed = dict.fromkeys(FIELDS, "")

    def on_remove_server(self, url: str) -> None:
        self._keep(self._without(url))

    def _own(self) -> list[IceServer]:
        return read_servers(self._app.settings["ice_servers"])

    def _without(self, url: str) -> list[IceServer]:
        return [server for server in self._own() if server.url != url]

    def _keep(self, servers: list[IceServer]) -> None:
        self._app.settings.set("ice_servers", write_servers(servers))


def _in_use(own: list[IceServer]) -> str:
    if own:
        return "Live play uses your servers:" if len(own) > 1 else "Live play uses your server:"
    if urls := ", ".join(server.url for server in site_servers()):
        return f"Until you name your own, live play uses this site's choice: {urls}"
    return "No server is named, so live play contacts only the other players' devices."


def _row(server: IceServer) -> Node:
    remove = do(ServerSettings.on_remove_server, server.url)
    return el(
        "li",
        el("span", server.url, server.user and el("small", f" as {server.user}")),
        button("Remove", remove, kind="quiet", aria_label=f"Remove {server.url}"),
        key=server.url,
    )
