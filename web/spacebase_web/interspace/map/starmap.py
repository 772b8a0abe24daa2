"""The map, in layers from the back: regions, hexes, overlays, lines, stacks, and the hexes to press."""

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import pairwise
from math import atan2, degrees

from spacebase_core.interspace.advice import queries
from spacebase_core.interspace.advice.orders import GUARD
from spacebase_core.interspace.map.geometry import neighbours, region_of
from spacebase_core.interspace.vocabulary.values import NO_HEX, Hex
from spacebase_core.table.caches import game_cache

from ...kit.actions import do
from ...kit.markup import PICTURE, Node, el, placed_icon
from ...kit.widgets import emblem, icon_button
from ..actions import Actions
from ..name_tags import name_tag
from ..scene import Overlay, Pointer, Scene, Stroke
from . import agents, empires, ground, spots, stacks
from .layout import Layout, Point
from .targets import Target

HELP = "Map. Arrow keys move from hex to hex, Enter presses one, Shift and arrows pan, plus and minus zoom."


def map_view(scene: Scene, pointer: Pointer, layout: Layout, targets: dict[Hex, Target]) -> Node:
    sensed = scene.sensed and f"#is-{'empty' if scene.sensed == 'another_region' else scene.sensed}"
    lines, labels, tokens, regions = _markings(scene, layout)
    cursor = layout.at(pointer.cursor or pointer.hex or scene.home)
    terrain, hexes = ground.layers(scene.state.board, layout)
    scenery = [
        terrain,
        el("g.is-sensed", sensed and el("use", href=sensed, transform=_at(layout.at(scene.asked_hex)))),
        *empires.layers(scene, pointer, layout, is_faint=bool(targets)),
        el("g.is-explore", _explorable(scene, pointer, layout)),
        el("g.is-lines", lines, _courses(scene, pointer, layout)),
        labels,
        el("g.is-rings", _rings(scene, pointer, layout)),
        stacks.counters(scene, pointer.picked, layout),
        tokens,
    ]
    on_top = el(
        "g",
        spots.layer(scene, (*targets.items(),)),
        el("g.is-plan", [_stroke(stroke, layout) for stroke in pointer.plan]),
        el("use.is-cursor", href="#is-hex", transform=_at(cursor)),
    )
    behind = el("div", map(_drawing, scenery), **PICTURE)
    world = el("div.is-world", _drawing(hexes), behind, _drawing(on_top), regions, aria_hidden=True)
    return el("div.is-map", world, id="map", data_map=True, role="application", aria_label=HELP, tabindex=0)


def layers_in_steps(scene: Scene, pointer: Pointer) -> Iterator[object]:
    """Works out the large layers one at a time, for `map_view` to find."""
    yield (layout := scene.layout)
    yield ground.layers(scene.state.board, layout)
    yield scene.empires
    yield empires.layers(scene, pointer, layout, is_faint=False)
    yield _markings(scene, layout)
    yield stacks.counters(scene, (), layout)


def map_tools(scene: Scene, pointer: Pointer) -> Node:
    return _tools(frozenset(pointer.overlays), has_support=scene.standard)


@cache
def _tools(lit: frozenset[Overlay], *, has_support: bool) -> Node:
    def overlay(name: Overlay, label: str, key: str) -> Node:
        press = do(Actions.on_overlay, name)
        return icon_button(f"is-{name}", label, press, shortcut=key, aria_pressed=name in lit)

    return el(
        "div.is-tools",
        icon_button("plus", "Zoom in", do(Actions.on_zoom, 1), classes="is-zoom"),
        icon_button("minus", "Zoom out", do(Actions.on_zoom, -1), classes="is-zoom"),
        icon_button("is-fit", "Show the whole map, or go back", do(Actions.on_show_all), shortcut="0"),
        has_support and overlay("support", "Support range", "S"),
        overlay("explore", "Hexes open to exploring", "X"),
        icon_button("info", "What happened since you last moved", do(Actions.on_show_news), shortcut="R"),
        role="group",
        aria_label="Map tools",
    )


