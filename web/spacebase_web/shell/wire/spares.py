"""Connections that are agreed over the open one, and kept for when it is lost.

One end of a spare listens at addresses that the other knows. The other end dials: it looks for its own
addresses only then, so they may have changed. Either device may be the one whose network drops, so each
keeps spares of both kinds.
"""

from collections import deque
from collections.abc import Callable
from contextlib import suppress

from spacebase_core import GameError

from . import codes
from .connection import Connection
from .endpoint import Endpoint
from .errands import Errands

OFFERS, ANSWERS, RENEW = "offers", "answers", "renew"
EACH_KIND = 2
SETTLED_TICKS = 2  # until then the other end may still be moving to a spare
TICKS_BETWEEN_RENEWALS = 5
TICKS_BEFORE_DIALLING_AGAIN = 75


class Spares:
    def __init__(self, connect: Callable[[], Connection], signal: Callable[[str], None]) -> None:
        self._connect, self._signal = connect, signal
        self._listeners: dict[bytes, Connection] = {}  # by the name of the offer
        self._answers: dict[bytes, Endpoint] = {}
        self._diallers: list[Connection] = []
        self._ours: list[Connection] = []  # every one that we offered, and then every one that they did
        self._theirs: list[Connection] = []
        self.woken: list[Connection] = []
        self._offering, self._answering = Errands(), Errands()
        self._must_offer, self._must_ask = True, False
        self._offers_to_answer: list[Endpoint] = []
        self._offers_seen: deque[list[Endpoint]] = deque(maxlen=32)
        self._rest = 0
        self._last_dialled: tuple[int, object] | None = None

    @property
    def are_ready(self) -> bool:
        return len(self._answers) == len(self._diallers) == EACH_KIND and not self.woken

    @property
    def may_connect(self) -> bool:
        return bool(self._answers or self._diallers or [each for each in self.woken if not each.has_ended])

    def hear(self, signal: str, words: list[str]) -> None:
        """Only notes it. The work is done on a later tick, so that no flood of signals can be dear."""
        with suppress(GameError):
            if signal == RENEW:
                self._must_offer = True
            elif signal == OFFERS and len(words) == EACH_KIND:
                if (offers := [codes.read_invitation(word) for word in words]) not in self._offers_seen:
                    self._offers_seen.append(offers)
                    self._offers_to_answer = offers
            elif signal == ANSWERS:
                answers = map(codes.read_reply, words[:EACH_KIND])
                self._answers |= {name: end for name, end in answers if name in self._listeners}

    def keep_fresh(self, ticks_open: int) -> None:
        """Called on each tick while the channel is open."""
        self._last_dialled = None
        self._rest = max(0, self._rest - 1)
        if ticks_open < SETTLED_TICKS:
            return
        if self._must_ask:
            self._must_ask = False
            self._signal(RENEW)
        if self._offers_to_answer:
            self._drop_theirs()
            self._answering.start(self._answer(self._offers_to_answer))
            self._offers_to_answer = []
        if self._must_offer and not self._rest:
            self._must_offer, self._rest = False, TICKS_BETWEEN_RENEWALS
            self._drop_ours()
            self._offering.start(self._offer())

    def wake(self, ticks_lost: int, network: object, last_known: Endpoint | None) -> None:
        """Called on each tick while the channel is lost. `network` changes with the device's, or is None."""
        self.renew()
        while self._answers:
            name, theirs = self._answers.popitem()
            # A relay lets in only what comes from an address that it was told of, whatever the port.
            known = last_known.having("srflx", "relay").candidates if last_known else ()
            self.woken.append(listener := self._listeners.pop(name))
            self._offering.start(listener.take_answer(theirs._replace(candidates=known)))
        if not self._diallers or network is None:
            return
        when, where = self._last_dialled or (0, None)
        if network != where or ticks_lost - when >= TICKS_BEFORE_DIALLING_AGAIN:
            self._last_dialled = ticks_lost, network
            self.woken.append(dialler := self._diallers.pop())
            self._answering.start(dialler.answer())

    def renew(self) -> None:
        """Have all of them replaced once the channel is open."""
        self._must_offer = self._must_ask = True

    def release(self, connection: Connection) -> None:
        """It has become the channel's own."""
        for group in (self._ours, self._theirs, self.woken):
            if connection in group:
                group.remove(connection)

    def close(self) -> None:
        self._drop_ours()
        self._drop_theirs()

    async def _offer(self) -> None:
        offers = []
        for _ in range(EACH_KIND):
            self._ours.append(listener := self._connect())
            offers.append(offer := await listener.offer())
            self._listeners[codes.name_of(offer)] = listener
        self._signal(" ".join([OFFERS, *map(codes.write_invitation, offers)]))

    async def _answer(self, offers: list[Endpoint]) -> None:
        replies = []
        for offer in offers:
            self._theirs.append(dialler := self._connect())
            replies.append(codes.write_reply(offer, await dialler.take_offer(offer)))
            self._diallers.append(dialler)
        self._signal(" ".join([ANSWERS, *replies]))

    def _drop_ours(self) -> None:
        self._listeners, self._answers = {}, {}
        self._drop(self._ours, self._offering)

    def _drop_theirs(self) -> None:
        self._diallers = []
        self._drop(self._theirs, self._answering)

    def _drop(self, connections: list[Connection], errands: Errands) -> None:
        errands.cancel()
        for connection in list(connections):
            connection.close()
            self.release(connection)
