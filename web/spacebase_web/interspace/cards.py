"""The faces of the Advanced cards."""

from collections import Counter
from collections.abc import Iterable
from functools import cache

from spacebase_core.interspace.advanced.cards import AGENTS, ARTIFACTS, CARDS, DECK_OF
from spacebase_core.interspace.scoring import VP_TO_WIN
from spacebase_core.table.story import joined

from ..kit.markup import Child, Node, el, icon
from .scene import Json, Scene

_PICTURED = (*AGENTS, "rebels", "doom_station")
_DECK_ICONS = {
    "objective": "flag",
    "breakthrough": "is-tech",
    "colonization": "colony",
    "encounter": "is-explore",
}


@cache
def art(card: str) -> Node:
    if card in _PICTURED:
        return el("svg", el("use", href=f"#is-{card}"), aria_hidden=True)
    return icon("is-artifact" if card in ARTIFACTS else _DECK_ICONS[DECK_OF[card]])


def kind_of(card: str) -> str:
    if card in AGENTS:
        return "Free agent"
    level = CARDS[card].level
    return "Artifact" if card in ARTIFACTS else f"Level {level}" if level else DECK_OF[card].title()


def face(card: str, *more: Child, note: str = "") -> Node:
    """Made of spans, so that it may stand in a button."""
    return el(
        "span.is-card",
        el("span.is-card-art", art(card)),
        el(
            "span.is-card-text",
            el("span.is-card-title", el("strong", CARDS[card].name), el("small", note or kind_of(card))),
            el("span", CARDS[card].text),
            more,
        ),
        classes=f"is-deck-{DECK_OF[card]}",
        data_card=card,
    )


def faces(held: Iterable[str]) -> list[Node]:
    return [face(card, note=f"× {count}" * (count > 1)) for card, count in Counter(held).items()]


def objective_face(scene: Scene, progress: Json, note: str) -> Node:
    places = joined([scene.called(place).replace("_", " ") for place in progress["places"]])
    sums = f"{progress['industry']} for industry and {progress['bonus']} for this card"
    return face(
        progress["card"],
        el("b", f"{progress['vp']} of {VP_TO_WIN} VP: {sums}{f' ({places})' if places else ''}."),
        el("span.is-progress", style=f"--share: {min(progress['vp'] / VP_TO_WIN, 1):.3f}"),
        note=note,
    )


def own_objective(scene: Scene) -> Node | None:
    progress = scene.objective(scene.viewer) if scene.seat is not None else None
    if progress is None:
        return None
    is_open = scene.view["seats"][scene.viewer]["revealed"]
    return objective_face(scene, progress, "Your objective" if is_open else "Your secret objective")
