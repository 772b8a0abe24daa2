"""Invitations and replies as short codes, to be scanned or pasted.

A code is "SBI" or "SBR", a version digit, two characters of length, and then its content with a checksum.
It has only letters and digits, because messengers take other characters for formatting or a link's end.
"""

import re
from binascii import crc32
from string import ascii_letters, digits
from typing import NamedTuple

from spacebase_core import GameError

from .endpoint import Endpoint, unpacked

VERSION = 1
INVITATION, REPLY = "I", "R"
LONGEST_TEXT = 10_000  # a code together with whatever was copied around it
MOST_CODES = 20
CHECKSUM_BYTES = 4

_ALPHABET = digits + ascii_letters
_START = re.compile(r"SB([IR])([1-9])")
_RUN = re.compile(r"[0-9A-Za-z]*")
_GAPS = re.compile(r"[\s\u00ad\u200b-\u200f\u2060\ufeff]+")  # where a messenger has broken the line
_NOUNS = {INVITATION: "invitation", REPLY: "reply"}
_WRONG_KIND = {
    INVITATION: "That is a reply, which belongs on the host's device. To join, use the host's invitation.",
    REPLY: "That is an invitation, not a reply. The guest opens it, and their device then shows the reply.",
}


class Answer(NamedTuple):
    invitation: bytes  # the name of the one that it answers
    endpoint: Endpoint


def name_of(invitation: Endpoint) -> bytes:
    return _checksum(invitation.packed())


def write_invitation(host: Endpoint) -> str:
    return _write(INVITATION, host.packed())


def write_reply(invitation: Endpoint, guest: Endpoint) -> str:
    return _write(REPLY, name_of(invitation) + guest.packed())


def read_invitation(text: str) -> Endpoint:
    return _endpoint(INVITATION, _read(INVITATION, text))


def read_reply(text: str) -> Answer:
    content = _read(REPLY, text)
    return Answer(content[:CHECKSUM_BYTES], _endpoint(REPLY, content[CHECKSUM_BYTES:]))


def is_invitation(text: str) -> bool:
    """Whether it is meant as one. Reading it says what is wrong with it, if anything."""
    return _is_meant_as(INVITATION, text)


def is_reply(text: str) -> bool:
    return _is_meant_as(REPLY, text)


def _is_meant_as(kind: str, text: str) -> bool:
    # At the start of a word, since some other long code may hold the same letters by chance.
    return bool(re.search(rf"(?<![0-9A-Za-z])(?<![\w-][_-])SB{kind}[1-9]", text[:LONGEST_TEXT]))


def _checksum(content: bytes) -> bytes:
    return crc32(content).to_bytes(CHECKSUM_BYTES)


def _write(kind: str, content: bytes) -> str:
    start = f"SB{kind}{VERSION}"
    # The leading 1 keeps any zero bytes that follow it.
    body = _spell(int.from_bytes(b"\1" + content + _checksum(start.encode() + content)))
    return f"{start}{_spell(len(body)):0>2}{body}"


def _read(kind: str, text: str) -> bytes:
    noun = _NOUNS[kind]
    if len(text) > LONGEST_TEXT:
        raise GameError(f"That is far too long to be the {noun}. Copy the {noun} alone.")
    starts = list(_START.finditer(text))
    # Of several in a copied conversation, the last is the newest.
    for start in reversed(starts[-MOST_CODES:]):
        if start[1] == kind and (content := _content(start)) is not None:
            return content
    if not starts:
        raise GameError(f"There is no {noun} in that. Its code begins with SB{kind}.")
    start = next((start for start in starts if start[1] == kind), starts[0])
    if start[1] != kind:
        raise GameError(_WRONG_KIND[kind])
    if int(start[2]) > VERSION:
        raise GameError(f"That {noun} is from a newer release of the game. Reload this page to update it.")
    run = _letters(text[start.end() :])
    if len(run) < 2 or len(run) - 2 < _number(run[:2]):
        raise GameError(f"That {noun} is cut short. Copy all of it, or scan it.")
    raise _garbled(kind)


def _content(start: re.Match[str]) -> bytes | None:
    run = _letters(_GAPS.sub("", start.string[start.end() :]))
    if int(start[2]) != VERSION or len(run) - 2 < (length := _number(run[:2])):
        return None
    number = _number(run[2 : 2 + length])
    data = number.to_bytes((number.bit_length() + 7) // 8)
    content, checksum = data[1:-CHECKSUM_BYTES], data[-CHECKSUM_BYTES:]
    return content if data[:1] == b"\1" and checksum == _checksum(start[0].encode() + content) else None


def _endpoint(kind: str, content: bytes) -> Endpoint:
    try:
        return unpacked(content)
    except ValueError:
        raise _garbled(kind) from None


def _garbled(kind: str) -> GameError:
    return GameError(f"That {_NOUNS[kind]} is garbled: part of it has changed. Copy or scan it again.")


def _letters(text: str) -> str:
    return found[0] if (found := _RUN.match(text)) else ""


def _spell(number: int) -> str:
    letters = []
    while number:
        number, digit = divmod(number, len(_ALPHABET))
        letters.append(_ALPHABET[digit])
    return "".join(reversed(letters))


def _number(letters: str) -> int:
    number = 0
    for letter in letters:
        number = number * len(_ALPHABET) + _ALPHABET.index(letter)
    return number
