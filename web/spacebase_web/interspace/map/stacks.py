"""The counters on the map. A hex has room for three, so bigger stacks are shown by role or by owner."""

from functools import lru_cache
from itertools import compress

from spacebase_core.interspace.advice.sight import Group
from spacebase_core.interspace.model.units import UNITS, WARSHIPS
from spacebase_core.interspace.vocabulary.values import Hex, Kind, Side
from spacebase_core.table.caches import game_cache

from ...kit.markup import Node, el, placed_icon
from .. import symbols
from ..scene import Scene
from .layout import Layout, Point
from .stamps import stamp, stamped

ROOM = 3
MARKS = ("picked", "idle", "laden", "marked")
Look = tuple[Side, Kind | None, str, bool, bool, bool, bool]  # of a unit: seat, kind, art, and its marks
# The highest lies on top of its pile. A kind that is kept secret is the lowest.
_RANKS = {None: (False, -1)} | {kind: (kind in WARSHIPS, unit.cost) for kind, unit in UNITS.items()}
_SORTINGS: tuple[dict[Kind | None, str], ...] = (
    {kind: kind for kind in UNITS},
    {kind: unit.role for kind, unit in UNITS.items()},
    {},
)


@lru_cache(maxsize=2)
def counters(scene: Scene, picked: Group, layout: Layout) -> Node:
    idle = {number for errand in scene.errands for number in errand.ids}
    sorts = {(unit["seat"], unit["kind"]): unit for unit in scene.units.values()}
    arts = {sort: (sort[1] and symbols.picture(scene, unit)) or "" for sort, unit in sorts.items()}
    drawn, stamps = [], dict[str, Node]()
    for place, stack in sorted(scene.stacks.items()):
        looks = [
            (
                unit["seat"],
                unit["kind"],
                arts[unit["seat"], unit["kind"]],
                unit["id"] in picked,
                unit["id"] in idle,
                bool(unit["cargo"]),
                bool(unit["cards"]),
            )
            for unit in stack
        ]
        has_room = scene.terrain(place) in ("empty", "unknown")
        node, used = _stack(place, layout.at(place), tuple(looks), has_room)
        drawn.append(node)
        stamps |= used
    return el("g.is-stacks", el("defs", [stamps[name] for name in sorted(stamps)]), drawn)


@game_cache(512)
def _stack(place: Hex, point: Point, units: tuple[Look, ...], has_room: bool) -> tuple[Node, dict[str, Node]]:
    """With the stamps that it needs, by name."""
    piles = _piles(units)
    size = (1.35, 1.15)[len(piles) - 1] if has_room and len(piles) < ROOM else 0.92
    pitch, y = size * min(31, 93 / len(piles)), point[1] + (0 if has_room else 21)
    row, stamps = [], {}
    for index, pile in enumerate(piles):
        seat, kind, art, *_ = max(pile, key=lambda unit: _RANKS[unit[1]])
        found = {mark for unit in pile for mark in compress(MARKS, unit[3:])}
        marks = ("armed",) * (kind in WARSHIPS) + tuple(sorted(found))
        name, x = "-".join((art, str(seat), str(len(pile)), *marks)), pitch * (index - (len(piles) - 1) / 2)
        stamps[name] = _counter(name, seat, art, len(pile), marks)
        row.append(stamped(name, (point[0] + x, y), stroke_width=size, data_art=art))
    return el("g", row, key=place, data_stack=place), stamps


def _piles(units: tuple[Look, ...]) -> list[list[Look]]:
    for names in _SORTINGS:
        piles: dict[tuple[int, str | None], list[Look]] = {}
        for unit in units:
            piles.setdefault((unit[0], names.get(unit[1])), []).append(unit)
        if len(piles) <= ROOM:
            break
    return list(piles.values())


@lru_cache(maxsize=128)
def _counter(name: str, seat: Side, art: str, count: int, marks: tuple[str, ...]) -> Node:
    ship = el("use.is-ship", href=f"#is-{art}", x=-13, y=-13, width=26, height=26)
    return stamp(
        name,
        el("rect", x=-14.5, y=-14.5, width=29, height=29, rx=7),
        ship if art else placed_icon("help", -13, -13, 26, "is-ship"),
        el("circle", cx=-10, cy=-11, r=6),
        placed_icon(f"seat-{seat}", -14.5, -15.5, 9),
        "laden" in marks and placed_icon("is-ore", -15, 6, 10, "i-is-ore"),
        "marked" in marks and placed_icon("is-artifact", 5, -18, 12, "is-mark"),
        count > 1 and [el("circle.is-count", cx=9, cy=10, r=7), el("text", count, x=9, y=13.7)],
        classes=" ".join(("is-counter", f"seat-{seat}", *marks)),
    )
