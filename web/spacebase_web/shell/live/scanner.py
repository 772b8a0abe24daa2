"""Reads QR codes with the camera. QR Scanner finds them in the picture, off the page's thread."""

import asyncio
from collections.abc import Callable
from typing import Any

import js
from pyodide.ffi import JsException

from spacebase_core import GameError

from ...kit.actions import Action
from ...kit.browser import find, plain
from ...kit.markup import Child, Node, el
from ...kit.widgets import button
from ..extras import load_script

SECONDS_BETWEEN_LOOKS = 0.08
HAS_A_PICTURE = 2  # a video's readyState
_WANTED = {"video": {"facingMode": "environment", "width": {"ideal": 1280}, "height": {"ideal": 720}}}
_NO_CAMERA = "This device has no camera that the page can use."
_REFUSALS = {
    "NotAllowedError": "The camera was not allowed. Allow it in the browser's settings for this site.",
    "NotReadableError": "The camera would not start. Another app may be using it.",
}


class Scanner:
    def __init__(
        self,
        on_text: Callable[[str], object],
        on_change: Callable[[], object],
        on_allowed: Callable[[], object] = lambda: None,
    ) -> None:
        self.trouble = ""
        self._on_text, self._on_change, self._on_allowed = on_text, on_change, on_allowed
        self._task: asyncio.Task[None] | None = None
        self._stream: Any = None

    @property
    def is_on(self) -> bool:
        return self._task is not None

    def start(self) -> None:
        self.trouble = ""
        self._task = self._task or asyncio.ensure_future(self._scan())

    def stop(self) -> None:
        """The task is not cancelled, since a camera that is allowed after this must still be switched off."""
        self._task = None

    def view(self, label: str, start: Action, stop: Action) -> Child:
        if self.is_on:
            return [self._picture(), button("Stop the camera", stop, id="camera-switch")]
        return button(label, start, symbol="camera", kind="primary", id="camera-switch")

    def _picture(self) -> Node:
        """The camera goes off by itself once this has left the page."""
        settings = self._stream and self._stream.getVideoTracks()[0].getSettings()
        return el(
            "video.camera",
            id="camera",
            muted=True,
            playsinline=True,
            aria_label="What the camera sees",
            classes={"mirrored": getattr(settings, "facingMode", "") != "environment"},
        )

    async def _scan(self) -> None:
        this = asyncio.current_task()
        try:
            reader = await load_script("qr_reader", "QrScanner", "The reader of QR codes")
            stream = await _open_camera()
            try:
                if self._task is this:
                    self._stream = stream
                    self._on_allowed()
                    await self._look(reader, stream, lambda: self._task is this)
            finally:
                for track in stream.getTracks():
                    track.stop()
        except GameError as error:
            self.trouble = f"{error} The code can be pasted instead."
        finally:
            if self._task is this:
                self._task = None
            self._on_change()

    async def _look(self, reader: Any, stream: Any, is_wanted: Callable[[], bool]) -> None:
        try:
            engine = await reader.createQrEngine()
        except JsException:
            raise GameError("The reader of QR codes would not start.") from None
        options = plain({"qrEngine": engine, "canvas": js.document.createElement("canvas")})
        self._on_change()
        last_read = ""
        try:
            while is_wanted() and (video := find("#camera")):
                if not stream.active:
                    raise GameError("The camera has stopped.")
                text = await _read(reader, video, stream, options)
                if text and text != last_read and is_wanted():
                    last_read = text
                    self._on_text(text)
                await asyncio.sleep(SECONDS_BETWEEN_LOOKS)
        finally:
            if hasattr(engine, "terminate"):  # a worker, where the browser has no reader of its own
                engine.terminate()


async def _open_camera() -> Any:
    if not hasattr(js.navigator, "mediaDevices"):
        raise GameError(_NO_CAMERA if js.isSecureContext else "Only a site on https may use the camera.")
    try:
        return await js.navigator.mediaDevices.getUserMedia(plain(_WANTED))
    except JsException as error:
        raise GameError(_REFUSALS.get(error.name, _NO_CAMERA)) from None


async def _read(reader: Any, video: Any, stream: Any, options: Any) -> str:
    if not video.srcObject:
        video.muted, video.srcObject = True, stream
    if video.paused:
        video.play().catch(js.Boolean)  # it is tried again at the next look
    if video.readyState < HAS_A_PICTURE:
        return ""
    # Finding no code is a rejection with a plain string, which Pyodide cannot take.
    # So the promise is made inside an array, and Python sees only how it settled.
    looks = js.Array.from_(js.Array.of(None), reader.scanImage.bind(reader, video, options))
    (look,) = await js.Promise.allSettled(looks)
    return str(look.value.data) if look.status == "fulfilled" else ""
