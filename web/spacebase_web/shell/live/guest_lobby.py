"""A guest's lobby: the reply to show the host, and then the wait for the other guests."""

from collections.abc import Sequence

from ...kit.actions import Controller
from ...kit.markup import Child, Node, el
from ...kit.widgets import link
from ..app import Screen
from ..frames import page
from .guest_state import GuestState
from .parts import Handing, alarm, place_row, step
from .qr import qr_code
from .updating import Updating


class GuestLobby(Screen):
    name = "lobby"
    title = "Join the table"

    def __init__(self, visit: GuestState) -> None:
        super().__init__(visit.app)
        self._visit = visit
        self._handing, self._updating = Handing(), Updating(visit.app)
        self._is_readdressed = False

    def view(self) -> Node:
        visit = self._visit
        return lobby_view(self._stage(), visit.name_field(), is_pairing=not visit.was_connected)

    def helpers(self) -> Sequence[Controller]:
        return self._handing, self._updating

    def drawn(self) -> None:
        if self._visit.was_connected and self._visit.on_show is self and not self._is_readdressed:
            self._is_readdressed = True
            self.app.readdress(f"join/{GuestState.SEATED}")

    def leave(self) -> None:
        self._visit.left(self)

    def _stage(self) -> Child:
        visit = self._visit
        again = link("Scan a new invitation", "join", symbol="camera")
        if visit.guest.status == "other_release":
            return [self._updating.view("The host’s"), again]
        if visit.trouble:
            return alarm(visit.trouble, again)
        if not visit.was_connected:
            return self._reply()
        is_open = visit.channel.state == "open"
        return [
            el("h2", "You have a seat" if is_open else "Reconnecting…", aria_live="polite"),
            el("p", "The game begins when every seat is filled. Keep this page open."),
            el("ul.places", map(place_row, visit.guest.places)),
        ]

    def _reply(self) -> Child:
        reply = self._visit.reply
        code = qr_code(reply.code, "Your reply to the invitation")
        showing = reply_step(code, self._handing.view("reply", reply.code))
        return [
            el("h2.unseen", "Pairing"),
            reply.warning and alarm(reply.warning),
            el("div", showing, data_reply=reply.code),
        ]


def lobby_view(stage: Child, name_field: Node, *, is_pairing: bool) -> Node:
    advice = "If the host’s screen says that it could not connect, open the new invitation that it shows."
    return page(
        GuestLobby.title,
        el("section.panel.lobby", stage, name_field),
        is_pairing and el("p.small-print", advice),
    )


def reply_step(code: Node, handing: Child) -> Node:
    how = el("p.muted", "Or copy it, and send it to the host to paste. Keep this page open.")
    return step(2, "Show this reply to the host’s camera", code, how, handing, kind="alone")
