"""The host's lines to its guests: a channel for each seat, and an invitation for as long as it lacks one."""

import asyncio
from collections.abc import Callable, Coroutine, Mapping
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from spacebase_core import Event, GameError
from spacebase_core.match.live.host import Host

from ...kit.browser import page_address
from ..settings import Settings
from ..wire import pairing
from ..wire.channel import Channel
from ..wire.servers import ice_servers

MOST_OFFERS = 3  # for one seat: an earlier code may already be on its way to somebody


@dataclass
class Line:
    channel: Channel | None = None  # open, or lost and trying to heal
    offers: list[pairing.Invitation] = field(default_factory=list)  # the last is on show
    caller: Channel | None = None  # a reply was accepted, and it is connecting
    answered: pairing.Invitation | None = None  # the last whose reply was accepted
    is_inviting: bool = False
    trouble: str = ""

    @property
    def is_open(self) -> bool:
        return self.channel is not None and self.channel.state == "open"

    @property
    def link(self) -> str:
        """The invitation on offer, if any."""
        return f"{page_address()}#/join/{self.offers[-1].code}" if self.offers and not self.caller else ""


class Switchboard:
    def __init__(
        self,
        host: Host,
        settings: Settings,
        on_change: Callable[[], None],
        on_message: Callable[[list[Event]], None],
    ) -> None:
        self.host = host
        self.lines = {place.seat: Line() for place in host.places}
        self._settings, self._on_change, self._on_message = settings, on_change, on_message
        self._tasks: set[asyncio.Task[None]] = set()
        self._is_closed = False

    @property
    def has_guests(self) -> bool:
        return any(line.channel for line in self.lines.values())

    async def open(self, channels: Mapping[int, Channel]) -> None:
        """`channels` are those of guests who stay on from the last game."""
        for seat, channel in channels.items():
            if seat in self.lines and not channel.is_over:
                self.lines[seat].channel = channel
                self._follow(seat, channel)
                self._changed(seat, channel)
            else:
                channel.close()
        await asyncio.gather(*[self._invite(seat) for seat, line in self.lines.items() if not line.channel])

    def offers(self, text: str) -> bool:
        """Whether the text holds one of this table's own invitations."""
        return any(offer.code in text for line in self.lines.values() for offer in line.offers)

    def invite_again(self, seat: int) -> None:
        self._start(self._invite(seat))

    def accept(self, reply: str) -> int:
        """Returns the seat that the reply is for."""
        for seat, line in self.lines.items():
            for offer in line.offers:
                if offer.is_answered_by(reply):
                    if line.caller not in (None, offer.channel):
                        raise GameError("Another device is just connecting to that seat.")
                    if line.caller is None:
                        line.caller, line.answered, line.trouble = offer.channel, offer, ""
                        self._start(offer.accept(reply))
                    return seat
            if line.is_open and line.answered and line.answered.is_answered_by(reply):
                name = self.host.match.seating.shown_names[seat]
                raise GameError(
                    f"{name} already sits in that reply’s seat. Anyone else needs a new invitation."
                )
        raise GameError(
            "That reply answers an invitation that is used up, or is from before this page was reloaded. "
            "Have the guest open the one on show now."
        )

    def detach(self) -> dict[int, Channel]:
        """Close the table, but leave its guests' channels open for the next."""
        self._is_closed = True
        self.host.close()
        for task in self._tasks:
            task.cancel()
        channels = {seat: line.channel for seat, line in self.lines.items() if line.channel}
        for line in self.lines.values():
            line.channel = None
            self._withdraw(line)
        return channels

    async def _invite(self, seat: int) -> None:
        line = self.lines[seat]
        if line.is_inviting or line.is_open:
            return
        line.is_inviting = True
        try:
            offer = await pairing.invite(ice_servers(self._settings))
        except GameError as error:
            line.trouble = str(error)
        else:
            self._put_on_offer(seat, offer)
        finally:
            line.is_inviting = False
        self._on_change()

    def _put_on_offer(self, seat: int, offer: pairing.Invitation) -> None:
        line = self.lines[seat]
        if self._is_closed or line.is_open:
            offer.channel.close()
            return
        self._follow(seat, offer.channel)
        line.offers.append(offer)
        if len(line.offers) > MOST_OFFERS and line.offers[0].channel is not line.caller:
            line.offers.pop(0).channel.close()

    def _follow(self, seat: int, channel: Channel) -> None:
        channel.on_change = partial(self._changed, seat, channel)
        channel.on_message = partial(self._heard, seat, channel)

    def _changed(self, seat: int, channel: Channel) -> None:
        line = self.lines[seat]
        if self._is_closed:
            return
        if channel.state == "open":
            if line.channel and line.channel is not channel:
                line.channel.close()
            line.channel, line.trouble = channel, ""
            self._withdraw(line)
            self.host.connect(seat, channel.send)
        elif channel is line.channel:
            self.host.disconnect(seat)
            line.channel = None if channel.is_over else channel
        elif channel.is_over:
            line.offers = [offer for offer in line.offers if offer.channel is not channel]
            if channel is line.caller:
                line.caller, line.trouble = None, channel.trouble
                self.invite_again(seat)
        if not line.offers:
            self.invite_again(seat)
        self._on_change()

    def _heard(self, seat: int, channel: Channel, text: str) -> None:
        if channel is self.lines[seat].channel:
            events = self.host.receive(seat, text)
            if any(place.seat == seat and place.status == "other_release" for place in self.host.places):
                channel.close()
                self._changed(seat, channel)
            self._on_message(events)

    def _withdraw(self, line: Line) -> None:
        offers, line.offers, line.caller = line.offers, [], None
        for offer in offers:
            if offer.channel is not line.channel:
                offer.channel.close()

    def _start(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.ensure_future(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
