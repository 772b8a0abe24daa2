"""STUN and TURN servers as a person names them, in the page's settings or to the build."""

import re
from collections.abc import Sequence
from ipaddress import IPv6Address
from typing import NamedTuple

from ..table.errors import GameError

MOST_SERVERS = 4
LONGEST_LINE = 600
HIGHEST_PORT = 65535

_ADDRESS = re.compile(
    r"(?P<scheme>stun|turns?):(?://)?(?P<host>\[[^]]*\]|[^:?]*)(?::(?P<port>[^?]*))?(?:\?(?P<query>.*))?",
    re.IGNORECASE,
)
_HOST_NAME = re.compile(r"(?:[a-z0-9](?:[a-z0-9-]{0,61}[a-z0-9])?(?:\.|$))+")


class IceServer(NamedTuple):
    url: str
    user: str = ""
    password: str = ""

    @property
    def is_relay(self) -> bool:
        return self.url.startswith("turn")

    def for_browser(self) -> dict[str, str]:
        return {"urls": self.url} | (
            {"username": self.user, "credential": self.password} if self.user else {}
        )


def read_servers(text: str) -> list[IceServer]:
    """One to a line."""
    lines = [line for line in text.splitlines() if line.strip()]
    _check_count(len(lines))
    return [read_server(line) for line in lines]


def write_servers(servers: Sequence[IceServer]) -> str:
    _check_count(len(servers))
    return "\n".join(" ".join(filter(None, server)) for server in servers)


def read_server(line: str) -> IceServer:
    """An address and, for a TURN server, a user name and a password, with spaces between them."""
    return checked_server(*(line.strip().split(maxsplit=2) or [""]))


def checked_server(address: str, user: str = "", password: str = "") -> IceServer:
    """No message repeats the password."""
    if len(address + user + password) > LONGEST_LINE:
        raise GameError(
            f"A server's address, user name and password may have {LONGEST_LINE} characters in all."
        )
    server = IceServer(_checked_address(address.strip()), user.strip(), password.strip())
    if server.is_relay and not (server.user and server.password):
        raise GameError(f"{server.url} is a TURN server, so it needs a user name and a password.")
    if not server.is_relay and (server.user or server.password):
        raise GameError(f"{server.url} is a STUN server, which takes no user name or password.")
    if " " in server.user or not (server.user + server.password).isprintable():
        raise GameError("A user name cannot hold a space, and neither it nor a password a control character.")
    return server


def _check_count(count: int) -> None:
    if count > MOST_SERVERS:
        raise GameError(f"Name at most {MOST_SERVERS} servers, since each slows down connecting.")


def _checked_address(address: str) -> str:
    if "@" in address:
        raise GameError("Give the user name and password apart from the server's address.")
    if not (parts := _ADDRESS.fullmatch(address)):
        raise GameError("A server's address begins with stun:, turn: or turns:, as in stun:stun.example.org.")
    scheme, host, port, query = (part and part.lower() for part in parts.groups())
    if not _is_host(host):
        raise GameError(
            f"“{host}” is not a host name or an IP address." if host else "The address names no host."
        )
    if port is not None and not (port.isascii() and port.isdecimal() and 0 < int(port) <= HIGHEST_PORT):
        raise GameError(f"“{port}” is not a port from 1 to {HIGHEST_PORT}.")
    if query is not None and (scheme == "stun" or query not in ("transport=udp", "transport=tcp")):
        raise GameError("Only a TURN address may have a “?”, and then transport=udp or transport=tcp.")
    return f"{scheme}:{host}" + (f":{int(port)}" if port else "") + (f"?{query}" if query else "")


def _is_host(host: str) -> bool:
    if not host.startswith("["):
        return bool(_HOST_NAME.fullmatch(host))
    try:
        return IPv6Address(host[1:-1]).scope_id is None
    except ValueError:
        return False
