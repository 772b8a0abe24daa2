"""The device that runs a live match. It trusts nothing that a guest sends."""

import os
import time
from collections.abc import Callable, Iterator
from typing import Any

from ...shelf import BOTS
from ...table import checks
from ...table.assistance import Preferences
from ...table.decision import Event
from ...table.errors import GameError
from ...table.journal import compact
from ...table.seating import GUEST, HUMAN, free_name, tidy_name
from ..match import Match
from ..memory import Changes
from .allowance import Allowance
from .feed import Feed
from .messages import VERSION, Place, Request, Status, read_from_guest

Send = Callable[[str], object]

MESSAGES_A_SECOND, LONGEST_BURST = 100, 200
HELLO_COST = 25  # it is answered with the whole game
MOST_ORDERS = 1_000


class _Line:
    """What the host knows of the device in one seat."""

    def __init__(self, feed: Feed, status: Status) -> None:
        self.feed, self.status = feed, status
        self.send: Send | None = None
        self.page, self.heard = "", 0  # the guest's id, and the number of its latest request
        self.allowance = Allowance(LONGEST_BURST, MESSAGES_A_SECOND)


class Host:
    def __init__(self, match: Match[Any], release: str, clock: Callable[[], float] = time.monotonic) -> None:
        """Only guests with the same `release` are seated. `clock` gives seconds."""
        if match.memory.live is None:
            raise GameError("This table has no seat for a guest.")
        self.match, self._live = match, match.memory.live
        self._release, self._clock = release, clock
        # An answer that was meant for an earlier host's question must not fit one of ours.
        first_question = int.from_bytes(os.urandom(3))
        status: Status = "away" if self.has_begun else "empty"
        self._lines = {seat: _Line(Feed(match, seat, first_question), status) for seat in self._live.guests}

    @property
    def has_begun(self) -> bool:
        return self._live.has_begun

    @property
    def places(self) -> list[Place]:
        names, players, _ = self.match.seating
        return [Place(seat, names[seat], line.status, players[seat]) for seat, line in self._lines.items()]

    def connect(self, seat: int, send: Send) -> None:
        """A channel has opened. The guest is seated once it has said hello."""
        self.disconnect(seat)
        self._lines[seat].send = send

    def disconnect(self, seat: int) -> None:
        line = self._lines[seat]
        line.send = None
        if line.status == "here":
            line.status = "away" if self.has_begun else "empty"

    def receive(self, seat: int, text: str) -> list[Event]:
        """Returns the events that followed. A message that is not in order changes nothing."""
        line = self._lines[seat]
        if line.send is None or not line.allowance.admits(self._clock()):
            return []
        try:
            message = read_from_guest(text)
            if message[0] == "hello":
                self._greet(seat, line.send, *message[1:])
            elif line.status == "here" and message[1] > line.heard:
                events = self._grant(seat, message[2])
                line.heard = message[1]
                return events
        except GameError:
            pass
        except Exception as error:  # the fault is ours, so the host's screen tells of it
            self.match.fault = error
        return []

    def publish(self) -> None:
        """Send each guest what has changed. Call it once the match is stored."""
        for _ in self.publishing():
            pass

    def publishing(self) -> Iterator[int]:
        """The same, with a step for each guest. It yields their seat."""
        places = self.places
        for seat, line in self._lines.items():
            is_seated = line.status == "here"
            if line.send and is_seated and (text := line.feed.next_message(places, has_begun=self.has_begun)):
                line.send(text)
            yield seat

    def hand_over(self, seat: int, player: str) -> None:
        """To HUMAN, which is the host's own screen, to a bot, or back to GUEST."""
        checks.one_of(seat, "A guest's seat", self._live.guests)
        checks.one_of(player, "A seat's player", (HUMAN, GUEST, *BOTS))
        if player != self.match.seating.players[seat]:
            self._live.drop_early(seat)
            self.match.reseat(self.match.seating.with_player(seat, player))
        if not self.has_begun and all(it.status == "here" or it.player != GUEST for it in self.places):
            self._live.has_begun = True
            self.match.reconsider()  # so that it is saved

    def rename(self, seat: int, typed: str) -> None:
        """A name that another seat has gets a number. "You", the page's own default, would only confuse."""
        seating, wanted = self.match.seating, tidy_name(typed)
        if wanted.casefold() in ("", "you"):
            return
        name = free_name([wanted], (name for other, name in enumerate(seating.names) if other != seat))
        if name != seating.names[seat]:
            self.match.reseat(seating.with_name(seat, name))

    def close(self) -> None:
        for seat, line in self._lines.items():
            if line.send:
                line.send(compact(["closed"]))
            self.disconnect(seat)

    def _greet(self, seat: int, send: Send, version: int, release: str, page: str) -> None:
        line = self._lines[seat]
        line.allowance.charge(HELLO_COST)
        is_same_release = (version, release) == (VERSION, self._release)
        if line.status == "here":  # it has missed an update. Any other hello on this channel is garbled
            if is_same_release and page == line.page:
                line.feed.start_afresh()
        elif is_same_release:
            line.status, line.heard = "here", line.heard if page == line.page else 0
            line.page = page
            line.feed.start_afresh()
            self.hand_over(seat, GUEST)
        else:
            line.status = "other_release"
            send(compact(["other_release", VERSION, self._release]))

    def _grant(self, seat: int, request: Request) -> list[Event]:
        match, feed = self.match, self._lines[seat].feed
        if request[0] == "name":
            self.rename(seat, request[1])
            return []
        if request[0] == "prefer":
            match.guests_preferences[seat] = Preferences(*request[1:])
            match.reconsider()
            return []
        if not self.has_begun or match.seating.players[seat] != GUEST or match.game.over:
            raise GameError("The seat is not in play.")
        if request[0] == "amend_orders":
            match.amend_orders(seat, self._sound(seat, request[1]))
            return []
        if request[1] != feed.question:
            raise GameError("That question is closed.")
        events: list[Event] = []
        match request:
            case ("choose", _, options, orders) if options:
                events = match.choose_for(seat, options, orders and self._sound(seat, orders))
            case ("give_orders", _, orders) if orders and match.asked_seat == seat:
                events = match.choose(match.answer_under(self._sound(seat, orders)), orders)
            case ("cancel_orders", _, names) if match.memory.orders_of(seat).keys() & names:
                match.choose_for(seat, (), dict.fromkeys(names))
            case ("undo", _):
                match.undo_for([seat])
            case _:
                raise GameError("The request asks for nothing.")
        feed.close_question()
        return events

    def _sound(self, seat: int, changes: Changes) -> Changes:
        is_sound = self.match.assistance.is_sound
        if not all(order is None or is_sound(name, order) for name, order in changes.items()):
            raise GameError("A standing order makes no sense.")
        if len({*self.match.memory.orders_of(seat), *changes}) > MOST_ORDERS:
            raise GameError("There are too many standing orders.")
        return changes
