"""The rules of InterSpace, in short."""

from collections.abc import Iterable, Mapping
from typing import get_args

from spacebase_core.interspace.advice.sight import Ground
from spacebase_core.interspace.model.units import MOVEMENT_RATES, UNITS
from spacebase_core.interspace.vocabulary.values import Kind
from spacebase_core.interspace.words import notes
from spacebase_core.interspace.words.glossary import GLOSSARY
from spacebase_core.interspace.words.reference import ADVANCED, AIM, CREDIT, DECKS, OPTIONS, TOPICS, TURN
from spacebase_core.interspace.words.strategy import STRATEGY, STRATEGY_NOTE
from spacebase_core.table.story import capital

from ...kit.markup import Node, el
from ...kit.widgets import data_table, link, panel
from ...shell.app import Screen
from ...shell.frames import page
from .. import card_faces, symbols, terms


class Reference(Screen):
    name = "rules"
    title = "InterSpace rules"

    def view(self) -> Node:
        lessons = link("Learn by playing", "lessons/interspace", symbol="lesson")
        steps = [el("li", el("strong", f"{step}. "), text) for step, text in TURN.items()]
        speeds = data_table(
            "Movement points by civilization level",
            ("Speed", "Level 1–2", "3–4", "5–6", "7–8"),
            [(rate, *by_level[::2]) for rate, by_level in MOVEMENT_RATES.items()],
        )
        return page(
            self.title,
            panel("The aim", [el("p", text) for text in AIM], lessons),
            panel("A turn", el("ol.steps", steps)),
            [panel(title, [el("p", text) for text in paragraphs]) for title, paragraphs in TOPICS.items()],
            panel("Terrain", el("ul.is-key", [_terrain(name) for name in get_args(Ground)])),
            panel("Units", el("ul.is-key.seat-0", [_unit(kind) for kind in UNITS]), speeds),
            panel("Strategy", el("p", STRATEGY_NOTE), _headed(STRATEGY)),
            panel("Words", terms.definitions(sorted(GLOSSARY), standard=True)),
            panel("The Advanced rules", el("p", ADVANCED), _headed(OPTIONS)),
            [panel(title, el("p", text), _gallery(deck)) for title, text, deck in DECKS],
            el("p.small-print", CREDIT),
        )


def _headed(paragraphs: Mapping[str, str]) -> list[Node]:
    return [el("p", el("strong", f"{name}. "), text) for name, text in paragraphs.items()]


def _entry(art: Node, name: str, text: str) -> Node:
    return el("li", art, el("span.field-text", el("strong", name), el("small", text)))


def _terrain(name: Ground) -> Node:
    title = {"home": "home world", "empty": "empty space"}.get(name, name.replace("_", " "))
    return _entry(symbols.terrain_art(name), capital(title), notes.TERRAIN[name])


def _unit(kind: Kind) -> Node:
    unit = UNITS[kind]
    support = f" Supports {unit.support} hexes." if unit.support else ""
    price = f"{unit.role.title()}. Tech {unit.tech}, {unit.cost} IOUs, speed {unit.movement}."
    return _entry(symbols.unit_art(kind), capital(unit.name), f"{price} {notes.unit_facts(unit)}.{support}")


def _gallery(cards: Iterable[str]) -> Node:
    return el("div.is-gallery", map(card_faces.face, cards))
