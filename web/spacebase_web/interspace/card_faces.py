"""The faces of the Advanced cards."""

from collections import Counter
from collections.abc import Iterable
from functools import cache

from spacebase_core.interspace.advanced.cards import AGENTS, ARTIFACTS, CARDS, DECK_OF
from spacebase_core.interspace.vocabulary.views import ObjectiveView
from spacebase_core.interspace.words import notes

from ..kit.markup import Child, Node, el, icon
from .scene import Scene

_PICTURES = {
    **{card: card for card in (*AGENTS, "rebels", "doom_station")},
    "advanced_pbs": "patrol_boat",
    "conquerors": "assault_boat",
    "heavy_transports": "transport",
    "lost_colonists": "colony_ship",
    "nova_bombs": "nova_bomb",
    "parasites": "colony_ship",
    "plasma_cannons": "galaxy_station",
    "researchers": "system_station",
    "star_gates": "region_station",
    "upgrade": "scout",
}
_ICONS = {
    "builders": "is-industry",
    "royalists": "crown",
    "techies": "is-tech",
    "warriors": "is-battle",
    "xenophobes": "attack",
    "drive_improvement": "arrows-right",
    "nav_computers": "is-route",
    "multiplex_sensors": "search",
    "jamming": "is-support",
    "repair_robots": "settings",
    "lrms": "attack",
    "grapple_beams": "claim",
    "stealth_tech": "peek",
    "modular_units": "exchange",
    "planetary_grid": "is-shield",
    "lost_treasure": "is-ious",
    "mineral_world": "is-ore",
    "gamblers": "dice",
    "merchants": "exchange",
    "insight": "peek",
    "knowledge": "is-tech",
    "stasis": "pause",
    "meteor_storm": "warning",
    "rejection": "home",
}
_DECK_ICONS = {
    "objective": "flag",
    "breakthrough": "is-tech",
    "colonization": "colony",
    "encounter": "is-explore",
}


@cache
def art(card: str) -> Node:
    if card in _PICTURES:
        return el("svg", el("use", href=f"#is-{_PICTURES[card]}"), aria_hidden=True)
    return icon("is-artifact" if card in ARTIFACTS else _ICONS.get(card, _DECK_ICONS[DECK_OF[card]]))


def face(card: str, *more: Child, note: str = "", holder: str = "") -> Node:
    """Made of spans, so that it may stand in a button."""
    title = el("strong", CARDS[card].name), el("small", note or notes.card_kind(card))
    rule = el("span", notes.card_text(card, holder))
    text = el("span.is-card-text", el("span.is-card-title", title), rule, more)
    picture = el("span.is-card-art", art(card))
    return el("span.is-card", picture, text, classes=f"is-deck-{DECK_OF[card]}", data_card=card)


def faces(held: Iterable[str]) -> list[Node]:
    return [face(card, note=f"× {count}" * (count > 1)) for card, count in Counter(held).items()]


def objective_face(scene: Scene, progress: ObjectiveView, note: str) -> Node:
    return face(
        progress["card"],
        el("b", f"{progress['vp']} of {scene.view['goal']} VP"),
        el("small", notes.objective_sums(scene.words, progress)),
        el("span.is-progress", style=f"--share: {min(progress['vp'] / scene.view['goal'], 1):.3f}"),
        note=note,
    )


def own_objective(scene: Scene) -> Node | None:
    progress = scene.objective(scene.viewer) if scene.seat is not None else None
    note = "Your objective" if scene.own["revealed"] else "Your secret objective"
    return objective_face(scene, progress, note) if progress else None
