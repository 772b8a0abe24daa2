"""Free agents and other cards on the map: tokens for those that are not units, and what a hex holds."""

from collections.abc import Iterator

from spacebase_core.interspace.model.factions import FACTIONS
from spacebase_core.interspace.vocabulary.values import Card, Hex, Side

from ...kit.markup import Child, Node, el
from .. import card_faces
from ..panels.section import section
from ..scene import Scene
from .layout import Layout


def tokens(scene: Scene, layout: Layout) -> Iterator[Node]:
    pieces = scene.loose
    for piece in pieces:
        place, card = piece["hex"], piece["card"]
        here = [other for other in pieces if other["hex"] == place]
        has_room = len(here) == 1 and place not in scene.stacks and scene.terrain(place) == "empty"
        x, y = layout.at(place)
        picture = piece.get("kind") if card == "vanished" else card
        art = el("circle", r=17), el("use", href=f"#is-{picture}", x=-15, y=-15, width=30, height=30)
        aside = f"translate({36 - 24 * here.index(piece)} -32) scale(.85)"
        token = el("g", art, transform="scale(1.45)" if has_room else aside)
        name = f"{card}-{piece['id']}"
        yield el("g.is-token", el("g", token), transform=f"translate({x} {y})", key=name, data_agent=name)


def cards_here(scene: Scene, place: Hex) -> Child:
    """Every card that has a piece in the hex, or lies on its planet or units."""
    planet, stack = scene.planets.get(place), scene.stacks.get(place, [])
    sides = [unit["seat"] for unit in stack] + ([planet["owner"]] if planet else [])
    found = [FACTIONS[side].card for side in sides if side is not None and side in FACTIONS]
    found += scene.loose_at(place)
    owners: dict[Card, Side | None] = dict.fromkeys(found, scene.viewer)
    owners |= dict.fromkeys(planet["cards"], planet["owner"]) if planet else {}
    owners |= {card: unit["seat"] for unit in stack for card in unit["cards"]}
    rivals: dict[Side | None, str] = dict(enumerate(scene.names))
    del rivals[scene.viewer]
    faces = [card_faces.face(card, holder=rivals.get(owner, "")) for card, owner in owners.items()]
    return bool(faces) and section("Cards here", faces, key="cards")
