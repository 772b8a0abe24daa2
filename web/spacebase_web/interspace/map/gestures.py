"""Dragging, pinching, the wheel and the keys of the map."""

from collections.abc import Callable
from math import dist, exp
from typing import Any

import js
from pyodide.ffi import create_proxy

from ...kit.browser import plain
from ...shell.inputs import ARROWS
from .camera import Camera

DRAG_SLOP = 7  # pixels that a press may wander and still be a press
KEY_PAN = 90
ZOOM_STEP = 1.35
_ZOOM_KEYS = {"+": ZOOM_STEP, "=": ZOOM_STEP, "-": 1 / ZOOM_STEP}


Pixel = tuple[float, float]


class Gestures:
    def __init__(
        self,
        camera: Camera,
        on_arrow: Callable[[int, int], None],
        on_enter: Callable[[], None],
        on_resize: Callable[[], None],
    ) -> None:
        self._camera = camera
        self._on_arrow = on_arrow
        self._on_enter = on_enter
        self._pointers: dict[int, Pixel] = {}
        self._dragged = False
        self._element: Any = None
        handlers = {
            "pointerdown": self._pressed,
            "pointermove": self._moved,
            "pointerup": self._lifted,
            "pointercancel": self._lifted,
            "click": self._clicked,
            "wheel": self._wheeled,
            "keydown": self._key_pressed,
        }
        self._handlers = {kind: create_proxy(handler) for kind, handler in handlers.items()}
        self._resized = create_proxy(lambda *_: on_resize())
        self._observer = js.ResizeObserver.new(self._resized)

    @property
    def is_dragging(self) -> bool:
        return self._dragged and bool(self._pointers)

    def attach(self, element: Any) -> bool:
        """Returns whether the element is a new one."""
        if element == self._element:
            return False
        self._detach()
        self._element = element
        self._camera.attach(element)
        for kind, handler in self._handlers.items():
            element.addEventListener(kind, handler, plain({"passive": False}))
        self._observer.observe(element)
        return True

    def dispose(self) -> None:
        self._detach()
        for handler in (*self._handlers.values(), self._resized):
            handler.destroy()

    def _detach(self) -> None:
        self._observer.disconnect()
        for kind, handler in self._handlers.items() if self._element else ():
            self._element.removeEventListener(kind, handler)

    def _pressed(self, event: Any) -> None:
        if event.isPrimary:
            self._pointers, self._dragged = {}, False
        self._pointers[event.pointerId] = event.clientX, event.clientY

    def _moved(self, event: Any) -> None:
        if not self._pointers or (number := event.pointerId) not in self._pointers:
            return
        if not event.buttons:  # it was let go outside the map
            self._lifted(event)
            return
        before, now = self._pointers[number], (event.clientX, event.clientY)
        others = [point for other, point in self._pointers.items() if other != number]
        if not self._dragged:
            if not others and dist(before, now) < DRAG_SLOP:
                return
            self._dragged = True
            # Not sooner: capturing would take a plain press away from its hex.
            self._element.setPointerCapture(number)
            self._element.classList.add("dragging")
        self._pointers[number] = now
        if others:
            self._pinch(others[0], before, now)
        else:
            self._camera.pan(now[0] - before[0], now[1] - before[1])

    def _pinch(self, still: Pixel, before: Pixel, now: Pixel) -> None:
        self._camera.pan((now[0] - before[0]) / 2, (now[1] - before[1]) / 2)
        between = (still[0] + now[0]) / 2, (still[1] + now[1]) / 2
        self._camera.zoom(max(dist(still, now), 1) / max(dist(still, before), 1), between)

    def _lifted(self, event: Any) -> None:
        self._pointers.pop(event.pointerId, None)
        if not self._pointers:
            self._element.classList.remove("dragging")

    def _clicked(self, event: Any) -> None:
        if self._dragged:
            self._dragged = False
            event.stopPropagation()

    def _wheeled(self, event: Any) -> None:
        event.preventDefault()
        # A pinch on a touchpad comes as a wheel with Ctrl, in much smaller steps.
        pixels = event.deltaY * (30 if event.deltaMode else 6 if event.ctrlKey else 1)
        self._camera.zoom(exp(-min(max(pixels, -200), 200) / 600), (event.clientX, event.clientY))

    def _key_pressed(self, event: Any) -> None:
        key = event.key
        if event.ctrlKey or event.metaKey or event.altKey:
            return
        if key in ARROWS and event.shiftKey:
            self._camera.pan(*(-step * KEY_PAN for step in ARROWS[key]), glide=True)
        elif key in ARROWS:
            self._on_arrow(*ARROWS[key])
        elif key in _ZOOM_KEYS:
            self._camera.zoom(_ZOOM_KEYS[key], glide=True)
        elif key not in ("Enter", " "):
            return
        elif not event.repeat:
            self._on_enter()
        event.preventDefault()
        event.stopPropagation()
