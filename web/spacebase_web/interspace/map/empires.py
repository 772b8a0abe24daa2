"""The empires on the map: a tint and a border for territory, and an emblem in each hex that one supports."""

from functools import cache, lru_cache
from math import cos, pi, sin

from spacebase_core.interspace.advice.territory import Empire
from spacebase_core.interspace.map.geometry import ROOT_THREE, SIDES, neighbours
from spacebase_core.interspace.vocabulary.values import Hex

from ...kit.markup import Node, el, placed_icon
from ..scene import Pointer, Scene
from .layout import RADIUS, Layout, Point, hexagon
from .stamps import stamp, stamped_at_each

BORDER_INSET = 2.5  # so that two borders lie side by side
OWNER_SIZE, OTHER_SIZE = 14, 10  # of emblems
# Corner n ends side n, which faces neighbour n.
_CORNERS = [(cos(pi * (2 * n + 1) / SIDES), sin(pi * (2 * n + 1) / SIDES)) for n in range(SIDES)]
# Along a hex's lower edges from its tip, and then up its sides.
_EMBLEM_SPOTS = ((0, 38), (-12, 33), (12, 33), (-22, 27), (22, 27), (-32, 21), (32, 21), (-34, 10), (34, 10))

Corner = tuple[Hex, int, int]  # from the middle of that hex


def layers(scene: Scene, pointer: Pointer, layout: Layout, *, is_faint: bool) -> tuple[Node, Node, Node]:
    """With the support overlay on, all that lies beyond one empire's range is dimmed."""
    empire = scene.empires[singled_out(scene, pointer)]
    return (
        _lands(scene.empires, layout, is_faint),
        _emblems(scene.empires, layout),
        _limit(empire.seat, empire.support, layout, "support" in pointer.overlays),
    )


def singled_out(scene: Scene, pointer: Pointer) -> int:
    return scene.viewer if pointer.empire is None else pointer.empire


@lru_cache(maxsize=2)
def _lands(empires: tuple[Empire, ...], layout: Layout, is_faint: bool) -> Node:
    lands = [_territory(seat, territory, layout) for seat, territory, _ in empires]
    return el("g", lands, classes={"faint": is_faint})


@lru_cache(maxsize=16)
def _territory(seat: int, hexes: frozenset[Hex], layout: Layout) -> Node:
    return el("path.is-territory", d=_path(hexes, layout, BORDER_INSET), classes=f"seat-{seat}")


@lru_cache(maxsize=8)
def _limit(seat: int, hexes: frozenset[Hex], layout: Layout, dims_the_rest: bool) -> Node:
    """A station in an unknown hex supports further than the map is drawn."""
    outline = el("path", d=_path(hexes.intersection(layout.points), layout, -BORDER_INSET))
    beyond = dims_the_rest and el("path.is-beyond", d=_area(frozenset(layout.points) - hexes, layout))
    return el("g", beyond, el("g.is-support", outline, outline, classes=f"seat-{seat}"))


@lru_cache(maxsize=1)
def _emblems(empires: tuple[Empire, ...], layout: Layout) -> Node:
    """A hex's tip is kept for the empire whose territory it is."""
    points, taken, stamps, rows = layout.points, dict.fromkeys(layout.points, 0), [], []
    for seat, territory, support in empires:
        supported = sorted(support.intersection(points).difference(territory, layout.unknown))
        for place in supported:
            taken[place] += 1
        tips = [_shifted(points[place], _EMBLEM_SPOTS[0]) for place in sorted(territory)]
        edges = [_shifted(points[place], _EMBLEM_SPOTS[taken[place]]) for place in supported]
        for size, spots in ((OWNER_SIZE, tips), (OTHER_SIZE, edges)):
            stamps.append(_emblem(seat, size))
            rows.append(stamped_at_each(f"emblem-{seat}-{size}", spots))
    return el("g.is-emblems", el("defs", stamps), rows)


@cache
def _emblem(seat: int, size: int) -> Node:
    art = placed_icon(f"seat-{seat}", -size / 2, -size / 2, size, f"seat-{seat}")
    return stamp(f"emblem-{seat}-{size}", art)


def _shifted(point: Point, by: Point) -> Point:
    return point[0] + by[0], point[1] + by[1]


def _area(hexes: frozenset[Hex], layout: Layout) -> str:
    return "".join([hexagon(layout.points[place]) for place in sorted(hexes)])


def _path(hexes: frozenset[Hex], layout: Layout, inset: float) -> str:
    points = layout.points
    return "".join(
        "M" + " ".join([f"{points[place][0] + x},{points[place][1] + y}" for place, x, y in outline]) + "z"
        for outline in _outlines(hexes, inset)
    )


@lru_cache(maxsize=24)
def _outlines(hexes: frozenset[Hex], inset: float) -> list[list[Corner]]:
    """The corners around each island and each hole, drawn so far inside the hexes."""
    sides = [
        (place, side)
        for place in sorted(hexes)
        for side, beside in enumerate(neighbours(place))
        if beside not in hexes
    ]
    left, outlines, shift = set(sides), [], inset * 2 / ROOT_THREE
    for start in sides:
        (place, side), outline = start, []
        while (place, side) in left:
            left.remove((place, side))
            here, (across, down) = place, _CORNERS[side]
            ahead = neighbours(place)[(side + 1) % SIDES]
            if ahead in hexes:  # the outline turns outward, onto that hex
                inward = _CORNERS[(side + 2) % SIDES]
                place, side = ahead, (side - 1) % SIDES
            else:
                inward, side = (-across, -down), (side + 1) % SIDES
            x, y = RADIUS * across + shift * inward[0], RADIUS * down + shift * inward[1]
            outline.append((here, round(x), round(y)))
        outlines += [outline] * bool(outline)
    return outlines
