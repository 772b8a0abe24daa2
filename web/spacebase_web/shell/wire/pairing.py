"""Joining two devices: the host makes an invitation, the guest a reply, and the host accepts that."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import js
from pyodide.ffi import JsException

from spacebase_core import GameError
from spacebase_core.match.ice_servers import IceServer

from . import codes, troubles
from .channel import Channel
from .connection import Connection
from .endpoint import Endpoint


class Invitation:
    def __init__(self, connection: Connection, ours: Endpoint) -> None:
        self.code = codes.write_invitation(ours)
        self.warning = troubles.server_trouble(ours)  # it may still connect, on one network
        self.channel = Channel(connection, is_host=True)
        self._connection, self._ours = connection, ours
        self._accepted: Endpoint | None = None

    def is_answered_by(self, reply_text: str) -> bool:
        """Raises GameError if the text holds no sound reply at all."""
        return codes.read_reply(reply_text).invitation == codes.name_of(self._ours)

    async def accept(self, reply_text: str) -> None:
        """Returns at once, and the channel tells what comes of it. The same reply again changes nothing."""
        if not self.is_answered_by(reply_text):
            raise GameError("That reply answers another invitation. Have the guest open the one on show now.")
        theirs = codes.read_reply(reply_text).endpoint
        if self.channel.is_over or self._accepted not in (None, theirs):
            raise GameError("That reply's invitation has been used. Have the guest open a new one.")
        if self._accepted:
            return
        self._accepted = theirs
        self.channel.expect_to_open(
            lambda was_reached: troubles.why_not_connected(
                self._ours, theirs, was_reached=was_reached, is_online=js.navigator.onLine
            )
        )
        try:
            await self._connection.take_answer(theirs)
        except JsException:
            self.channel.fail(troubles.UNUSABLE)


class Reply:
    def __init__(self, connection: Connection, invitation: Endpoint, ours: Endpoint) -> None:
        self.code = codes.write_reply(invitation, ours)
        self.warning = troubles.server_trouble(ours)
        self.channel = Channel(connection, is_host=False)


async def invite(servers: Sequence[IceServer]) -> Invitation:
    with _new_connection(servers, troubles.NO_WEBRTC) as connection:
        return Invitation(connection, _reachable(await connection.offer()))


async def answer(invitation_text: str, servers: Sequence[IceServer]) -> Reply:
    invitation = codes.read_invitation(invitation_text)
    with _new_connection(servers, troubles.UNUSABLE) as connection:
        await connection.take_offer(invitation)
        return Reply(connection, invitation, _reachable(await connection.answer()))


@contextmanager
def _new_connection(servers: Sequence[IceServer], if_refused: str) -> Iterator[Connection]:
    """Closed again if anything goes wrong, or the wait is cancelled."""
    connection = Connection(servers)
    try:
        yield connection
    except BaseException as error:
        connection.close()
        if isinstance(error, JsException):
            raise GameError(if_refused) from None
        raise


def _reachable(ours: Endpoint) -> Endpoint:
    if not ours.candidates:
        raise GameError(f"{troubles.NO_ADDRESS} {troubles.server_trouble(ours)}".strip())
    return ours
