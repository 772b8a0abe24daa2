"""The lit hexes where a press is a move, each with its badge, and its way for when it is pointed at."""

from functools import lru_cache

from spacebase_core.interspace.vocabulary.values import Hex
from spacebase_core.interspace.words.routes import Tone
from spacebase_core.table.caches import game_cache

from ...kit.actions import do
from ...kit.markup import Node, el, placed_icon
from ..actions import Actions
from ..scene import Scene
from .layout import Point
from .stamps import bearing, stamp
from .targets import Listed

NARROWEST = 22  # of badges
_RING = ((0, -45.5), (39.4, -22.8), (39.4, 22.7), (0, 45.5), (-39.4, 22.8), (-39.4, -22.8))  # from its tip
_TONE_ICONS: dict[Tone, str] = {
    "explore": "is-explore",
    "risk": "warning",
    "fatal": "warning",
    "battle": "is-battle",
}


@lru_cache(maxsize=3)
def layer(scene: Scene, targets: Listed) -> Node:
    layout, tiles, stamps, drawn = scene.layout, scene.state.board.tiles, {}, []
    for place, (_, badge, detail, tone, path) in sorted(targets):
        is_named = place in tiles and bool(tiles[place].name)
        spot, its_stamp = _spot(place, layout.at(place), badge, detail, tone, is_named)
        if its_stamp:
            stamps[its_stamp.identity] = its_stamp
        way = el("polyline.is-way", points=layout.line(path), classes=tone, key=place) if path else None
        drawn.append((spot, way))
    defs = el("defs", [stamps[name] for name in sorted(stamps)])
    return el("g.is-targets", defs, drawn, key=[place for place, _ in targets])  # so they go all at once


@game_cache(256)
def _spot(
    place: Hex, point: Point, badge: str, detail: str, tone: Tone, is_named: bool
) -> tuple[Node, Node | None]:
    """With the stamp of its badge. A stamp takes no presses, so one that overhangs has a plate under it."""
    (x, y), name, label, plate = point, "", None, None
    if badge:
        name, label, width, top = _badge(badge, tone, is_named)
        if is_named or width > NARROWEST:
            plate = _plate(x, y + _RING[0][1] + top, width)
    corners = " ".join([f"{x + across:g},{y + down:g}" for across, down in _RING])
    ring = el("polygon.is-spot", points=corners, **(bearing(name) if badge else {}))
    press, content = do(Actions.on_press, place), (el("title", detail), plate, ring)
    spot = el("g.is-target", content, classes=tone, key=place, data_target=place, data_choice=True, do=press)
    return spot, label


@lru_cache(maxsize=128)
def _badge(text: str, tone: Tone, is_named: bool) -> tuple[str, Node, int, float]:
    """Its name, its stamp, its width, and how far its top lies below the ring's tip."""
    name, symbol = f"badge-{tone}-{is_named:d}-{text.encode().hex()}", _TONE_ICONS.get(tone)
    width = max(NARROWEST, 10 + 7 * len(text) + 14 * bool(symbol))
    top = -9.5 if is_named else 4.5  # clear of a name
    art = [
        _plate(0, top, width),
        symbol and placed_icon(symbol, 4 - width / 2, top + 3, 13, "is-tone"),
        el("text", text, x=7 if symbol else 0, y=top + 14),
    ]
    return name, stamp(name, art, classes=f"is-sign {tone}", markerUnits="userSpaceOnUse"), width, top


def _plate(middle: float, top: float, width: int) -> Node:
    return el("rect", x=middle - width / 2, y=top, width=width, height=19, rx=9.5)
