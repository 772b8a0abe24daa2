"""Joining a live game: `#/join/<code>` answers an invitation, and `#/join` scans or takes a pasted one."""

from spacebase_core import GameError

from ...kit.actions import change, do
from ...kit.markup import Node, el
from ...kit.widgets import paste_field, suggestion
from ..app import App, Screen
from ..frames import page
from ..wire import codes, pairing
from ..wire.servers import ice_servers
from . import qr
from .host_table import HostTable
from .parts import alarm
from .scanner import Scanner
from .visit import Visit

REJOINING = (
    "This page is no longer connected, as happens after a reload. Your seat is kept. "
    "Scan a new invitation: if the game has begun, the host presses “Invite again” to show one."
)


async def open_screen(app: App, code: str = "") -> Screen:
    """`#/join/seated` is the address of a guest's table."""
    live = app.live
    if isinstance(live, Visit) and code and code in (live.code, Visit.SEATED):
        return live.screen()
    if code in ("", Visit.SEATED):
        return Join(app, note=REJOINING if code else "")
    if isinstance(live, HostTable) and live.board.offers(code):
        app.run(app.on_go, f"play/{live.save_id}", True)
        app.tell("That is this table’s own invitation. Open it on the guest’s device.")
        return Screen(app)
    try:
        return (await _answer(app, code)).screen()
    except GameError as error:
        return Join(app, trouble=str(error))


async def _answer(app: App, code: str) -> Visit:
    reply = await pairing.answer(code, ice_servers(app.settings))
    await qr.prepare()
    try:
        if isinstance(app.live, Visit):
            app.live.end()
        elif app.live:
            app.live.give_way()
    except GameError:
        reply.channel.close()
        raise
    app.live = visit = Visit(app, code, reply)
    return visit


class Join(Screen):
    name = "join"
    title = "Join a live game"

    def __init__(self, app: App, *, note: str = "", trouble: str = "") -> None:
        super().__init__(app)
        self._note, self._trouble, self._typed = note, trouble, ""
        self._scanner = Scanner(lambda text: app.run(self._take, text), app.draw)

    def view(self) -> Node:
        scanner, trouble = self._scanner, self._trouble or self._scanner.trouble
        camera = scanner.view("Scan the invitation", do(Join.on_scan), do(Join.on_stop_scanning))
        field = paste_field(
            "Or paste the invitation", change(Join.on_type), self._typed, do(Join.on_submit), "Join"
        )
        how = "The host sets a seat to “Another device”, and their screen then shows an invitation."
        return page(
            self.title,
            el(
                "section.panel.lobby",
                suggestion(self._note) if self._note else el("p", how),
                trouble and alarm(trouble),
                el("div.pairing-step.alone", camera, field),
            ),
        )

    def leave(self) -> None:
        self._scanner.stop()

    def on_scan(self) -> None:
        self._trouble = ""
        self._scanner.start()

    def on_stop_scanning(self) -> None:
        self._scanner.stop()

    def on_type(self, text: str) -> None:
        self._typed = text[: codes.LONGEST_TEXT + 1]

    async def on_submit(self) -> None:
        typed, self._typed = self._typed, ""
        await self._take(typed)

    async def _take(self, text: str) -> None:
        """Only the code is taken from it: the link around it may name another copy of the site."""
        try:
            code = codes.write_invitation(codes.read_invitation(text))
        except GameError as error:
            self._trouble = str(error)
        else:
            await self.app.on_go(f"join/{code}", True)
