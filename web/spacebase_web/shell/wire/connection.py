"""One RTCPeerConnection with one data channel, in Python's terms."""

import asyncio
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from typing import Any

import js
from pyodide.ffi import JsException, create_proxy

from spacebase_core import GameError
from spacebase_core.match.ice_servers import IceServer

from ...kit.browser import call_with_text, plain
from . import troubles
from .endpoint import KINDS, Endpoint, Servers, from_sdp

GATHERING_POLL_SECONDS = 0.05
POLLS_FOR_SERVERS = 60  # a browser waits 40 seconds for a server that does not answer
POLLS_FOR_ANY_ADDRESS = 120
MOST_BUFFERED_BYTES = 256_000
LONG_FRAME = 1_000
REFUSALS = (400, 401, 403, 441)  # STUN's error codes for bad credentials

_PEER_EVENTS = ("icecandidateerror", "iceconnectionstatechange", "connectionstatechange")
_DATA_EVENTS = ("open", "close", "message", "bufferedamountlow")


class Connection:
    def __init__(self, servers: Sequence[IceServer]) -> None:
        self.servers = servers
        self.on_change: Callable[[Connection], None] = lambda _: None
        self.on_frame: Callable[[Connection, Any], None] = lambda _, event: None
        self.theirs: Endpoint | None = None
        self._is_closed = self._was_refused = False
        self._knocks = 0
        self._answer: Any = None
        self._outbox: deque[Iterator[str]] = deque()
        try:
            self._peer = js.RTCPeerConnection.new(plain({"iceServers": [s.for_browser() for s in servers]}))
        except AttributeError:
            raise GameError(troubles.NO_WEBRTC) from None
        except JsException as error:
            raise GameError(f"This browser would not start a connection. It says: {error}") from None
        self._data = self._peer.createDataChannel("game", plain({"negotiated": True, "id": 0}))
        self._data.binaryType = "arraybuffer"
        self._data.bufferedAmountLowThreshold = MOST_BUFFERED_BYTES // 2
        self._listener = create_proxy(self._hear)
        for target, kind in self._events():
            target.addEventListener(kind, self._listener)

    @property
    def is_open(self) -> bool:
        return not self._is_closed and self._data.readyState == "open"

    @property
    def has_ended(self) -> bool:
        return self._is_closed or self._data.readyState in ("closing", "closed")

    @property
    def is_reached(self) -> bool:
        """Whether the other browser answers, which it does even while its page is busy."""
        return not self.has_ended and self._peer.iceConnectionState in ("connected", "completed")

    async def offer(self) -> Endpoint:
        await self._peer.setLocalDescription(await self._peer.createOffer())
        return await self._gather()

    async def take_offer(self, theirs: Endpoint) -> Endpoint:
        """Returns this end without addresses. Nothing is sent until `answer`, however late that is."""
        await self._describe("offer", theirs)
        self._answer = await self._peer.createAnswer()
        return from_sdp(self._answer.sdp)

    async def answer(self) -> Endpoint:
        await self._peer.setLocalDescription(self._answer)
        await self.knock()
        return await self._gather()

    async def take_answer(self, theirs: Endpoint) -> None:
        await self._describe("answer", theirs)
        await self.knock()

    async def knock(self) -> None:
        """Try the other end's addresses afresh. Left alone, a browser soon stops trying them."""
        self._knocks += 1
        for line in self.theirs.candidate_lines(self._knocks) if self.theirs else ():
            if not self._is_closed:
                with suppress(JsException):
                    await self._peer.addIceCandidate(plain({"candidate": line, "sdpMid": "0"}))

    def queue(self, frames: Iterator[str]) -> None:
        self._outbox.append(frames)
        self._flush()

    def drop_queue(self) -> None:
        self._outbox.clear()

    def send(self, frame: str) -> None:
        """Ahead of the queue."""
        if self.is_open:
            with suppress(JsException):  # it is closing, which an event will tell
                if len(frame) > LONG_FRAME:
                    call_with_text(self._data, "send", frame)
                else:
                    self._data.send(frame)

    def close(self, linger_ms: int = 0) -> None:
        """Lingering lets what was last sent leave."""
        if self._is_closed:
            return
        self._is_closed = True
        self._outbox.clear()
        for target, kind in self._events():
            target.removeEventListener(kind, self._listener)
        self._listener.destroy()
        if linger_ms:
            js.setTimeout(self._peer.close.bind(self._peer), linger_ms)
        else:
            self._peer.close()

    def _events(self) -> list[tuple[Any, str]]:
        return [(self._peer, kind) for kind in _PEER_EVENTS] + [(self._data, kind) for kind in _DATA_EVENTS]

    def _hear(self, event: Any) -> None:
        match event.type:
            case "message":
                self.on_frame(self, event)
            case "bufferedamountlow":
                self._flush()
            case "icecandidateerror":
                self._was_refused |= event.errorCode in REFUSALS
            case _:
                self.on_change(self)

    def _flush(self) -> None:
        while self._outbox and self.is_open and self._data.bufferedAmount < MOST_BUFFERED_BYTES:
            if (frame := next(self._outbox[0], None)) is None:
                self._outbox.popleft()
            else:
                self.send(frame)

    async def _describe(self, kind: str, theirs: Endpoint) -> None:
        # The other end's relay is a third party, which a player who has named no server never contacts.
        self.theirs = theirs.having(*(KINDS if self.servers else ("host", "srflx")))
        await self._peer.setRemoteDescription(plain({"type": kind, "sdp": theirs.sdp(kind)}))

    async def _gather(self) -> Endpoint:
        # Polls are counted rather than time, so that a page which was busy meanwhile does not give up early.
        for poll in range(POLLS_FOR_ANY_ADDRESS):
            if self._is_closed or self._peer.iceGatheringState == "complete":
                break
            if poll >= POLLS_FOR_SERVERS and from_sdp(self._peer.localDescription.sdp).candidates:
                break
            await asyncio.sleep(GATHERING_POLL_SECONDS)
        if self._is_closed:
            raise GameError(troubles.GONE)
        ours = from_sdp(self._peer.localDescription.sdp)
        return ours._replace(servers=self._what_servers_did(ours))

    def _what_servers_did(self, ours: Endpoint) -> Servers:
        if not self.servers:
            return Servers.NONE_NAMED
        if ours.having("relay").candidates:
            return Servers.ANSWERED
        if self._was_refused:
            return Servers.REFUSED
        if not ours.having("srflx").candidates and self._peer.iceGatheringState != "complete":
            return Servers.SILENT
        return Servers.RELAY_SILENT if any(server.is_relay for server in self.servers) else Servers.ANSWERED
