"""A row of buttons that picks one seat."""

from collections.abc import Iterable, Sequence

from .actions import Change
from .markup import Child, Node, el
from .widgets import player


def seat_tabs(
    names: Sequence[str], seats: Iterable[int], shown: int, pick: Change[int], *more: Child
) -> Node:
    def tab(seat: int) -> Node:
        label = player(seat, names[seat])
        return el("button.button.quiet", label, aria_pressed=seat == shown, do=pick.action.given(seat))

    return el("div.button-row.tabs", map(tab, seats), more)
