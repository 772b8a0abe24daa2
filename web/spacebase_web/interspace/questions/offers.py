"""Choices that need more room than the question has, laid over the map: breakthroughs and new units."""

from spacebase_core.interspace.vocabulary.options import DecisionKind, Option
from spacebase_core.interspace.vocabulary.values import Kind, UnitId
from spacebase_core.interspace.words import notes
from spacebase_core.table.story import capital, joined

from ...kit.markup import Child, Node, el
from .. import card_faces, symbols
from ..panels.section import over_map, section
from ..scene import Pointer, Scene
from .controls import choice, see_the_map

TITLES: dict[DecisionKind, str] = {
    "breakthrough": "Breakthroughs",
    "merchants": "The merchants' stock",
    "temporal_shift": "From your future",
    "refit": "Modular Units",
}


def offer_view(scene: Scene, pointer: Pointer) -> Node | None:
    if scene.kind is None or scene.kind not in TITLES or pointer.has_put_offer_aside:
        return None
    content = _draft(scene, pointer) if scene.kind == "breakthrough" else _units(scene, scene.kind)
    title, kind = TITLES[scene.kind], f"is-offer {scene.kind}"
    return over_map("cards", title, see_the_map(), content, kind=kind, name="On offer")


def _draft(scene: Scene, pointer: Pointer) -> Child:
    held = scene.own["breakthroughs"]
    buttons = [
        choice(
            card_faces.face(card, card in held and el("b", f"You hold {held.count(card)}.")),
            ("take", card),
            style="is-card-button",
            key=card,
            data_autofocus=index == 0 and not pointer.warning,
        )
        for index, card in enumerate(option[1] for option in scene.options if option[0] == "take")
    ]
    gallery = el("div.is-gallery", buttons, data_arrows=True)
    return [card_faces.own_objective(scene), section("Take one", gallery)]


def _units(scene: Scene, kind: DecisionKind) -> Child:
    gains = [
        _unit(scene, option, option[-1])
        for option in scene.options
        if option[0] in ("exchange", "receive", "assemble")
    ]
    gallery = el("div.is-gallery", gains, data_arrows=True)
    if kind != "refit":
        return [card_faces.face(kind), section("Choose a unit", gallery, note="Free, whatever its price")]
    spares = [_spare(scene, option[1]) for option in scene.options if option[0] == "dismantle"]
    none = el("p.is-note", "Too few parts for any unit.")
    return [
        bool(spares) and section("Take apart", el("div.is-gallery", spares, data_arrows=True), key="apart"),
        section("Build", gallery if gains else none, key="build"),
    ]


def _spare(scene: Scene, number: UnitId) -> Node:
    unit = scene.state.units[number]
    load = [*scene.words.loads(unit.cargo), *map(scene.words.card, unit.cards)]
    return _unit(scene, ("dismantle", number), unit.kind, f"With {joined(load)}" if load else "")


def _unit(scene: Scene, option: Option, kind: Kind, note: str = "") -> Node:
    numbers, art = scene.row(kind), symbols.unit_art(scene.guise(scene.viewer, kind))
    text = el(
        "span.field-text", el("b", capital(numbers.name)), el("small", note or notes.unit_facts(numbers))
    )
    return choice([art, text, symbols.ious(numbers.cost)], option, style=f"is-place seat-{scene.viewer}")