def overlay_key(scene: Scene, pointer: Pointer) -> Node | None:
    keys = []
    if "explore" in pointer.overlays:
        count = len(queries.explorable(scene.state, scene.viewer))
        keys.append(el("span.chip", f"Dotted: {scene.words.hexes(count)} open to your scouts", role="status"))
    if "support" in pointer.overlays:
        shown = empires.singled_out(scene, pointer)
        seats = [
            el(
                "button",
                emblem(seat),
                aria_label=name,
                aria_pressed=seat == shown,
                do=do(Actions.on_single_out, seat),
            )
            for seat, name in enumerate(scene.names)
        ]
        keys.append(el("span.chip", scene.words.say("Lit: {who:your} support", who=shown), role="status"))
        keys.append(el("div.is-empires", seats, role="group", aria_label="Whose support", data_arrows=True))
    return el("div.is-overlay-key", keys) if keys else None


@lru_cache(maxsize=32)
def _drawing(layer: Node) -> Node:
    """Each layer is one of its own, so that the browser paints again only those that have changed."""
    return el("svg", layer, width=1, height=1)


def _at(point: Point) -> str:
    return f"translate({point[0]} {point[1]})"


@lru_cache(maxsize=1)
def _markings(scene: Scene, layout: Layout) -> tuple[Node, Node, Node, Node]:
    """The layers that change only with a move."""
    return (
        el("g", _wormholes(scene, layout), _trails(scene, layout)),
        el("g.is-labels", _labels(scene, layout)),
        el("g.is-tokens", agents.tokens(scene, layout)),
        el("div.is-regions", _regions(scene, layout)),
    )


def _regions(scene: Scene, layout: Layout) -> Iterator[Node]:
    for number, bounds in layout.regions.items() if len(layout.regions) > 1 else ():
        seats = [n for n, seat in enumerate(scene.view["seats"]) if region_of(seat["home"]) == number]
        title = [name_tag(seat, scene.names) for seat in seats] or el("span", "A distant region")
        box = f"left: {bounds.left:.0f}px; top: {bounds.bottom:.0f}px; width: {bounds.size[0]:.0f}px"
        yield el("p", title, style=box, key=number)


def _labels(scene: Scene, layout: Layout) -> Iterator[Node]:
    for place, tile in scene.view["hexes"].items():
        if tile["name"] and tile["terrain"] != "null_space":
            planet = scene.planets.get(place)
            held = None
            if planet and planet["owner"] is not None:
                held = planet["owner"], planet["industry"], planet["tech"]
            name = scene.words.place(tile["name"])
            yield _label(place, layout.points[place], name, held, place in scene.stacks)


@game_cache(128)
def _label(place: Hex, point: Point, name: str, held: tuple[int, int, int] | None, is_occupied: bool) -> Node:
    card = held and _planet_card(*held, drop=0 if is_occupied else 22)
    label = el("g", card, el("text.is-name", name, y=-26))
    return el("g", label, transform=_at(point), key=place, data_label=place)


def _planet_card(owner: int, industry: int, tech: int, *, drop: int) -> Node:
    return el(
        "g.is-held",
        el("use.is-border", href="#is-ring", y=-drop),
        el("rect", x=-36, y=-14, width=72, height=18, rx=9),
        placed_icon(f"seat-{owner}", -32, -11, 12),
        placed_icon("is-industry", -16, -11, 11, "i-is-industry"),
        el("text", industry, x=1, y=0),
        placed_icon("is-tech", 9, -11, 11, "i-is-tech"),
        el("text", tech, x=26, y=0),
        classes=f"seat-{owner}",
        transform=f"translate(0 {drop})",
    )


