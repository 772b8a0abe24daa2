"""The sheet where each person at this device sets their name and their standing order."""

from collections.abc import Mapping
from typing import Any

from spacebase_core.match import Match
from spacebase_core.match.links.absence import order_of
from spacebase_core.match.links.sending import links_of
from spacebase_core.shelf import stand_in_of
from spacebase_core.table.seating import LONGEST_NAME

from ...kit.actions import change, do
from ...kit.markup import Node, el
from ...kit.widgets import button, player, select, text_field
from ..app import App
from ..overlays import Sheet
from .actions import LinkActions


def own_seats_sheet(match: Match[Any], typed: Mapping[int, str], faults: Mapping[int, str]) -> Sheet:
    """`typed` has the names as they were typed, and `faults` why any of them was not taken."""
    seats = [_seat(match, seat, typed.get(seat), faults.get(seat, "")) for seat in match.seating.people]
    note = f"{stand_in_of(match.game.name).NOTE} A change goes with the next link that you send."
    done = button("Done", do(App.on_close_sheet), kind="primary")
    return Sheet("Name and standing order", [seats, el("p.muted", note), el("div.button-row", done)])


def _seat(match: Match[Any], seat: int, typed: str | None, fault: str) -> Node:
    game, seating = match.game.name, match.seating
    stand_in, name = stand_in_of(game), seating.names[seat] if typed is None else typed
    order = order_of(game, links_of(match), seat)
    return el(
        "div.fields.own-seat",
        len(seating.people) > 1 and el("h3", player(seat, seating.shown_names[seat])),
        text_field("Name", change(LinkActions.on_rename, seat), name, maxlength=LONGEST_NAME),
        el("p.nudge", fault, role="status"),
        el(
            "label.field",
            el("span.field-text.field-label", stand_in.TITLE),
            select(stand_in.TITLE, change(LinkActions.on_leave_order, seat), stand_in.ORDERS, order),
        ),
        role="group",
        aria_label=seating.names[seat],
    )
