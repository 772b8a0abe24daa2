"""Small pictures: units, terrain, dice and amounts."""

from collections.abc import Mapping, Sequence
from functools import cache, lru_cache

from spacebase_core.interspace.model.factions import DOOM, FACTIONS, REBELS
from spacebase_core.interspace.model.resources import maker_of
from spacebase_core.interspace.vocabulary.values import Hex, Side, Track
from spacebase_core.interspace.vocabulary.views import UnitView
from spacebase_core.interspace.words.speaker import resource_name

from ..kit.markup import Node, el, icon, unseen
from .scene import Scene

PLANET_COLOURS = ("#ff9a6b", "#7fd6c2", "#e8c56a", "#8fb4ff", "#d98a8a", "#a5d66a", "#e79be0", "#c9a27e")
_NAMED_COLOURS = {"Purple": "#a583ff", "White": "#eef2ff"}
_PIPS = ("", "4", "08", "048", "0268", "02468", "023568")  # cells of a 3 by 3 grid


def picture(scene: Scene, unit: UnitView) -> str | None:
    """The name of a unit's art."""
    side, kind = unit["seat"], unit["kind"]
    return emblem_of(side, kind) or (scene.guise(side, kind) if kind else None)


def emblem_of(side: Side, kind: str | None) -> str | None:
    """A faction's own art for a unit. Rebels and the Doom Station's boats look like anyone's."""
    has_one = side in FACTIONS and side != REBELS and (side, kind) != (DOOM, "patrol_boat")
    return FACTIONS[side].card if has_one else None


@cache
def unit_art(kind: str | None) -> Node:
    """None is a unit hidden by the secrecy rule."""
    art = el("use", href=f"#is-{kind}" if kind else "#i-help")
    return el("svg.is-art", art, viewBox="0 0 24 24", aria_hidden=True)


@cache
def terrain_art(terrain: str, name: str = "") -> Node:
    picture = el("use", href=f"#is-{terrain}", color=planet_colour(name) if terrain == "planet" else None)
    return el("svg.is-terrain", picture, viewBox="-44 -50 88 100", aria_hidden=True)


def hex_art(scene: Scene, place: Hex) -> Node:
    return terrain_art(scene.terrain(place), scene.planets[place]["name"] if place in scene.planets else "")


def planet_colour(name: str) -> str:
    return _NAMED_COLOURS.get(name) or PLANET_COLOURS[sum(map(ord, name)) % len(PLANET_COLOURS)]


@cache
def die(face: int, *, hit: bool | None = None) -> Node:
    pips = [el("circle", cx=6 + int(cell) % 3 * 6, cy=6 + int(cell) // 3 * 6, r=2.2) for cell in _PIPS[face]]
    marks = {"hit": hit is True, "miss": hit is False}
    spoken = f"Rolled {face}{'' if hit is None else ', a hit' if hit else ', a miss'}"
    return el("svg.is-die", pips, viewBox="0 0 24 24", classes=marks, role="img", aria_label=spoken)


@lru_cache(maxsize=256)
def amount(symbol: str, value: int | str, spoken: str) -> Node:
    """A number and its icon, read out as `spoken`."""
    return el("span.is-amount", el("b", value, aria_hidden=True), icon(symbol), unseen(spoken), title=spoken)


def ious(count: int) -> Node:
    return amount("is-ious", count, resource_name("ious", count, ()))


def level(track: Track, value: int) -> Node:
    return amount(f"is-{track}", value, f"{track} {value}")


def stock(held: Mapping[str, int], names: Sequence[str]) -> list[Node]:
    shown = []
    for resource, count in held.items():
        maker = maker_of(resource)
        symbol = f"is-{resource if maker is None else 'goods'}"
        figure = amount(symbol, count, resource_name(resource, count, names))
        if maker is not None:
            figure = el("span.is-goods", figure, icon(f"seat-{maker}"), classes=f"seat-{maker}")
        shown.append(figure)
    return shown
