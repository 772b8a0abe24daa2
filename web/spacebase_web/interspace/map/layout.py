"""Where each hex is drawn. Separate regions lie side by side, and one hex stays put as they grow."""

from collections.abc import Iterable
from functools import lru_cache
from math import ceil, sqrt
from typing import NamedTuple

from spacebase_core.interspace.map.geometry import centre, neighbours, region_of
from spacebase_core.interspace.vocabulary.values import Hex

RADIUS = 50
REGION_GAP = 30
Point = tuple[int, int]


class Bounds(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def around(cls, points: Iterable[tuple[float, float]], margin: float = RADIUS) -> "Bounds":
        xs, ys = zip(*points, strict=True)
        return cls(min(xs) - margin, min(ys) - margin, max(xs) + margin, max(ys) + margin)

    def moved(self, across: float, down: float) -> "Bounds":
        return Bounds(self.left + across, self.top + down, self.right + across, self.bottom + down)

    @property
    def size(self) -> tuple[float, float]:
        return self.right - self.left, self.bottom - self.top

    @property
    def middle(self) -> tuple[float, float]:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2


class Layout:
    def __init__(self, known: tuple[Hex, ...], anchor: Hex) -> None:
        self.unknown = set[Hex]().union(*map(neighbours, known)).difference(known)
        self.hexes: dict[int, list[Hex]] = {region_of(anchor): []}  # by region
        for place in (*known, *self.unknown):
            self.hexes.setdefault(region_of(place), []).append(place)
        for places in self.hexes.values():
            places.sort()
        sizes = {number: Bounds.around(map(in_region, places)) for number, places in self.hexes.items()}
        offsets = _side_by_side(sizes)
        (x, y), (left, top) = in_region(anchor), offsets[region_of(anchor)]
        self.origins = {
            number: (round(across - left) - x, round(down - top) - y)
            for number, (across, down) in offsets.items()
        }
        self.points = {
            place: (across + x, down + y)
            for number, (across, down) in self.origins.items()
            for place, (x, y) in zip(self.hexes[number], map(in_region, self.hexes[number]), strict=True)
        }
        self.regions = {number: size.moved(*self.origins[number]) for number, size in sizes.items()}
        bounds = Bounds.around(self.points.values())
        room_for_names = REGION_GAP * (len(sizes) > 1)
        self.bounds = bounds._replace(bottom=bounds.bottom + room_for_names)

    def at(self, place: Hex) -> Point:
        if place in self.points:
            return self.points[place]
        (x, y), (across, down) = in_region(place), self.origins[region_of(place)]
        return x + across, y + down

    def line(self, places: Iterable[Hex]) -> str:
        """As the `points` of a polyline."""
        return " ".join([f"{x},{y}" for x, y in map(self.at, places)])

    def toward(self, start: Hex, across: int, down: int) -> Hex:
        """The nearest hex that way, in any region. Up and down zigzag, so as to keep to a column."""
        from_x, from_y = self.points[start]
        lean = 1 if round(from_y / (1.5 * RADIUS)) % 2 else -1
        ahead = []
        for place, (x, y) in self.points.items():
            forward = (x - from_x) * across + (y - from_y) * down
            sideways = abs((x - from_x - 5 * lean) * down) + abs((y - from_y) * across)
            if forward > 10:
                ahead.append((forward + 2 * sideways, place))
        return min(ahead)[1] if ahead else start


@lru_cache(maxsize=4)
def layout_of(known: tuple[Hex, ...], anchor: Hex) -> Layout:
    return Layout(known, anchor)


def hexagon(middle: Point) -> str:
    """As the `d` of a path."""
    return f"M{middle[0]} {middle[1] - RADIUS}l43.3 25v50l-43.3 25l-43.3 -25v-50z"


@lru_cache(maxsize=2048)
def in_region(place: Hex) -> Point:
    """From its region's origin."""
    x, y = centre(place)
    return round(x * RADIUS), round(y * RADIUS)


def _side_by_side(regions: dict[int, Bounds]) -> dict[int, tuple[float, float]]:
    numbers, columns = list(regions), ceil(sqrt(len(regions)))
    offsets, top = {}, 0.0
    for first in range(0, len(numbers), columns):
        row = numbers[first : first + columns]
        height = max(regions[number].size[1] for number in row)
        left = -sum(regions[number].size[0] + REGION_GAP for number in row) / 2
        for number in row:
            bounds = regions[number]
            offsets[number] = left - bounds.left, top + height / 2 - bounds.middle[1]
            left += bounds.size[0] + REGION_GAP
        top += height + 2 * REGION_GAP
    return offsets
