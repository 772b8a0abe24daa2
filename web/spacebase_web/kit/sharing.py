"""Handing a link or a code to another app: by the clipboard, or by the device's share sheet."""

from contextlib import suppress

import js
from pyodide.ffi import JsException

from .browser import plain

COPIED = "Copied."


async def copy(text: str) -> str:
    """Returns how it went, in words for the player."""
    try:
        await js.navigator.clipboard.writeText(text)
    except (JsException, AttributeError):
        return "This browser would not copy it. Select it and copy it yourself."
    return COPIED


def can_share() -> bool:
    return hasattr(js.navigator, "share")


async def share(text: str) -> None:
    with suppress(JsException):  # the player closed the share sheet
        await js.navigator.share(plain({"url" if text.startswith("http") else "text": text}))
