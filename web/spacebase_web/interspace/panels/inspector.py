"""The panel beside the map: the chosen hex, with whatever can be done there."""

from spacebase_core.interspace.advice import queries
from spacebase_core.interspace.vocabulary.options import Option
from spacebase_core.interspace.vocabulary.values import NO_HEX, Hex, PlanetName
from spacebase_core.interspace.words import notes
from spacebase_core.interspace.words.answers import answer
from spacebase_core.table.story import capital

from ...kit.actions import do
from ...kit.markup import Child, Node, el, icon, unseen
from ...kit.widgets import icon_button
from .. import symbols
from ..actions import Actions
from ..map import agents
from ..map.targets import Target
from ..questions.controls import choice
from ..scene import Pointer, Scene
from . import abilities, cargo, fleets, planet, recap
from .section import section


def inspector(scene: Scene, pointer: Pointer, targets: dict[Hex, Target]) -> Node:
    is_fighting = scene.view["battle"] and not pointer.hides_battle and scene.kind
    place = NO_HEX if is_fighting or (scene.sensed and scene.asked_hex == pointer.hex) else pointer.hex
    content = _hex(scene, pointer, targets) if place else recap.news_panel(scene)
    # On a phone it takes room from the map only when it holds more than the question already does.
    is_needed = place and (not pointer.picked or scene.kind == "economy")
    kinds, is_planning = {scene.units[n]["kind"] for n in pointer.picked}, scene.kind == "economy"
    extras = kinds and (kinds == {"transport"} or abilities.options_at(scene, place))
    return el(
        "section.panel.is-inspector",
        is_planning and _tabs(scene, pointer),
        el("div.is-scroll", content, key=place, tabindex=0, role="group", aria_label="Details"),
        classes={"needed": is_needed, "brief": extras and scene.standard, "planning": is_planning},
        id="inspector",
        aria_label="Chosen hex" if place else "News",
    )


def _tabs(scene: Scene, pointer: Pointer) -> Node:
    own = [card for card in scene.planets.values() if card["owner"] == scene.viewer]
    places = [card["hex"] for card in sorted(own, key=lambda card: card["hex"] != scene.home)]
    places += dict.fromkeys(option[1] for option in scene.options if option[0] == "mine")
    tabs = [_tab(scene, place, is_open=place == pointer.hex) for place in places]
    tabs.append(icon_button("info", "What happened since you last moved", do(Actions.on_show_news)))
    return el("div.is-strip.is-tabs", tabs, role="group", aria_label="Your planets", data_arrows=True)


def _tab(scene: Scene, place: Hex, *, is_open: bool) -> Node:
    card, look = scene.planets.get(place), do(Actions.on_look_at, place)
    name = "Asteroids" if card is None else scene.words.place(card["name"])
    is_waiting = any(errand.hex == place for errand in scene.errands)
    label = [
        el("span", name),
        card and symbols.ious(queries.funds(scene.state, card["name"])),
        is_waiting and el("span.is-dot", unseen("has something to do")),
    ]
    return el("button.button.is-tab", label, aria_pressed=is_open, do=look, key=place)


def _hex(scene: Scene, pointer: Pointer, targets: dict[Hex, Target]) -> Child:
    place = pointer.hex
    card = scene.planets.get(place)
    is_planning = card is not None and scene.kind == "economy" and card["owner"] == scene.viewer
    about = planet.card(scene, card) if card else el("p.is-note", notes.terrain_at(scene.words, place))
    return [
        el(
            "header.is-hex-head",
            symbols.hex_art(scene, place),
            el("div", el("h2", capital(scene.words.hex(place))), about),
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


def _lesser_attacks(scene: Scene, name: PlanetName) -> Child:
    """The rules list each kind of attack from the most ships down, and the question has the first."""
    options = scene.options
    landings: list[Option] = [option for option in options if option[0] == "invade" and option[1] == name]
    salvos: list[Option] = [option for option in options if option[0] == "bombard" and option[1] == name]
    rows = []
    for option in (*landings[1:], *salvos[1:]):
        title, detail, _ = answer(scene.words, option)
        rows.append(choice([el("span", title), el("small", detail)], option, style="is-raise"))
    return bool(rows) and section("With fewer ships", el("div.is-pair", rows), key="lesser")


def _destinations(scene: Scene, start: Hex, targets: dict[Hex, Target]) -> Child:
    """The same moves as on the map, in words."""
    rows = []
    for place, target in sorted(targets.items(), key=lambda entry: entry[1].tone == "plain"):
        name = el("span", f"{capital(scene.words.hex(place))}, {scene.words.bearing(start, place)}")
        title = el("span.is-raise-title", target.tone in ("risk", "fatal") and icon("warning"), name)
        rows.append(choice([title, el("small", target.detail)], *target.options, style="is-raise"))
    return bool(rows) and section("Where they can go", el("div.is-rows", rows), key="goals")
