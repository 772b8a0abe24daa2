"""The empires on the map: a tint and a border for territory, and an emblem in each hex that one supports."""

from functools import lru_cache
from math import cos, pi, sin

from spacebase_core.interspace.advice.territory import Empire
from spacebase_core.interspace.map.geometry import ROOT_THREE, SIDES, neighbours
from spacebase_core.interspace.vocabulary.values import Hex

from ...kit.markup import Node, el, placed_icon
from ..scene import Pointer, Scene
from .layout import RADIUS, Layout, Point, hexagon

BORDER_INSET = 2.5  # so that two borders lie side by side
# Corner n ends side n, which faces neighbour n.
_CORNERS = [(cos(pi * (2 * n + 1) / SIDES), sin(pi * (2 * n + 1) / SIDES)) for n in range(SIDES)]
# Along a hex's lower edges from its tip, and then up its sides.
_EMBLEM_SPOTS = ((0, 38), (-12, 33), (12, 33), (-22, 27), (22, 27), (-32, 21), (32, 21), (-34, 10), (34, 10))

Spot = tuple[float, float]


def layer(scene: Scene, pointer: Pointer, layout: Layout, *, is_faint: bool) -> Node:
    """With the support overlay on, all that lies beyond one empire's range is dimmed."""
    empire = scene.empires[singled_out(scene, pointer)]
    return el(
        "g.is-overlays",
        _lands(scene.empires, layout),
        "support" in pointer.overlays
        and el("path.is-beyond", d=_area(frozenset(layout.points) - empire.support, layout)),
        _limit(empire.seat, empire.support, layout),
        classes={"faint": is_faint},
    )


def singled_out(scene: Scene, pointer: Pointer) -> int:
    return scene.viewer if pointer.empire is None else pointer.empire


@lru_cache(maxsize=2)
def _lands(empires: tuple[Empire, ...], layout: Layout) -> Node:
    owners = {place: empire.seat for empire in empires for place in empire.territory}
    others: dict[Hex, tuple[int, ...]] = dict.fromkeys(owners, ())
    for seat, territory, support in empires:
        for place in support.intersection(layout.points).difference(territory, layout.unknown):
            others[place] = (*others.get(place, ()), seat)
    emblems = [
        _emblems(place, layout.points[place], owners.get(place), others[place]) for place in sorted(others)
    ]
    lands = [_territory(seat, territory, layout) for seat, territory, _ in empires]
    return el("g", el("g", lands), el("g.is-emblems", emblems))


@lru_cache(maxsize=16)
def _territory(seat: int, hexes: frozenset[Hex], layout: Layout) -> Node:
    return el("path.is-territory", d=_path(_outlines(hexes, layout, BORDER_INSET)), classes=f"seat-{seat}")


@lru_cache(maxsize=8)
def _limit(seat: int, hexes: frozenset[Hex], layout: Layout) -> Node:
    """A station in an unknown hex supports further than the map is drawn."""
    outline = _path(_outlines(hexes.intersection(layout.points), layout, -BORDER_INSET))
    return el("g.is-support", el("path", d=outline), el("path", d=outline), classes=f"seat-{seat}")


@lru_cache(maxsize=512)
def _emblems(place: Hex, point: Point, owner: int | None, others: tuple[int, ...]) -> Node:
    """The tip is kept for the empire whose territory it is."""
    marks = []
    for seat, (x, y) in zip((owner, *others), _EMBLEM_SPOTS, strict=False):
        if seat is not None:
            half = 7 if seat == owner else 5
            marks.append(placed_icon(f"seat-{seat}", x - half, y - half, 2 * half, f"seat-{seat}"))
    return el("g", marks, transform=f"translate({point[0]} {point[1]})", key=place)


def _area(hexes: frozenset[Hex], layout: Layout) -> str:
    return "".join([hexagon(layout.points[place]) for place in sorted(hexes)])


def _path(outlines: list[list[Spot]]) -> str:
    return "".join(["M" + " ".join([f"{x:.0f},{y:.0f}" for x, y in outline]) + "z" for outline in outlines])


def _outlines(hexes: frozenset[Hex], layout: Layout, inset: float) -> list[list[Spot]]:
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
            (x, y), (across, down) = layout.points[place], _CORNERS[side]
            ahead = neighbours(place)[(side + 1) % SIDES]
            if ahead in hexes:  # the outline turns outward, onto that hex
                inward = _CORNERS[(side + 2) % SIDES]
                place, side = ahead, (side - 1) % SIDES
            else:
                inward, side = (-across, -down), (side + 1) % SIDES
            outline.append((x + RADIUS * across + shift * inward[0], y + RADIUS * down + shift * inward[1]))
        outlines += [outline] * bool(outline)
    return outlines
