"""A link that is ready to be sent: under the table while the game waits, or above the result."""

from dataclasses import dataclass
from typing import Any

from spacebase_core.match import Match, SeatView
from spacebase_core.match.links.absence import order_of
from spacebase_core.match.links.sending import links_of
from spacebase_core.match.links.turn_link import ORDINARY_LINK
from spacebase_core.shelf import stand_in_of
from spacebase_core.table.story import joined

from ...kit import sharing
from ...kit.actions import do
from ...kit.markup import Child, Node, el, icon
from ...kit.widgets import button, panel
from ..frames import question_bar
from .actions import LinkActions


@dataclass
class Handover:
    match: Match[Any]
    to: list[int]  # seats
    address: str
    trouble: str = ""  # why there is no link
    outcome: str = ""  # of copying it

    @property
    def is_long(self) -> bool:
        return len(self.address) > ORDINARY_LINK

    @property
    def title(self) -> str:
        names = joined([self.match.seating.shown_names[seat] for seat in self.to])
        game = self.match.game
        if links_of(self.match).sent == game.move_count and not game.over:
            return f"Waiting for {names}, once they have your link"
        return f"Send the {'result' if game.over else 'game'} to {names}"


def bar(seen: SeatView[Any], due: Handover) -> Node:
    if due.trouble:
        return question_bar(seen, None, "No link can be made", due.trouble, None)
    return question_bar(seen, None, due.title, [_standing_order(due.match), _remarks(due)], _controls(due))


def result_panel(due: Handover) -> Node:
    content = [_remarks(due), el("div.button-row", _controls(due))]
    return panel(due.title, el("p", due.trouble) if due.trouble else content, kind="handover")


def length_warning(due: Handover) -> str:
    return (
        f"This game's link has {len(due.address):,} characters. Some messengers cut long links short, so"
        " email is safer."
    )


def _controls(due: Handover) -> Child:
    """The link itself shows only once it has been let go, so that no move in it can still be undone."""
    can_share = sharing.can_share()
    return [
        can_share
        and button(
            "Send the link", do(LinkActions.on_send_link), symbol="share", kind="primary", data_autofocus=True
        ),
        button(
            "Copy the link",
            do(LinkActions.on_copy_link),
            symbol="copy",
            kind="" if can_share else "primary",
            data_autofocus=not can_share,
            data_turn_link=due.address,
        ),
    ]


def _remarks(due: Handover) -> Child:
    return [
        due.is_long and el("p", length_warning(due)),
        el(
            "div.link-copied",
            el("p", due.outcome, role="status"),
            due.outcome
            and el("input.input", type="text", readonly=True, value=due.address, aria_label="Link"),
        ),
    ]


def _standing_order(match: Match[Any]) -> Node:
    game, stand_in = match.game.name, stand_in_of(match.game.name)
    orders = {order_of(game, links_of(match), seat) for seat in match.seating.people}
    words = stand_in.ORDERS[orders.pop()] if len(orders) == 1 else "Your standing orders"
    return el(
        "button.standing-order",
        el("span", f"{stand_in.TITLE}: ", el("u", words)),
        icon("edit"),
        title="Change your name or standing order",
        do=do(LinkActions.on_show_own_seats),
    )
