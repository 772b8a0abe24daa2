"""The panel beside the map: the chosen hex, with whatever can be done there."""

from spacebase_core.interspace.advice import queries

from ...kit.actions import do
from ...kit.markup import Child, Node, el, icon, unseen
from ...kit.widgets import icon_button
from .. import symbols, words
from ..actions import Actions
from ..map import agents
from ..map.targets import Target
from ..questions import contact
from ..questions.controls import choice
from ..scene import Pointer, Scene
from . import abilities, cargo, fleets, planet, recap
from .section import section


def inspector(scene: Scene, pointer: Pointer, targets: dict[str, Target]) -> Node:
    is_fighting = scene.view["battle"] and not pointer.hides_battle and scene.kind
    place = "" if is_fighting or (scene.sensed and scene.sensed[0] == pointer.hex) else pointer.hex
    content = _hex(scene, pointer, targets) if place else recap.news_panel(scene)
    # On a phone it takes room from the map only when it holds more than the question already does.
    is_needed = place and (not pointer.picked or scene.kind == "economy")
    extras = bool(pointer.picked) and {scene.units[n]["kind"] for n in pointer.picked} == {"transport"}
    extras = extras or (bool(pointer.picked) and bool(abilities.options_at(scene, place)))
    return el(
        "section.panel.is-inspector",
        scene.kind == "economy" and _tabs(scene, pointer),
        el("div.is-scroll", content, key=place, tabindex=0, role="group", aria_label="Details"),
        classes={
            "needed": is_needed,
            "brief": extras and scene.standard,
            "planning": scene.kind == "economy",
        },
        id="inspector",
        aria_label="Chosen hex" if place else "News",
    )


def _tabs(scene: Scene, pointer: Pointer) -> Node:
    waiting = {errand.hex for errand in scene.errands}
    own = [card for card in scene.planets.values() if card["owner"] == scene.viewer]
    places = [card["hex"] for card in sorted(own, key=lambda card: card["hex"] != scene.home)]
    places += dict.fromkeys(option[1] for option in scene.offered("mine"))
    tabs = []
    for place in places:
        card = scene.planets.get(place)
        name = "Asteroids" if card is None else "Home" if place == scene.home else scene.called(card["name"])
        tabs.append(
            el(
                "button.button.is-tab",
                el("span", name),
                card and symbols.ious(planet.funds(scene, card)),
                place in waiting and el("span.is-dot", unseen("has something to do")),
                type="button",
                aria_pressed=place == pointer.hex,
                do=do(Actions.on_look_at, place),
                key=place,
            )
        )
    tabs.append(icon_button("info", "What happened since you last moved", do(Actions.on_show_news)))
    return el("div.is-strip.is-tabs", tabs, role="group", aria_label="Your planets", data_arrows=True)


def _hex(scene: Scene, pointer: Pointer, targets: dict[str, Target]) -> Child:
    place = pointer.hex
    terrain, card = scene.terrain(place), scene.planets.get(place)
    is_planning = card is not None and scene.kind == "economy" and card["owner"] == scene.viewer
    return [
        el(
            "header.is-hex-head",
            symbols.terrain_art(terrain, card["name"] if card else ""),
            el(
                "div",
                el("h2", words.capital(words.hex_name(scene, place))),
                planet.card(scene, card) if card else el("p.is-note", _terrain_note(scene, place)),
            ),
            icon_button("close", "Deselect", do(Actions.on_deselect)),
        ),
        card and is_planning and planet.economy(scene, card),
        abilities.sections(scene, place),
        card and _lesser_attacks(scene, card["name"]),
        cargo.mining(scene, place),
        cargo.transfers(scene, place),
        bool(pointer.picked) and cargo.ore_runs(scene, pointer.picked),
        agents.cards_here(scene, place),
        fleets.roster(scene, place),
        bool(pointer.picked) and _destinations(scene, place, targets),
    ]


def _lesser_attacks(scene: Scene, name: str) -> Child:
    options = [
        option for verb in contact.PLANET_ATTACKS for option in sorted(scene.offered(verb, name))[-2::-1]
    ]
    answers = [contact.planet_attack(scene, option) for option in options]
    rows = [
        choice([el("span", answer.label), el("small", answer.detail)], *answer.options, style="is-raise")
        for answer in answers
    ]
    return bool(rows) and section("With fewer ships", el("div.is-pair", rows), key="lesser")


def _terrain_note(scene: Scene, place: str) -> str:
    note = words.TERRAIN_NOTES.get(scene.terrain(place), "")
    if partner := scene.view["wormholes"].get(place):
        return f"A wormhole: {words.hex_name(scene, partner)} is one step from here."
    if not scene.standard and (bonus := queries.transport_bonus(scene.state, scene.viewer).get(place)):
        return f"{note} Yours add {bonus} IOUs to building at home."
    return note


def _destinations(scene: Scene, start: str, targets: dict[str, Target]) -> Child:
    """The same moves as on the map, in words."""
    rows = [
        choice(
            [
                el(
                    "span.is-raise-title",
                    target.tone in ("risk", "fatal") and icon("warning"),
                    el(
                        "span",
                        f"{words.capital(words.hex_name(scene, place))}, {words.bearing(start, place)}",
                    ),
                ),
                el("small", target.detail),
            ],
            *target.options,
            style="is-raise",
        )
        for place, target in sorted(targets.items(), key=lambda entry: entry[1].tone == "plain")
    ]
    return bool(rows) and section("Where they can go", el("div.is-rows", rows), key="goals")
