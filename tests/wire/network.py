"""Browsers' WebRTC in memory, with a clock that a test turns and links that it can cut."""

import asyncio
from collections import defaultdict, deque
from itertools import count
from types import SimpleNamespace

from tests.wire.samples import sdp


class Target:
    def __init__(self):
        self.listeners = defaultdict(list)

    def addEventListener(self, kind, listener):  # noqa: N802
        self.listeners[kind].append(listener)

    def removeEventListener(self, kind, listener):  # noqa: N802
        self.listeners[kind].remove(listener)

    def fire(self, kind, **details):
        for listener in list(self.listeners[kind]):
            listener(SimpleNamespace(type=kind, **details))


class Proxy:
    def __init__(self, network, function):
        self._network, self._function = network, function
        network.proxies.add(self)

    def __call__(self, *arguments):
        assert self in self._network.proxies
        return self._function(*arguments)

    def destroy(self):
        self._network.proxies.remove(self)


class Data(Target):
    def __init__(self):
        super().__init__()
        self.readyState, self.on_the_way = "connecting", deque()

    bufferedAmount = property(lambda self: sum(map(len, self.on_the_way)))  # noqa: N815

    def send(self, frame):
        self.on_the_way.append(frame)


class Peer(Target):
    def __init__(self, network, configuration):
        super().__init__()
        self.network, self.configuration, self.ufrag = network, configuration, f"peer{len(network.peers)}"
        self.iceGatheringState, self.iceConnectionState = network.gathering, "new"
        self.localDescription, self.remote, self.tried = None, "", []
        self.data, self.is_cut, self.is_closed = Data(), False, False
        self.createDataChannel = lambda *_: self.data
        self.createOffer = self.createAnswer = lambda: asyncio.sleep(
            0, SimpleNamespace(sdp=sdp(ufrag=self.ufrag))
        )
        self.close = lambda: setattr(self, "is_closed", True)
        self.close.bind = lambda _: self.close
        network.peers.append(self)

    async def setLocalDescription(self, _):  # noqa: N802
        self.localDescription = SimpleNamespace(sdp=sdp(*self.network.candidates, ufrag=self.ufrag))

    async def setRemoteDescription(self, description):  # noqa: N802
        self.remote = description["sdp"].partition("ice-ufrag:")[2].split()[0]

    async def addIceCandidate(self, candidate):  # noqa: N802
        self.tried.append(candidate["candidate"])

    def exchange(self):
        other = next((peer for peer in self.network.peers if peer.ufrag == self.remote), None)
        if self.is_closed or not (other and other.remote == self.ufrag):
            return
        is_cut = self.network.is_cut or self.is_cut or other.is_cut or other.is_closed
        is_joined = self.localDescription and other.localDescription and not is_cut
        self.iceConnectionState = "connected" if is_joined else "disconnected"
        if is_joined and self.data.readyState == "connecting":
            self.data.readyState = "open"
            self.data.fire("open")
        while is_joined and other.data.on_the_way and not self.network.is_frozen:
            self.data.fire("message", data=other.data.on_the_way.popleft())
            other.data.fire("bufferedamountlow")


class Network(Target):
    """It stands for `js`."""

    def __init__(self):
        super().__init__()
        self.peers, self.proxies, self.timers = [], set(), {}
        self.candidates, self.gathering = ["udp 9 192.168.1.10 5000 typ host"], "complete"
        self.is_cut = self.is_frozen = False  # frozen: the browsers answer each other, and the pages do not
        self._now, self._handles = 0, count(1)
        self.RTCPeerConnection = SimpleNamespace(new=lambda configuration: Peer(self, configuration))
        self.navigator, self.document = SimpleNamespace(onLine=True), SimpleNamespace(hidden=False)
        self.performance = SimpleNamespace(now=lambda: self._now)

    def setTimeout(self, callback, delay):  # noqa: N802
        self.timers[handle := next(self._handles)] = (self._now + delay, callback)
        return handle

    def clearTimeout(self, handle):  # noqa: N802
        self.timers.pop(handle, None)

    def stall(self, seconds):
        """Time goes by, and nothing runs."""
        self._now += seconds * 1000

    async def wait(self, seconds):
        for _ in range(seconds):
            await self._deliver()
            self._now += 1000
            for handle, (due, callback) in list(self.timers.items()):
                if due <= self._now and self.timers.pop(handle, None):
                    callback()
        await self._deliver()

    async def _deliver(self):
        for _ in range(4):
            await asyncio.sleep(0)
            for peer in [peer for peer in self.peers if not peer.is_closed]:
                peer.exchange()
