"""A row of buttons that picks one seat."""

from collections.abc import Iterable, Sequence

from ..kit.actions import Change
from ..kit.markup import Child, Node, el
from ..kit.widgets import player


def seat_tabs(
    names: Sequence[str], seats: Iterable[int], shown: int, pick: Change[int], *more: Child
) -> Node:
    tabs = [
        el(
            "button.button.quiet",
            player(seat, names[seat]),
            aria_pressed=seat == shown,
            do=pick.action.given(seat),
        )
        for seat in seats
    ]
    return el("div.button-row.tabs", tabs, more)
