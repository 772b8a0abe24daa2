"""Cards just drawn, laid in a corner of the map. They ask nothing, and go with the person's next press."""

from spacebase_core.interspace.advanced.cards import AGENTS
from spacebase_core.interspace.advice.news import Draw, recent_draws
from spacebase_core.interspace.words import notes

from ...kit.actions import do
from ...kit.markup import Node, el
from ...kit.widgets import icon_button
from .. import card_faces
from ..actions import Actions
from ..scene import Pointer, Scene

AFFECTING_ALL = frozenset((*AGENTS, "doom_station", "insight"))


def key_of(draw: Draw) -> object:
    """After an undo, another card may come at the same moment."""
    return draw.when, draw.seat, draw.card


def other_drawer(scene: Scene, draw: Draw) -> str:
    return "" if draw.seat == scene.viewer else scene.names[draw.seat]


def draw_face(scene: Scene, draw: Draw) -> Node:
    outcome = scene.words.told(draw.outcome[:3])
    subject = f"For {scene.words.place(draw.planet)}" if draw.planet else notes.card_kind(draw.card)
    note = scene.words.say("{subject}, drawn by {who}", subject=subject, who=draw.seat)
    return card_faces.face(
        draw.card, outcome and el("b", outcome), note=note, holder=other_drawer(scene, draw)
    )


def tray(scene: Scene, pointer: Pointer) -> Node | None:
    """It notes in the pointer which cards it shows, so that only those count as read."""
    if not scene.view["decks"] or pointer.picked:
        return None
    shown: dict[object, Node] = {key_of(draw): draw_face(scene, draw) for draw in _fresh(scene)[::-1]}
    if _has_new_objective(scene) and (objective := card_faces.own_objective(scene)):
        shown[scene.viewer, scene.state.civilizations[scene.viewer].objective] = objective
    shown = {key: face for key, face in shown.items() if key not in pointer.read_cards}
    pointer.shown_cards = set(shown)
    if not shown:
        return None
    return el(
        "section.panel.is-drawn",
        el("div.is-scroll", shown.values(), tabindex=0, role="group", aria_label="Card texts"),
        icon_button("close", "Put the cards away", do(Actions.on_close_report)),
        aria_label="Cards just drawn",
    )


def _fresh(scene: Scene) -> list[Draw]:
    seen = scene.seen
    if not seen.live:  # a replay shows everyone's, while their drawer is acting
        starts = [n for n, event in enumerate(scene.this_turn) if event[0] in ("active", "turn")]
        start = (max(scene.turns), max(starts, default=0))
        return [draw for draw in recent_draws(scene) if draw.when > start]
    # After a reload, a person who has moved since has seen the card.
    moves = [
        (turn, index)
        for turn, events in scene.turns.items()
        for index, event in enumerate(events)
        if event[0] in ("moved", "bought") and event[1] in seen.seating.people
    ]
    last_move = max(moves, default=(0, 0))
    return [
        draw
        for draw in recent_draws(scene)
        if draw.when > last_move and (draw.seat in seen.seating.people or draw.card in AFFECTING_ALL)
    ]


def _has_new_objective(scene: Scene) -> bool:
    has_drafted = scene.own["breakthroughs"]  # it was on show then
    is_first_look = scene.view["turn"] <= 1 and scene.kind == "economy" and not has_drafted
    is_replaced = any(event[0] == "drew" and event[1:] == (scene.viewer, "wisdom") for event in scene.recent)
    return scene.seen.live and (is_first_look or is_replaced)
