"""Pan and zoom. It sets one transform on the drawn map, so nothing is redrawn while it moves."""

from collections.abc import Sequence
from math import dist
from typing import Any

from .layout import RADIUS, Bounds, Point

SMALLEST, LARGEST = 0.2, 2.6
TAPPABLE, READABLE, CLOSE, ROOMY = 0.53, 0.66, 0.9, 1.3  # the scales that it chooses between by itself
RIM = 30  # of the map's own units: what may be cut from its unknown edge, and is kept clear around a target
QUESTION_ROW = 64  # pixels


class Camera:
    def __init__(self) -> None:
        self.x, self.y, self.scale = 0.0, 0.0, 1.0  # the point of the map in the middle of the window
        self.is_steered = False  # once a person has moved it, it moves only to keep things in sight
        self.limits = Bounds(0, 0, 0, 0)
        self.window: Any = None
        self._world: Any = None
        self._placed = False
        self._before_overview = self.x, self.y, self.scale
        self._width = self._height = 0.0  # of the window, as the map was last fitted to it

    def attach(self, window: Any) -> None:
        self.window, self._world, self._placed = window, window.querySelector(".is-world"), False

    def pan(self, across: float, down: float, *, glide: bool = False) -> None:
        """By so many pixels."""
        self.is_steered = True
        self._go(self.x - across / self.scale, self.y - down / self.scale, self.scale, glide=glide)

    def zoom(self, factor: float, about: tuple[float, float] | None = None, *, glide: bool = False) -> None:
        """Keeping still the point under `about`, which is in page pixels."""
        self.is_steered = True
        scale = min(max(self.scale * factor, SMALLEST), LARGEST)
        across = down = 0.0
        if about:
            box = self.window.getBoundingClientRect()
            across, down = about[0] - box.left - self._width / 2, about[1] - box.top - self._height / 2
        shift = 1 / self.scale - 1 / scale
        self._go(self.x + across * shift, self.y + down * shift, scale, glide=glide)

    def toggle_overview(self) -> None:
        """Show the whole map; from there, go back to following the game."""
        scale = self._scale_for(self.limits)
        was_shown = self.is_steered and (self.x, self.y, self.scale) == (*self.limits.middle, scale)
        self.is_steered = not was_shown and scale < READABLE
        if was_shown:
            self._go(*self._before_overview)
        else:
            self._before_overview = self.x, self.y, max(self.scale, TAPPABLE)
            self._go(*self.limits.middle, scale)

    def follow(self, region: Bounds, points: Sequence[Point]) -> None:
        """Show the whole map, or else the region, if it can be read; and in any case these points."""
        lost = self._measure()
        x, y, scale = self.x, self.y, self.scale
        frame = self.limits if self.is_steered or self._scale_for(self.limits) >= READABLE else region
        if not self.is_steered:
            scale = self._scale_for(frame) if self._scale_for(frame) >= READABLE else CLOSE
        wanted = self._as_many_as_fit(points) if points else None
        if wanted:
            scale = min(scale, max(self._scale_for(wanted), min(scale, TAPPABLE)))
        across, down = self._width / 2 / scale, self._height / 2 / scale
        if wanted and not self._placed:
            x, y = wanted.middle
        elif wanted:
            x = _seeing(x, wanted.left, wanted.right, across)
            y = _seeing(y, wanted.top, wanted.bottom + lost / scale, down)
        if not self.is_steered:
            x, y = _within(x, frame.left, frame.right, across), _within(y, frame.top, frame.bottom, down)
        for first_x, first_y in points[:1]:  # whole, even on the unknown edge
            x = _showing(x, first_x, across - RADIUS)
            y = _showing(y, first_y + lost / 2 / scale, down - RADIUS - lost / 2 / scale)
        self._go(x, y, scale, glide=self._placed)

    def _measure(self) -> float:
        """The hexes stay put when the question gains or loses a row. Returns the height that it has taken."""
        width, height = self.window.clientWidth, self.window.clientHeight
        if not self._placed or width != self._width or abs(height - self._height) > QUESTION_ROW:
            self._width, self._height = width, height
        return float(max(self._height - height, 0))

    def _as_many_as_fit(self, points: Sequence[Point]) -> Bounds:
        """The first point and those nearest to it. The far side of a wormhole may stay out of sight."""
        bounds = Bounds.around(points[:1], RADIUS + RIM)
        size = self._width / TAPPABLE + RIM, self._height / TAPPABLE
        nearest = sorted(points, key=lambda point: dist(point, points[0]))
        for count in range(2, len(points) + 1):
            wider = Bounds.around(nearest[:count], RADIUS + RIM)
            if wider.size[0] > size[0] or wider.size[1] > size[1]:
                break
            bounds = wider
        return bounds

    def _scale_for(self, bounds: Bounds) -> float:
        width, height = bounds.size
        return max(min(self._width / (width - RIM), self._height / height, ROOMY), SMALLEST)

    def _go(self, x: float, y: float, scale: float, *, glide: bool = True) -> None:
        left, top, right, bottom = self.limits
        self.x, self.y, self.scale = min(max(x, left), right), min(max(y, top), bottom), scale
        self._placed = True
        motion = "" if glide else "transition: none;"
        across, down = self._width / 2 - self.x * scale, self._height / 2 - self.y * scale
        self._world.style.cssText = (
            f"transform: translate({across:.1f}px, {down:.1f}px) scale({scale:.4f}); {motion}"
        )


def _seeing(middle: float, low: float, high: float, reach: float) -> float:
    """Along one axis: stay put if a span is in view, or else centre on it."""
    return middle if middle - reach <= low and high <= middle + reach else (low + high) / 2


def _showing(middle: float, point: float, reach: float) -> float:
    """Along one axis: move no further than it takes to have a point in view."""
    return min(max(middle, point - max(reach, 0)), point + max(reach, 0))


def _within(middle: float, low: float, high: float, reach: float) -> float:
    """Along one axis: waste no room beyond the ends of a span."""
    if high - low <= 2 * reach + RIM:
        return (low + high) / 2
    return min(max(middle, low + reach), high - reach)
