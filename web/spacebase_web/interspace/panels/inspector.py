"""The panel beside the map: the chosen hex, with whatever can be done there."""

from functools import lru_cache, partial
from typing import Any

from spacebase_core.interspace.advice.sight import Group
from spacebase_core.interspace.vocabulary.options import Option
from spacebase_core.interspace.vocabulary.values import NO_HEX, Hex, PlanetName
from spacebase_core.interspace.words import notes
from spacebase_core.interspace.words.answers import answer
from spacebase_core.table.story import capital

from ...kit.actions import do
from ...kit.markup import Child, Node, el, icon
from ...kit.widgets import icon_button
from .. import symbols
from ..actions import Actions
from ..economy.rows import places, planet_list
from ..map import agents
from ..map.targets import Listed, Target
from ..questions.controls import choice
from ..scene import Pointer, Scene
from ..terms import explained
from . import abilities, cargo, fleets, planet, recap
from .section import folded, section

MOST_ROWS = 8  # of a group's destinations. A fast one may have dozens, and the rest are folded away
_SCROLLED: dict[str, Any] = {"tabindex": 0, "role": "group", "aria_label": "Details"}


def inspector(scene: Scene, pointer: Pointer, targets: dict[Hex, Target]) -> Node:
    is_fighting = scene.view["battle"] and scene.kind
    place = NO_HEX if is_fighting or (scene.sensed and scene.asked_hex == pointer.hex) else pointer.hex
    is_planning = scene.kind == "economy"
    is_listing = is_planning and place in (NO_HEX, *places(scene))
    shows_hex, goals = bool(place) and not is_listing, (*targets.items(),)
    content = [
        shows_hex and _hex(scene, place, pointer.picked, pointer.runs_listed_for, goals),
        # The news comes back after each move, so it stays laid out, unseen, while a group is picked.
        el(
            "div.is-scroll",
            is_listing and planet_list(scene, pointer, partial(_contents, scene)),
            (not place or scene.is_moving) and recap.news_panel(scene),
            **({"classes": "stowed"} if shows_hex else _SCROLLED),
        ),
    ]
    # On a phone it takes room from the map only when it holds more than the question already does.
    is_needed = is_planning or (place and not pointer.picked)
    kinds = {scene.units[n]["kind"] for n in pointer.picked}
    extras = kinds and (kinds == {"transport"} or abilities.options_at(scene, place))
    return el(
        "section.panel.is-inspector",
        content,
        classes={
            "needed": is_needed,
            "brief": extras and scene.standard,
            "planning": is_planning,
            "answering": is_planning or scene.kind == "barter",
            "listing": is_listing,
        },
        id="inspector",
        aria_label="Economy" if is_listing else "Chosen hex" if place else "News",
    )


def _contents(scene: Scene, place: Hex) -> Child:
    """For a row of the economy's list."""
    return [
        abilities.sections(scene, place),
        cargo.mining(scene, place),
        agents.cards_here(scene, place),
        place in scene.stacks and folded("What is here", fleets.roster(scene, place), key="here"),
    ]


@lru_cache(maxsize=3)
def _hex(scene: Scene, place: Hex, picked: Group, runs_listed_for: Group, targets: Listed) -> Node:
    card = scene.planets.get(place)
    about = planet.card(scene, card) if card else el("p.is-note", notes.terrain_at(scene.words, place))
    content = [
        el(
            "header.is-hex-head",
            symbols.hex_art(scene, place),
            el("div", el("h2", capital(scene.words.hex(place))), about),
            icon_button("close", "Deselect", do(Actions.on_deselect)),
        ),
        abilities.sections(scene, place),
        card and _lesser_attacks(scene, card["name"]),
        cargo.transfers(scene, place),
        cargo.ore_runs(scene, picked, is_listed=runs_listed_for == picked),
        agents.cards_here(scene, place),
        fleets.roster(scene, place),
        (influence := scene.words.influence(place)) and el("p.is-note", explained(influence), key="whose"),
        bool(picked) and _destinations(scene, place, targets),
    ]
    return el("div.is-scroll", content, key=place, **_SCROLLED)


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


def _destinations(scene: Scene, start: Hex, targets: Listed) -> Child:
    """The same moves as on the map, in words."""
    rows = []
    for place, target in sorted(targets, key=lambda entry: entry[1].tone == "plain"):
        name = f"{capital(scene.words.hex(place))}, {scene.words.bearing(start, place)}"
        label = target.tone in ("risk", "fatal") and icon("warning"), name, el("small", target.detail)
        rows.append(choice(label, *target.options, style="is-goal-row"))
    first, rest = (rows[:MOST_ROWS], rows[MOST_ROWS:]) if rows[MOST_ROWS + 2 :] else (rows, [])
    further = bool(rest) and folded(f"{len(rest)} more hexes", el("div", rest))
    return bool(rows) and section("Where they can go", el("div", first), further, key="goals")