def _explorable(scene: Scene, pointer: Pointer, layout: Layout) -> list[Node]:
    places = queries.explorable(scene.state, scene.viewer) if "explore" in pointer.overlays else ()
    return [el("use", href="#is-ring", x=x, y=y) for x, y in map(layout.at, places)]


def _wormholes(scene: Scene, layout: Layout) -> Iterator[Node]:
    for one, other in scene.view["wormholes"].items():
        if one < other:
            (x, y), (far_x, far_y) = layout.at(one), layout.at(other)
            bend = (x + far_x) // 2 + (far_y - y) // 5, (y + far_y) // 2 - abs(far_x - x) // 5
            yield el("path.is-link", d=f"M{x} {y}Q{bend[0]} {bend[1]} {far_x} {far_y}")


def _trails(scene: Scene, layout: Layout) -> list[Node]:
    """Where each rival went in its latest Movement Step, and the free agents in theirs."""
    trails: dict[int | None, list[tuple[Hex, ...]]] = {}
    for event in scene.recent:
        if event[0] == "joined":  # the hexes have new names
            trails.clear()
        elif event[0] == "active":
            trails[event[1]] = []
        elif event[0] == "agent_moved":
            trails.setdefault(None, []).append(event[4:6])
        elif event[0] in ("moved", "retreated") and event[1] != scene.viewer:
            trails.setdefault(event[1], []).append(event[4])
    return [_trail(seat, tuple(map(tuple, paths)), layout) for seat, paths in trails.items()]


@lru_cache(maxsize=16)
def _trail(seat: int | None, paths: tuple[tuple[Hex, ...], ...], layout: Layout) -> Node:
    steps = dict.fromkeys(step for path in paths for step in pairwise(path))
    # A jump has its wormhole's own line.
    drawn = [f"M{layout.line(step)}" for step in steps if step[1] in neighbours(step[0])]
    return el("path.is-trail", d="".join(drawn), classes="agent" if seat is None else f"seat-{seat}")


def _courses(scene: Scene, pointer: Pointer, layout: Layout) -> Iterator[Node]:
    if pointer.goal and (way := queries.voyage(scene.state, pointer.picked, pointer.goal)):
        yield el("polyline.is-course.proposed", points=layout.line((pointer.hex, *way)))
    legs = {
        (order.source or scene.units[number]["hex"], order.goal)
        for number, order in scene.orders.items()
        if order.kind != GUARD
    }
    for ends in sorted(legs):
        yield el("polyline.is-course", points=layout.line(ends))


def _stroke(stroke: Stroke, layout: Layout) -> Node | None:
    if not all(place in layout.points for place in stroke.path):
        return None
    *way, (x, y) = map(layout.at, stroke.path)
    head = None
    if way:
        heading = degrees(atan2(y - way[-1][1], x - way[-1][0]))
        head = el("path.is-arrowhead", d="M6 0L-14 -11V11z", transform=f"rotate({heading:.0f})")
    width = 14 + 8 * len(stroke.badge)
    badge = stroke.badge and [
        el("rect", x=-width / 2, y=29, width=width, height=20, rx=10),
        el("text", stroke.badge, y=44),
    ]
    end = el("g", el("use", href="#is-ring"), head, badge, transform=_at((x, y)))
    return el("g", bool(way) and el("polyline", points=layout.line(stroke.path)), end)


def _rings(scene: Scene, pointer: Pointer, layout: Layout) -> Iterator[Node]:
    battle = scene.view["battle"]
    marked = [
        ("selected", pointer.hex),
        ("goal", pointer.goal),
        ("fight", battle["hex"] if battle else NO_HEX),
        *(("fight", option[1]) for option in scene.options if option[0] == "attack"),
        *(("hint", place) for place in (scene.task.wanted[1:2] if scene.task else ())),
    ]
    for name, place in marked:
        if place in layout.points:
            x, y = layout.points[place]
            yield el(f"use.is-{name}", href="#is-hex", x=x, y=y)
