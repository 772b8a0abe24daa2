"""Things that travel across the page. They are decoration, laid over a page that is already up to date."""

from typing import Any, NamedTuple

import js

from .browser import find, matches, plain
from .markup import Node

TUCK_MS, SWELL_MS, BANNER_MS = 650, 320, 2600
EASING = "cubic-bezier(.4, 0, .2, 1)"

Places = tuple[str, ...]
"""Selectors in order of preference. The first element that is on show is meant."""
_Frames = list[dict[str, Any]]


class _Box(NamedTuple):
    element: Any
    left: float
    top: float
    width: float
    height: float

    def centre(self, scale: float, lift: int = 0) -> str:
        x, y = self.left + self.width / 2, self.top + self.height / 2 - lift
        return f"translate({x:.0f}px, {y:.0f}px) translate(-50%, -50%) scale({scale})"


def is_welcome() -> bool:
    return not matches("(prefers-reduced-motion: reduce)")


def clear() -> None:
    """Nothing lingers over the next screen."""
    find("#flights").replaceChildren()


def announce(banner: Node) -> None:
    """Show it across the page for a moment. Presses go through it."""
    shut = "scaleY(0)" if is_welcome() else "none"
    frames: _Frames = [
        {"opacity": 0, "transform": shut},
        {"opacity": 1, "transform": "none", "offset": 0.08},
        {"opacity": 1, "transform": "none", "offset": 0.88},
        {"opacity": 0, "transform": shut},
    ]
    _launch(banner, frames, {"duration": BANNER_MS}, "traveller across")


class Stage:
    """Things that set off together. All is measured before any is added, so the page is laid out once."""

    def __init__(self) -> None:
        self._boxes: dict[str, _Box | None] = {}
        self._travellers: list[tuple[Node, _Frames, float, float]] = []
        self._swellings: list[tuple[Any, float]] = []

    def fly(
        self,
        node: Node,
        source: Places,
        target: Places,
        *,
        delay: float = 0,
        duration: float = 750,
        swells: bool = False,
    ) -> None:
        """Carry a small thing from the middle of one element to that of another, which may swell at it."""
        start, end = self._box(source), self._box(target)
        if not (start and end):
            return
        frames: _Frames = [
            {"transform": start.centre(0.4), "opacity": 0},
            {"transform": start.centre(1.25, 14), "opacity": 1, "offset": 0.3},
            {"transform": end.centre(0.9), "opacity": 1, "offset": 0.9},
            {"transform": end.centre(0.5), "opacity": 0},
        ]
        self._travellers.append((node, frames, delay, duration))
        if swells:
            self._swellings.append((end.element, delay + duration * 0.7))

    def tuck(self, node: Node, source: Places, target: Places) -> None:
        """Turn a card over as it slides from its place into a stack."""
        start, end = self._box(source), self._box(target)
        if not (start and end):
            return
        size = {"width": f"{start.width:.0f}px", "height": f"{start.height:.0f}px"}
        lifted, tucked = start.top - start.height * 0.55, end.top + end.height - start.height * 0.6
        poses = (
            (start.top, "rotate(0) scale(1)", 1),
            (lifted, "rotate(180deg) scale(1)", 1),
            (tucked, "rotate(180deg) scale(.9, .2)", 0),
        )
        frames: _Frames = [
            {**size, "transform": f"translate({start.left}px, {top}px) {turn}", "opacity": opacity}
            for top, turn, opacity in poses
        ]
        self._travellers.append((node, frames, 0, TUCK_MS))

    def start(self) -> None:
        for node, frames, delay, duration in self._travellers:
            _launch(node, frames, {"delay": delay, "duration": duration, "easing": EASING}, "traveller")
        for element, delay in self._swellings:
            element.animate(
                plain([{"scale": 1.3, "offset": 0.4}]), plain({"delay": delay, "duration": SWELL_MS})
            )

    def _box(self, places: Places) -> _Box | None:
        for selector in places:
            if selector not in self._boxes:
                self._boxes[selector] = _first_on_show(selector)
            if box := self._boxes[selector]:
                return box
        return None


def _first_on_show(selector: str) -> _Box | None:
    for element in js.document.querySelectorAll(selector):
        box = element.getBoundingClientRect()
        if box.width:
            return _Box(element, box.left, box.top, box.width, box.height)
    return None


def _launch(node: Node, frames: _Frames, timing: dict[str, Any], classes: str) -> None:
    traveller = js.document.createElement("div")
    traveller.className = classes
    traveller.innerHTML = node.html
    find("#flights").append(traveller)
    motion = traveller.animate(plain(frames), plain({**timing, "fill": "both"}))
    motion.onfinish = traveller.remove.bind(traveller)
