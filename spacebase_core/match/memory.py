"""What a match remembers besides its game. All of it is saved."""

import os
import time
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from ..table.assistance import Orders
from ..table.journal import Journal
from ..table.seating import GUEST, LINK, Seating
from .links.memory import Links
from .live.memory import Live
from .marks import Mark

Changes = Mapping[str, tuple[str, ...] | None]
"""Standing orders to give, or with None, to cancel."""


ID_PATTERN = r"[0-9a-z]{1,40}"
"""For the id of a saved game. That of a match by turn links serves as one."""


class UndoPoint(NamedTuple):
    move: int  # how many had been made
    seat: int
    orders: tuple[tuple[int, str, tuple[str, ...] | None], ...] = ()  # those changed since, as they were


class Unasked(NamedTuple):
    """A move that the assistant made for a person."""

    move: int  # its number, from 0
    seat: int
    deed: str  # words for a move that has no event of its own, such as a pass


def new_id() -> str:
    return f"{time.time_ns() // 10**6:x}{os.urandom(5).hex()}"


@dataclass
class Memory:
    id: str = field(default_factory=new_id)
    asked: bool = False  # the open decision has been put to a person, so only they may answer it
    orders: dict[int, Orders] = field(default_factory=dict)  # by seat
    undo_points: Journal[UndoPoint] = field(default_factory=Journal)
    unasked: Journal[Unasked] = field(default_factory=Journal)
    live: Live | None = None
    links: Links | None = None
    hints: bool = False  # a table between devices allows them
    mark: Mark = "unknown"
    daily: str = ""  # the date, if it is a daily deal

    @property
    def together(self) -> str:
        """GUEST or LINK for a game between devices; empty for one at a single screen."""
        return GUEST if self.live else LINK if self.links else ""

    def take_up(self, seating: Seating) -> Seating:
        """Note any seats on other devices. Returns the seating as the match will have it."""
        seating.check_devices()
        if GUEST in seating.players and not self.live:
            self.live = Live(seating.seats_of(GUEST))
        if LINK in seating.players and not self.links:
            self.links = Links.begun(seating)
        return seating._replace(take_backs=False) if self.together else seating  # one would show the dice

    def orders_of(self, seat: int) -> Orders:
        return self.orders.get(seat, {})

    def change_orders(self, seat: int, changes: Changes) -> None:
        """For good: undo leaves them as they are."""
        changed = {**self.orders_of(seat), **changes}
        self.orders[seat] = {name: order for name, order in changed.items() if order is not None}

    def change_orders_until_undone(self, seat: int, changes: Changes) -> None:
        if changes and self.undo_points:
            point, standing = self.undo_points[-1], self.orders_of(seat)
            noted = {name for owner, name, _ in point.orders if owner == seat}
            before = [(seat, name, standing.get(name)) for name in changes if name not in noted]
            self.undo_points.recent[-1] = point._replace(orders=(*point.orders, *before))
        self.change_orders(seat, changes)

    def follow_orders(self, seat: int, orders: Orders) -> None:
        """Play has left the seat with these."""
        standing = self.orders_of(seat)
        changed = {name: orders.get(name) for name in {**standing, **orders}}
        changed = {name: order for name, order in changed.items() if order != standing.get(name)}
        self.change_orders_until_undone(seat, changed)

    def go_back(self) -> int:
        """To the last undo point. Returns its move."""
        point = self.undo_points[-1]
        self.undo_points = self.undo_points.cut(len(self.undo_points) - 1)
        self.unasked = self.unasked_before(point.move)
        for seat, name, order in point.orders:
            self.change_orders(seat, {name: order})
        self.asked = True
        return point.move

    def unasked_before(self, move: int) -> Journal[Unasked]:
        kept = len(self.unasked)
        while kept and self.unasked[kept - 1].move >= move:
            kept -= 1
        return self.unasked.cut(kept)
