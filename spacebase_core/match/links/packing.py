"""Bytes to and from the letters of a link, so that a cut or a change is noticed before anything is read."""

import re
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from struct import Struct

from .refusals import LinkError

VERSION = 1
LONGEST_CODE = 60_000
"""Characters. Messengers refuse longer messages."""
LARGEST_CONTENT = 1_000_000
"""Bytes, once inflated."""
_HEAD = Struct(">HIB")  # the length and the CRC-32 of what follows them, and the version; in any release
_CHECKED_FROM = 6
_RAW_DEFLATE = -15
_TOO_LONG = f"its code may have {LONGEST_CODE:,} characters"
_TOO_LARGE = f"it may hold {LARGEST_CONTENT // 10**6} MB"


def pack(*parts: bytes) -> str:
    """Each part gets a deflate block of its own, since text and moves have little in common."""
    if sum(map(len, parts)) > LARGEST_CONTENT:
        raise LinkError("too long", _TOO_LARGE)
    deflater = zlib.compressobj(9, wbits=_RAW_DEFLATE)
    blocks = [deflater.compress(part) + deflater.flush(zlib.Z_BLOCK) for part in parts]
    checked = b"".join([bytes([VERSION]), *blocks, deflater.flush()])
    if (_HEAD.size + len(checked)) * 4 > LONGEST_CODE * 3:
        raise LinkError("too long", _TOO_LONG)
    head = _HEAD.pack(len(checked), zlib.crc32(checked), VERSION)[:_CHECKED_FROM]
    # The last byte makes the last letter an A. Messengers leave a final - or _ out of a link.
    return urlsafe_b64encode(head + checked + b"\0").decode().rstrip("=")


def unpack(code: str) -> bytes:
    """Whatever follows the code, such as a full stop or the rest of a message, is passed over."""
    if len(code) > 2 * LONGEST_CODE:
        raise LinkError("too long", _TOO_LONG)
    letters = re.sub(r"[^A-Za-z0-9_-]", "", code)
    usable = letters[:-1] if len(letters) % 4 == 1 else letters
    data = urlsafe_b64decode(usable + "==")
    if len(data) < _HEAD.size:
        raise LinkError("cut short")
    length, checksum, version = _HEAD.unpack_from(data)
    checked = data[_CHECKED_FROM : _CHECKED_FROM + length]
    if zlib.crc32(checked) != checksum or not checked:
        is_cut = len(checked) < length <= LONGEST_CODE * 3 // 4
        raise LinkError("cut short" if is_cut else "damaged")
    if version != VERSION:
        raise LinkError("newer release")
    return _inflated(checked[1:])


def _inflated(deflated: bytes) -> bytes:
    inflater = zlib.decompressobj(_RAW_DEFLATE)
    try:
        content = inflater.decompress(deflated, LARGEST_CONTENT + 1)
    except zlib.error:
        raise LinkError("damaged") from None
    if len(content) > LARGEST_CONTENT:
        raise LinkError("too long", _TOO_LARGE)
    if not inflater.eof:
        raise LinkError("damaged")
    return content
