"""Cards just drawn, laid in a corner of the map. They ask nothing, and go with the person's next press."""

from typing import NamedTuple

from spacebase_core import Event
from spacebase_core.interspace.advanced.cards import AGENTS, COLONIZATION
from spacebase_core.interspace.model.factions import FACTIONS

from ...kit.actions import do
from ...kit.markup import Node, el
from ...kit.widgets import icon_button
from .. import card_faces
from ..actions import Actions
from ..scene import Pointer, Scene

AFFECTING_ALL = frozenset((*AGENTS, "doom_station", "insight"))
_OUTCOMES = ("rolled", "gained", "lost", "defected", "displaced", "objective")
_NEXT_MATTER = ("drew", "discovered", "sensed", "encounter_roll", "colonized", "battle", "active", "turn")


class Draw(NamedTuple):
    key: tuple[object, ...]
    seat: int
    card: str
    planet: str  # the one that a colonization card is for
    outcome: list[Event]


def recent_draws(scene: Scene) -> list[Draw]:
    """Those of this turn and the last."""
    found: list[Draw] = []
    for turn, events, _ in scene.seen.log.latest(2):
        outcome: list[Event] = []
        planet = ""
        for index, event in enumerate(events):
            if event[0] in _NEXT_MATTER or event[0] == "agent_moved":
                outcome = []
            elif event[0] in _OUTCOMES and event[1] not in FACTIONS:
                outcome.append(event)
            if event[0] == "colonized":
                planet = event[2]
            elif event[0] == "drew":
                subject = planet if event[2] in COLONIZATION else ""
                found.append(Draw((turn, index, event), event[1], event[2], subject, outcome))
    return found


def other_drawer(scene: Scene, draw: Draw) -> str:
    return "" if draw.seat == scene.viewer else scene.names[draw.seat]


def draw_face(scene: Scene, draw: Draw) -> Node:
    outcome = " ".join(line.text for line in scene.seen.game.story(draw.outcome[:3]))
    subject = f"For {scene.called(draw.planet)}" if draw.planet else card_faces.kind_of(draw.card)
    note = scene.speaker.say("{subject}, drawn by {who}", subject=subject, who=draw.seat)
    return card_faces.face(
        draw.card, outcome and el("b", outcome), note=note, holder=other_drawer(scene, draw)
    )


def tray(scene: Scene, pointer: Pointer) -> Node | None:
    """It notes in the pointer which cards it shows, so that only those count as read."""
    if not scene.view["decks"] or pointer.picked:
        return None
    shown = {draw.key: draw_face(scene, draw) for draw in _fresh(scene)[::-1]}
    if _has_new_objective(scene) and (objective := card_faces.own_objective(scene)):
        shown[scene.viewer, scene.view["seats"][scene.viewer]["objective"]["card"]] = objective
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
        starts = [n for n, event in enumerate(seen.log.this_turn) if event[0] in ("active", "turn")]
        start = (seen.log.latest(1)[0].number, max(starts, default=0))
        return [draw for draw in recent_draws(scene) if draw.key[:2] > start]
    # After a reload, a person who has moved since has seen the card.
    last_move = max(
        (
            (turn, index)
            for turn, events, _ in seen.log.latest(2)
            for index, event in enumerate(events)
            if event[0] in ("moved", "bought") and event[1] in seen.seating.people
        ),
        default=(0, 0),
    )
    return [
        draw
        for draw in recent_draws(scene)
        if draw.key[:2] > last_move and (draw.seat in seen.seating.people or draw.card in AFFECTING_ALL)
    ]


def _has_new_objective(scene: Scene) -> bool:
    has_drafted = scene.view["seats"][scene.viewer]["breakthroughs"]  # it was on show then
    is_first_look = scene.view["turn"] <= 1 and scene.kind == "economy" and not has_drafted
    is_replaced = ("drew", scene.viewer, "wisdom") in scene.recent
    return scene.seen.live and (is_first_look or is_replaced)
