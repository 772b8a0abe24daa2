"""Hex geometry. A hex is the text "region:q,r", in axial coordinates of its own region."""

from functools import lru_cache

from ..vocabulary.values import Hex

Vector = tuple[int, int]

# Clockwise from east, for pointy-topped hexes on a screen whose y grows downward.
DIRECTIONS: tuple[Vector, ...] = ((1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1))
SIDES = len(DIRECTIONS)
ROOT_THREE = 3**0.5


def hex_at(region: int, q: int, r: int) -> Hex:
    return Hex(f"{region}:{q},{r}")


@lru_cache(maxsize=8192)
def coordinates(place: Hex) -> tuple[int, int, int]:
    """The region, q and r."""
    region, _, rest = place.partition(":")
    q, _, r = rest.partition(",")
    return int(region), int(q), int(r)


def region_of(place: Hex) -> int:
    return coordinates(place)[0]


def shifted(place: Hex, direction: int, steps: int = 1) -> Hex:
    region, q, r = coordinates(place)
    step_q, step_r = DIRECTIONS[direction % SIDES]
    return hex_at(region, q + step_q * steps, r + step_r * steps)


@lru_cache(maxsize=8192)
def neighbours(place: Hex) -> tuple[Hex, ...]:
    return tuple(shifted(place, direction) for direction in range(SIDES))


def offset(start: Hex, end: Hex) -> Vector:
    (_, start_q, start_r), (_, end_q, end_r) = coordinates(start), coordinates(end)
    return end_q - start_q, end_r - start_r


def distance(start: Hex, end: Hex) -> int | None:
    """In a straight line; None between separate regions."""
    if region_of(start) != region_of(end):
        return None
    q, r = offset(start, end)
    return max(abs(q), abs(r), abs(q + r))


def steps_along(start: Hex, direction: int, end: Hex) -> int:
    """How far along a ray a hex lies, or 0 if it is off the ray."""
    steps = distance(start, end)
    return steps if steps and shifted(start, direction, steps) == end else 0


def directions_away(start: Hex, through: Hex) -> tuple[int, ...]:
    """The side nearest to the line between two hexes; or, at a corner, the left side and the right."""
    q, r = offset(start, through)
    alignment = [q * side_q + r * side_r + (q + r) * (side_q + side_r) for side_q, side_r in DIRECTIONS]
    best = [direction for direction in range(SIDES) if alignment[direction] == max(alignment)]
    return (SIDES - 1, 0) if best == [0, SIDES - 1] else tuple(best)


def carried(place: Hex, old_pivot: Hex, new_pivot: Hex, turns: int) -> Hex:
    """Where a hex ends up when the pivot's region is turned clockwise about it and moved."""
    if region_of(place) != region_of(old_pivot):
        return place
    q, r = offset(old_pivot, place)
    for _ in range(turns):
        q, r = -r, q + r
    region, pivot_q, pivot_r = coordinates(new_pivot)
    return hex_at(region, pivot_q + q, pivot_r + r)


def centre(place: Hex) -> tuple[float, float]:
    """For drawing, within its region, where a hex measures 1 from centre to corner."""
    _, q, r = coordinates(place)
    return ROOT_THREE * (q + r / 2), 1.5 * r
