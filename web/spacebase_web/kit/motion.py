"""Things that travel across the page. They are decoration, laid over a page that is already up to date."""

from typing import Any

import js

from .browser import find, matches, plain
from .markup import Node

TUCK_MS = 650
EASING = "cubic-bezier(.4, 0, .2, 1)"


def is_welcome() -> bool:
    return not matches("(prefers-reduced-motion: reduce)")


def fly(node: Node, source: str, target: str, *, delay: float = 0, duration: float = 750) -> None:
    """Carry a small thing from the middle of one element to the middle of another."""
    start, end = _box(source), _box(target)
    if not (start and end):
        return

    def centred(box: Any, scale: float, lift: int = 0) -> str:
        x, y = box.left + box.width / 2, box.top + box.height / 2 - lift
        return f"translate({x:.0f}px, {y:.0f}px) translate(-50%, -50%) scale({scale})"

    frames = [
        {"transform": centred(start, 0.4), "opacity": 0},
        {"transform": centred(start, 1.25, 14), "opacity": 1, "offset": 0.3},
        {"transform": centred(end, 0.9), "opacity": 1, "offset": 0.9},
        {"transform": centred(end, 0.5), "opacity": 0},
    ]
    _launch(node, frames, delay, duration)


def tuck(node: Node, source: str, target: str) -> None:
    """Turn a card over as it slides from its place into a stack."""
    start, end = _box(source), _box(target)
    if not (start and end):
        return
    size = {"width": f"{start.width:.0f}px", "height": f"{start.height:.0f}px"}
    lifted, tucked = start.top - start.height * 0.55, end.bottom - start.height * 0.6
    frames = [
        {**size, "transform": f"translate({start.left}px, {start.top}px) rotate(0) scale(1)", "opacity": 1},
        {**size, "transform": f"translate({start.left}px, {lifted}px) rotate(180deg) scale(1)", "opacity": 1},
        {
            **size,
            "transform": f"translate({start.left}px, {tucked}px) rotate(180deg) scale(.9, .2)",
            "opacity": 0,
        },
    ]
    _launch(node, frames, 0, TUCK_MS)


def _box(selector: str) -> Any:
    element = find(selector)
    box = element and element.getBoundingClientRect()
    return box if box and box.width else None


def _launch(node: Node, frames: list[dict[str, Any]], delay: float, duration: float) -> None:
    traveller = js.document.createElement("div")
    traveller.className = "traveller"
    traveller.innerHTML = node.html
    find("#flights").append(traveller)
    timing = {"delay": delay, "duration": duration, "easing": EASING, "fill": "both"}
    traveller.animate(plain(frames), plain(timing)).onfinish = traveller.remove.bind(traveller)
