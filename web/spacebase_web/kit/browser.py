"""The few browser services that the page uses, in Python's terms."""

from collections.abc import Callable
from functools import cache, partial
from typing import Any

import js
from pyodide.ffi import create_proxy, to_js

BLOB_LIFETIME_MS = 60_000
NEAR_PX = 300  # how near to the view something must be to count as about to scroll into it
SLICE_BYTES = 8_000_000


def plain(value: object) -> Any:
    """Dicts and lists as JavaScript objects and arrays."""
    return to_js(value, dict_converter=js.Object.fromEntries)


def call_with_text(owner: Any, method: str, text: str, *more: object) -> Any:
    """`owner.method(text, *more)`, for a text that may be long.

    Pyodide hands a str over letter by letter, but bytes at once. So the first argument is a getter that
    decodes them in JavaScript: if Python called the decoder, its result would come back as a str.
    """
    if not text.isascii():
        return getattr(owner, method)(text, *more)
    decoding, define, getter, apply = _for_long_texts()
    arguments = to_js(["", *more])
    getter.get = decoding(to_js(text.encode()))
    define(arguments, 0, getter)
    return apply(getattr(owner, method), owner, arguments)


@cache
def _for_long_texts() -> tuple[Any, Any, Any, Any]:
    """Looked up once, since every press saves."""
    decoder = js.TextDecoder.new()
    return partial(decoder.decode.bind, decoder), js.Object.defineProperty, js.Object.new(), js.Reflect.apply


def find(selector: str) -> Any:
    """The first element that matches, or None."""
    return js.document.querySelector(selector) or None


def listen(target: Any, kind: str, handler: Callable[[Any], object], **options: bool) -> None:
    """For the life of the page."""
    target.addEventListener(kind, create_proxy(handler), plain(options))


def now() -> float:
    """Milliseconds."""
    return float(js.performance.now())


def date_now() -> int:
    """Milliseconds since 1970."""
    return int(js.Date.now())


def random_number(below: int) -> int:
    return int(js.crypto.getRandomValues(js.Uint32Array.new(1))[0]) % below


def site_address() -> str:
    """The folder that the site is served from, which sets this copy apart from others on its origin."""
    return str(js.URL.new(".", js.location.href).href)


@cache
def release() -> str:
    """What tells this build of the site from any other."""
    return str(find("meta[name=site-version]").content)


def page_address() -> str:
    """As it was opened, since some hosts serve the page only as index.html."""
    return f"{js.location.origin}{js.location.pathname}"


def matches(media_query: str) -> bool:
    return bool(js.matchMedia(media_query).matches)


class MediaQuery:
    def __init__(self, query: str, on_change: Callable[[], object]) -> None:
        self._list = js.matchMedia(query)
        self._list.onchange = self._on_change = create_proxy(lambda _: on_change())

    @property
    def matches(self) -> bool:
        return bool(self._list.matches)

    def dispose(self) -> None:
        self._list.onchange = None
        self._on_change.destroy()


def blob(*pieces: Any) -> Any:
    """Text, or other blobs, joined and held by the browser rather than in Python's memory."""
    return js.Blob.new(plain(pieces))


def download(name: str, text: Any, media_type: str) -> None:
    link = js.document.createElement("a")
    link.href = js.URL.createObjectURL(js.Blob.new(plain([text]), plain({"type": media_type})))
    link.download = name
    link.click()
    js.setTimeout(js.URL.revokeObjectURL.bind(js.URL, link.href), BLOB_LIFETIME_MS)


async def read_file(file: Any) -> bytes:
    """In slices, so that the page keeps answering."""
    slices = (file.slice(start, start + SLICE_BYTES) for start in range(0, file.size, SLICE_BYTES))
    return b"".join([(await part.arrayBuffer()).to_bytes() for part in slices])


class Timer:
    """Calls one function after a delay. Starting it again cancels the earlier wait."""

    def __init__(self, callback: Callable[[], object]) -> None:
        self._callback = create_proxy(callback)
        self._handle = 0
        self.is_disposed = False  # a screen that has been left can still be pressed while the next one loads

    def start(self, milliseconds: float) -> None:
        self.cancel()
        if not self.is_disposed:
            self._handle = js.setTimeout(self._callback, milliseconds)

    def cancel(self) -> None:
        js.clearTimeout(self._handle)

    def dispose(self) -> None:
        self.cancel()
        self._callback.destroy()
        self.is_disposed = True


class BeforePaint:
    """Calls one function in a task of its own, or at the start of the next frame if that comes sooner."""

    def __init__(self, callback: Callable[[], object]) -> None:
        self._callback = callback
        self._hurry = create_proxy(lambda *_: self.hurry())
        self._waits: tuple[int, int] | None = None

    def start(self) -> None:
        self._waits = self._waits or (js.setTimeout(self._hurry), js.requestAnimationFrame(self._hurry))

    def hurry(self) -> None:
        """Make the call now, if one is waiting."""
        if self._waits:
            (timer, frame), self._waits = self._waits, None
            js.clearTimeout(timer)
            js.cancelAnimationFrame(frame)
            self._callback()


class AfterPaint:
    """Calls one function once the next frame is drawn. A plain timer may well run before it."""

    def __init__(self, callback: Callable[[], object]) -> None:
        self._timer = Timer(callback)
        self._on_frame = create_proxy(self._frame_begins)
        self._frame = 0

    def start(self) -> None:
        if js.document.hidden or self._timer.is_disposed:  # no frame will come, or none is wanted
            self._timer.start(0)
        elif not self._frame:
            self._frame = js.requestAnimationFrame(self._on_frame)

    def dispose(self) -> None:
        js.cancelAnimationFrame(self._frame)
        self._on_frame.destroy()
        self._timer.dispose()

    def _frame_begins(self, _: float) -> None:
        self._frame = 0
        self._timer.start(0)
