"""One end of a connection: the few facts in a session description (SDP) that are not boilerplate."""

import re
from collections import Counter
from contextlib import suppress
from enum import IntEnum
from io import BytesIO
from ipaddress import ip_address
from typing import NamedTuple
from uuid import UUID

KINDS = ("host", "srflx", "relay")  # the device's own address, its router's, and a TURN server's
FORMS = ("ipv4", "ipv6", "mdns")  # an mDNS name stands in for an address that the browser keeps private
ADDRESS_BYTES = {"ipv4": 4, "ipv6": 16, "mdns": 16}
# A laptop may have dozens of addresses, and each makes the QR code finer.
MOST_OF_A_SORT = {("host", "ipv4"): 5, ("host", "ipv6"): 2, ("host", "mdns"): 3}
MOST_OF_ANOTHER_SORT = 2
MOST_CANDIDATES = 24
FINGERPRINT_BYTES = 32

_CANDIDATE = re.compile(
    r"^a=candidate:\S+ 1 udp (\d+) (\S+) (\d+) typ (host|srflx|relay)\b", re.IGNORECASE | re.MULTILINE
)
_CREDENTIAL = re.compile(r"[A-Za-z0-9+/_=-]{4,255}")


class Servers(IntEnum):
    """What came of asking a device's STUN and TURN servers."""

    NONE_NAMED = 0
    ANSWERED = 1
    SILENT = 2
    REFUSED = 3
    RELAY_SILENT = 4


class Candidate(NamedTuple):
    """An address at which a device may be reached."""

    kind: str
    address: str
    port: int

    @property
    def form(self) -> str:
        return "mdns" if self.address.endswith(".local") else "ipv6" if ":" in self.address else "ipv4"

    @property
    def is_loopback(self) -> bool:
        return self.form != "mdns" and ip_address(self.address).is_loopback

    def line(self, rank: int, attempt: int) -> str:
        priority = ((126, 100, 2)[KINDS.index(self.kind)] << 24) + ((65535 - rank) << 8) + 255
        origin = "" if self.kind == "host" else " raddr 0.0.0.0 rport 0"
        foundation = attempt * MOST_CANDIDATES + rank  # a browser ignores a candidate that it has seen before
        return f"candidate:{foundation} 1 udp {priority} {self.address} {self.port} typ {self.kind}{origin}"

    def packed(self) -> bytes:
        is_name = self.form == "mdns"
        address = (
            UUID(self.address.removesuffix(".local")).bytes if is_name else ip_address(self.address).packed
        )
        sort = KINDS.index(self.kind) * len(FORMS) + FORMS.index(self.form)
        return bytes([sort]) + address + self.port.to_bytes(2)


class Endpoint(NamedTuple):
    ufrag: str
    password: str
    fingerprint: bytes  # SHA-256 of its certificate
    candidates: tuple[Candidate, ...] = ()
    servers: Servers = Servers.NONE_NAMED

    def having(self, *kinds: str) -> "Endpoint":
        return self._replace(candidates=tuple(each for each in self.candidates if each.kind in kinds))

    def candidate_lines(self, attempt: int) -> list[str]:
        return [candidate.line(rank, attempt) for rank, candidate in enumerate(self.candidates)]

    def sdp(self, kind: str) -> str:
        """As an "offer" or an "answer", for the other end's browser. The candidates are given to it apart."""
        lines = [
            "v=0",
            "o=- 1 1 IN IP4 127.0.0.1",
            "s=-",
            "t=0 0",
            "a=group:BUNDLE 0",
            "m=application 9 UDP/DTLS/SCTP webrtc-datachannel",
            "c=IN IP4 0.0.0.0",
            "a=mid:0",
            f"a=ice-ufrag:{self.ufrag}",
            f"a=ice-pwd:{self.password}",
            "a=ice-options:trickle",
            f"a=fingerprint:sha-256 {self.fingerprint.hex(':').upper()}",
            # The offerer starts the handshake. An answerer would start at once, and tire of a late reply.
            f"a=setup:{'active' if kind == 'offer' else 'passive'}",
            "a=sctp-port:5000",
            "a=max-message-size:262144",
        ]
        return "\r\n".join([*lines, ""])

    def packed(self) -> bytes:
        credentials = b"".join(bytes([len(text)]) + text.encode() for text in (self.ufrag, self.password))
        candidates = b"".join(candidate.packed() for candidate in self.candidates)
        return bytes([self.servers]) + credentials + self.fingerprint + candidates


def from_sdp(sdp: str) -> Endpoint:
    """Raises ValueError if a part is missing."""

    def value(name: str) -> str:
        if found := re.search(rf"^a={name}(\S+)", sdp, re.IGNORECASE | re.MULTILINE):
            return found[1]
        raise ValueError(f"no {name}")

    fingerprint = bytes.fromhex(value("fingerprint:sha-256 ").replace(":", ""))
    return Endpoint(value("ice-ufrag:"), value("ice-pwd:"), fingerprint, _best_candidates(sdp))


def _best_candidates(sdp: str) -> tuple[Candidate, ...]:
    best: list[Candidate] = []
    counts = Counter[tuple[str, str, bool]]()
    for _, address, port, kind in sorted(_CANDIDATE.findall(sdp), key=lambda found: -int(found[0])):
        candidate = Candidate(kind.lower(), address, int(port))
        with suppress(ValueError):  # an address of some other form
            candidate.packed()
            sort = (candidate.kind, candidate.form)
            if candidate not in best:
                counts[*sort, candidate.is_loopback] += 1
                if counts[*sort, candidate.is_loopback] <= MOST_OF_A_SORT.get(sort, MOST_OF_ANOTHER_SORT):
                    best.append(candidate)
    return tuple(best[:MOST_CANDIDATES])


def unpacked(data: bytes) -> Endpoint:
    """Raises ValueError unless it is whole and safe to write into a description."""
    stream = BytesIO(data)

    def take(count: int) -> bytes:
        if len(taken := stream.read(count)) < count:
            raise ValueError("too short")
        return taken

    servers = Servers(take(1)[0])
    ufrag, password = (take(take(1)[0]).decode() for _ in range(2))
    if not (_CREDENTIAL.fullmatch(ufrag) and _CREDENTIAL.fullmatch(password)):
        raise ValueError("not ICE credentials")
    fingerprint = take(FINGERPRINT_BYTES)
    candidates: list[Candidate] = []
    while sort := stream.read(1):
        kind, form = divmod(sort[0], len(FORMS))
        if kind >= len(KINDS) or len(candidates) == MOST_CANDIDATES:
            raise ValueError("not a candidate")
        raw = take(ADDRESS_BYTES[FORMS[form]])
        address = f"{UUID(bytes=raw)}.local" if FORMS[form] == "mdns" else str(ip_address(raw))
        candidates.append(Candidate(KINDS[kind], address, int.from_bytes(take(2))))
    return Endpoint(ufrag, password, fingerprint, tuple(candidates), servers)
