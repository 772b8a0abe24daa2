"""What the host's screens and a guest's have in common."""

from collections.abc import Sequence

from spacebase_core.match.live.messages import Place
from spacebase_core.table.seating import GUEST, HUMAN, isolated

from ...kit import sharing
from ...kit.actions import Action, Controller, do
from ...kit.markup import Child, Node, el, icon
from ...kit.widgets import button, icon_button, link, player
from ..app import App
from ..overlays import Sheet

_STATUSES = {
    "empty": "Not here yet",
    "here": "Connected",
    "away": "Away",
    "other_release": "Has another version",
}


class Handing(Controller):
    """The buttons that pass a code on by another app, for when it cannot be scanned."""

    def __init__(self) -> None:
        self._copied, self._outcome = "", ""

    def view(self, noun: str, text: str) -> Child:
        outcome = self._outcome if self._copied == text else ""
        has_failed = outcome not in ("", sharing.COPIED)
        label, symbol = ("Copied", "check") if outcome == sharing.COPIED else (f"Copy the {noun}", "copy")
        return [
            el(
                "div.button-row.handing",
                button(label, do(Handing.on_copy_code, text), symbol=symbol),
                sharing.can_share() and button("Share", do(Handing.on_share_code, text), symbol="share"),
            ),
            el("p" if has_failed else "p.unseen", outcome, role="status"),
            has_failed
            and el("input.input", type="text", readonly=True, value=text, aria_label=f"The {noun}"),
        ]

    async def on_copy_code(self, text: str) -> None:
        self._copied, self._outcome = text, await sharing.copy(text)

    async def on_share_code(self, text: str) -> None:
        await sharing.share(text)


def step(number: int, title: Child, *content: Child, kind: str) -> Node:
    heading = el("h3", el("span.step-number", number), el("span", title))
    return el(f"div.pairing-step.{kind}", heading, content)


def alarm(text: str, *offers: Child) -> Node:
    buttons = any(offers) and el("div.button-row", offers)
    return el("div.alarm", icon("warning"), el("p", text), buttons, role="alert", key=text)


def place_row(place: Place, *controls: Child, status: str = "", **attributes: object) -> Node:
    return el(
        "li.place",
        player(place.seat, place.name),
        el("span.place-status", status or _STATUSES[place.status], classes=place.status),
        controls,
        key=place.seat,
        **attributes,  # type: ignore[arg-type]
    )


def _absence(place: Place, host_plays: str) -> str:
    name = isolated(place.name)
    if place.player == GUEST:
        return f"{name} is away"
    return f"{host_plays if place.player == HUMAN else 'A bot plays'} for {name}"


def absences(places: Sequence[Place], host_plays: str = "The host plays") -> str:
    away = [place for place in places if place.status in ("away", "other_release")]
    if len(away) > 1:
        return f"{len(away)} players are away"
    return _absence(away[0], host_plays) if away else ""


def live_table(table: Node, strip: Child, *, is_called: bool) -> Node:
    return el(
        "div.live-table",
        strip and el("section.live-strip", icon("devices"), strip, aria_label="Other devices"),
        table,
        classes={"with-strip": bool(strip), "your-turn": is_called},
    )


def leaving_sheet(deed: str, what_follows: str, leave: Action) -> Sheet:
    stay = button("Keep playing", do(App.on_close_sheet), data_autofocus=True)
    return Sheet(f"{deed}?", [el("p", what_follows), el("div.button-row", button(deed, leave), stay)])


def reminder_bar(text: str, route: str, end: tuple[str, Action], *, is_called: bool) -> Node:
    return el(
        "section.live-strip.reminder",
        icon("devices"),
        el("p", "It is your turn." if is_called else text, role="status"),
        link("Back to the table", route, kind="primary" if is_called else ""),
        icon_button("close", *end),
        aria_label="Your live game",
    )
