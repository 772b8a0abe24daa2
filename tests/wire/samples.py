"""Session descriptions in the shape that browsers give them."""

from spacebase_web.shell.wire.endpoint import from_sdp

NAME = "8727e213-2816-4e4a-9720-5801273ee08f.local"
FINGERPRINT = bytes(range(32))


def sdp(*candidates, ufrag="Ab/9", password="pQ+3456789abcdefghijklmn"):
    """Each candidate is like "udp 2122260223 192.168.1.10 45757 typ host"."""
    lines = [f"a=candidate:{number} 1 {text} generation 0" for number, text in enumerate(candidates)]
    lines += [
        f"a=ice-ufrag:{ufrag}",
        f"a=ice-pwd:{password}",
        f"a=fingerprint:sha-256 {FINGERPRINT.hex(':')}",
    ]
    return "\r\n".join(["v=0", *lines, ""])


def at(*addresses, kind="host", **credentials):
    return from_sdp(sdp(*(f"udp 9 {address} 5000 typ {kind}" for address in addresses), **credentials))
