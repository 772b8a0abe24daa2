"""Art that is drawn in many places, as SVG markers.

The browser styles and lays out a copy of the art for each `use`. A marker is laid out once, and only painted
at each point of a line.
"""

from collections.abc import Iterable
from typing import Any

from ...kit.markup import Child, Node, el

Spot = tuple[float, float]


def stamp(name: str, *art: Child, **attributes: Any) -> Node:
    """For the map's `defs`. Its colours come from there, not from where it is put."""
    return el("marker", art, id=f"stamp-{name}", **attributes)


def stamped(name: str, spot: Spot, key: str = "", **attributes: Any) -> Node:
    """A `stroke_width` scales it."""
    points = f"{spot[0]:g},{spot[1]:g} {spot[0] + 1:g},{spot[1] + 1:g}"
    return el("polyline", points=points, **bearing(name, key), **attributes)


def bearing(name: str, key: str = "", at: str = "start") -> dict[str, Any]:
    """The attributes of a shape with that stamp. Safari ignores a change of marker, so it is in the key."""
    return {f"marker_{at}": f"url(#stamp-{name})", "key": f"{key} {name}"}


def stamped_at_each(name: str, spots: Iterable[tuple[int, int]]) -> Node:
    """The line's own two ends bear none."""
    points = "".join([f"{x},{y} " for x, y in spots])
    return el("polyline", points=f"0,0 {points}0,0", **bearing(name, at="mid"))
