"""The host's side of pairing: an invitation to show, a reply to scan or paste, and the list of seats."""

from spacebase_core import GameError
from spacebase_core.match.live.messages import Place
from spacebase_core.table.seating import GUEST, HUMAN, isolated

from ...kit.actions import Controller, change, do
from ...kit.markup import Child, Node, el, icon
from ...kit.widgets import button, panel, paste_field, select
from ..app import App
from ..frames import page
from ..play.dealing import BOT_BLURBS, PLAYER_KINDS
from ..wire import codes
from .parts import Handing, absences, alarm, place_row, step
from .qr import qr_code
from .scanner import Scanner
from .switchboard import Switchboard
from .updating import Updating

_PLAYERS = {GUEST: "Wait for them", HUMAN: "Play it here"} | {bot: PLAYER_KINDS[bot] for bot in BOT_BLURBS}


class Inviting(Controller):
    def __init__(self, app: App, board: Switchboard) -> None:
        self._app, self._board, self._host = app, board, board.host
        self._handing, self._updating = Handing(), Updating(app)
        self.helpers = (self, self._handing, self._updating)
        self.scanner = Scanner(lambda text: app.run(self._take, text), app.draw, self._camera_allowed)
        self._chosen: int | None = None
        self._typed = self._refusal = ""
        self._knows_its_address = False

    @property
    def wanted(self) -> list[Place]:
        """The seats to invite. Once play has begun, a guest may take back one that was handed over."""
        absent = [place for place in self._host.places if place.status != "here"]
        return [place for place in absent if place.player == GUEST or self._host.has_begun]

    @property
    def still_to_come(self) -> int:
        return sum(place.player == GUEST for place in self.wanted)

    def turn_to_the_first_absent(self) -> None:
        """That seat then stays on show, even if it is handed over."""
        self._chosen = None
        if place := self._place_on_show():
            self._chosen = place.seat

    def sheet_content(self) -> Child:
        """At the table, the seat on show comes first, since a phone has no room for the whole list."""
        on_show = self._place_on_show()
        others = [place for place in self._host.places if place != on_show]
        return [self._seats([on_show]) if on_show else None, self._panel(), self._seats(others)]

    def lobby(self, title: str, other_way: Child) -> Node:
        advice = (
            "The game begins when every seat is filled. "
            "All devices should be on one Wi-Fi network, or on one phone’s hotspot."
        )
        return page(
            title,
            el("section.panel.lobby", el("h2.unseen", "Pairing"), self._panel(other_way)),
            panel("Guests", self._seats(self._host.places), el("p.muted", advice)),
        )

    def strip(self, open_sheet: Node, *, with_field: bool) -> Child:
        """Above the table, while anyone is away."""
        links = [self._board.lines[place.seat].link for place in self.wanted if place.status != "empty"]
        return links and [
            el("p", absences(self._host.places, "You play"), role="status"),
            with_field and self._field("Paste a reply"),
            open_sheet,
            [el("span", data_invite=link, hidden=True) for link in links if link],
        ]

    def on_invite(self, seat: int) -> None:
        self._chosen = seat
        self.scanner.stop()

    def on_renew(self, seat: int) -> None:
        self._board.invite_again(seat)

    def on_hand_over(self, seat: int, player: str) -> None:
        self._host.hand_over(seat, player)

    def on_scan(self) -> None:
        self._refusal = ""
        self.scanner.start()

    def on_stop_scanning(self) -> None:
        self.scanner.stop()

    def on_type_reply(self, text: str) -> None:
        self._typed, self._refusal = text[: codes.LONGEST_TEXT + 1], ""

    def on_submit_reply(self) -> None:
        typed, self._typed = self._typed, ""
        self._take(typed)
        if self._refusal and self._host.has_begun and not self._app.sheet:  # the strip has no room for it
            raise GameError(self._refusal)

    def _take(self, text: str) -> None:
        try:
            self._chosen, self._refusal = self._board.accept(text), ""
            self.scanner.stop()
            self.scanner.trouble = ""
        except GameError as error:
            self._refusal = str(error)

    def _camera_allowed(self) -> None:
        """Only now does the browser give its real address, which some networks need in the code."""
        if not self._knows_its_address:
            self._knows_its_address, on_show = True, self._place_on_show()
            for place in self.wanted:
                if place != on_show or not self._board.lines[place.seat].offers:
                    self._board.invite_again(place.seat)

    def _panel(self, other_way: Child = None) -> Child:
        """For one seat at a time. `other_way` is offered when pairing has failed."""
        place = self._place_on_show()
        if place is None:
            return None
        line, name = self._board.lines[place.seat], isolated(place.name)
        renew = button("Make a new code", do(Inviting.on_renew, place.seat))
        trouble = f"{line.trouble} Below is a new code to try." if line.link else line.trouble
        joined = [it for it in self._host.places if it.seat == self._chosen and it.status == "here"]
        progress = [f" {isolated(it.name)} has joined. {self.still_to_come} more to go." for it in joined]
        return [
            progress and el("p.joined", icon("check"), progress),
            any(it.status == "other_release" for it in self.wanted) and self._updating.view("A guest’s"),
            line.trouble and alarm(trouble, not line.link and renew, other_way),
            [alarm(offer.warning) for offer in line.offers[-1:] if offer.warning],
            el(
                "div.pairing",
                step(1, f"{name}: scan this with your camera", self._code(place), kind="showing"),
                step(2, "Then scan the reply on their screen", self._reader(), kind="reading"),
                classes={"scanning": self.scanner.is_on},
            ),
        ]

    def _seats(self, places: list[Place]) -> Child:
        on_show, wanted = self._place_on_show(), self.wanted
        rows = []
        for place in places:
            line, name = self._board.lines[place.seat], isolated(place.name)
            is_away = place.status != "here"
            hand_over = change(Inviting.on_hand_over, place.seat)
            choose = do(Inviting.on_invite, place.seat)
            controls = is_away and el(
                "span.place-controls",
                place in wanted
                and place != on_show
                and button("Invite", choose, aria_label=f"Invite {name}"),
                select(f"Who plays for {name}", hand_over, _PLAYERS, place.player),
            )
            status = "Connecting…" if line.caller else "Reconnecting…" if is_away and line.channel else ""
            invitation = not self._host.has_begun and place in wanted and line.link
            rows.append(place_row(place, controls, status=status, data_invite=invitation or None))
        return rows and el("ul.places", rows)

    def _place_on_show(self) -> Place | None:
        wanted = sorted(self.wanted, key=lambda place: (place.seat != self._chosen, place.player != GUEST))
        return wanted[0] if wanted else None

    def _code(self, place: Place) -> Child:
        line, name = self._board.lines[place.seat], isolated(place.name)
        if line.link:
            return [qr_code(line.link, f"The invitation for {name}"), self._handing.view("link", line.link)]
        is_connecting = line.caller or line.is_open
        news = "Connecting…" if is_connecting else "Making a code…" if line.is_inviting else "No code yet."
        return el("p.qr.missing", news, role="status")

    def _reader(self) -> Child:
        scanner = self.scanner
        camera = scanner.view("Scan the reply", do(Inviting.on_scan), do(Inviting.on_stop_scanning))
        trouble = self._refusal or scanner.trouble
        return [camera, trouble and alarm(trouble), self._field("Or paste the reply")]

    def _field(self, label: str) -> Node:
        typing, submit = change(Inviting.on_type_reply), do(Inviting.on_submit_reply)
        return paste_field(label, typing, self._typed, submit, "Seat", data_reply_field=True)
