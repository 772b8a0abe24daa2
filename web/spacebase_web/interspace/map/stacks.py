"""The counters on the map. A hex has room for three, so bigger stacks are shown by role or by owner."""

from functools import lru_cache
from itertools import compress

from spacebase_core.interspace.advice.sight import Group
from spacebase_core.interspace.model.units import UNITS, WARSHIPS
from spacebase_core.interspace.vocabulary.values import Hex, Kind, UnitId
from spacebase_core.interspace.vocabulary.views import UnitView

from ...kit.markup import Node, el, placed_icon
from .. import symbols
from ..scene import Pointer, Scene
from .layout import Layout, Point

ROOM = 3
Counter = tuple[int, str, int, str]  # the seat, the art on top, how many, and its classes
# The highest lies on top of its pile. A kind that is kept secret is the lowest.
_RANKS = {None: (False, -1)} | {kind: (kind in WARSHIPS, unit.cost) for kind, unit in UNITS.items()}
_SORTINGS: tuple[dict[Kind | None, str], ...] = (
    {kind: kind for kind in UNITS},
    {kind: unit.role for kind, unit in UNITS.items()},
    {},
)


def counters(scene: Scene, pointer: Pointer, layout: Layout) -> list[Node]:
    idle = {number for errand in scene.errands for number in errand.ids}
    drawn = []
    for place, stack in sorted(scene.stacks.items()):
        piles = tuple(_counter(scene, pile, pointer.picked, idle) for pile in _piles(stack))
        drawn.append(_stack(place, layout.at(place), piles, scene.terrain(place) in ("empty", "unknown")))
    return drawn


def _piles(stack: list[UnitView]) -> list[list[UnitView]]:
    for names in _SORTINGS:
        piles: dict[tuple[int, str | None], list[UnitView]] = {}
        for unit in stack:
            piles.setdefault((unit["seat"], names.get(unit["kind"])), []).append(unit)
        if len(piles) <= ROOM:
            break
    return list(piles.values())


def _counter(scene: Scene, pile: list[UnitView], picked: Group, idle: set[UnitId]) -> Counter:
    top, marks = pile[0], set[str]()
    for unit in pile:
        if _RANKS[unit["kind"]] > _RANKS[top["kind"]]:
            top = unit
        facts = unit["id"] in picked, unit["id"] in idle, unit["cargo"], unit["cards"]
        marks.update(compress(("picked", "idle", "laden", "marked"), facts))
    art = top["kind"] and symbols.picture(scene, top)
    return top["seat"], art or "", len(pile), " ".join(["armed"] * (top["kind"] in WARSHIPS) + sorted(marks))


@lru_cache(maxsize=512)
def _stack(place: Hex, point: Point, piles: tuple[Counter, ...], has_room: bool) -> Node:
    size = (1.35, 1.15)[len(piles) - 1] if has_room and len(piles) < ROOM else 0.92
    pitch = min(31, 93 / len(piles))
    row = [
        el("g", _drawn(pile, pitch * (index - (len(piles) - 1) / 2)), data_art=pile[1])
        for index, pile in enumerate(piles)
    ]
    stack = el("g", el("g", row, transform=f"translate(0 {0 if has_room else 21}) scale({size})"))
    return el("g", stack, transform=f"translate({point[0]} {point[1]})", key=place, data_stack=place)


def _drawn(counter: Counter, x: float) -> Node:
    seat, kind, count, marks = counter
    ship = el("use.is-ship", href=f"#is-{kind}", x=-13, y=-13, width=26, height=26)
    return el(
        "g.is-counter",
        el("rect", x=-14.5, y=-14.5, width=29, height=29, rx=7),
        ship if kind else placed_icon("help", -13, -13, 26, "is-ship"),
        el("circle", cx=-10, cy=-11, r=6),
        placed_icon(f"seat-{seat}", -14.5, -15.5, 9),
        "laden" in marks and placed_icon("is-ore", -15, 6, 10, "i-is-ore"),
        "marked" in marks and placed_icon("is-artifact", 5, -18, 12, "is-mark"),
        count > 1 and [el("circle.is-count", cx=9, cy=10, r=7), el("text", count, x=9, y=13.7)],
        classes=f"seat-{seat} {marks}",
        transform=f"translate({x:.1f})",
    )
