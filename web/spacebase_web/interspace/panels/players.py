"""Every player's standing, and the sheets behind them: a player's holdings, standing answers and the box."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from spacebase_core.interspace.advanced.cards import CARDS
from spacebase_core.interspace.advice import queries
from spacebase_core.interspace.vocabulary.options import Option
from spacebase_core.interspace.vocabulary.values import Hex, Stance
from spacebase_core.interspace.words import notes
from spacebase_core.interspace.words.story import ASKED_OF_YOU
from spacebase_core.table.story import capital, counted

from ...kit.actions import do
from ...kit.markup import Child, Node, el, icon, unseen
from ...kit.widgets import player
from ...shell.overlays import Sheet
from .. import symbols
from ..actions import Actions
from ..name_tags import name_tag
from ..scene import Scene
from ..terms import explained
from . import hand
from .section import section

STANCES: dict[Stance, str] = {"always": "Always", "ask": "Ask me", "never": "Never"}
TERRITORY_KEY = (
    "A tint within a solid border is an empire's territory: the hexes within 2 of its planets that are nearer"
    " to them than to anyone else's. It shows who lives where, and no rule depends on it."
)
SUPPORT_KEY = (
    "The shapes at the foot of a hex are those of the empires whose ships have support there. A dashed line"
    " runs around your own range."
)


class _Score(NamedTuple):
    vp: int
    goal: int
    is_partial: bool  # a secret objective may add to it
    facts: str
    is_acting: bool
    has_acted: bool


@lru_cache(maxsize=1)
def scores_panel(scene: Scene) -> Node:
    seats = [_score(scene, seat) for seat in range(len(scene.names))]
    crowd = {f"from-{count}": len(seats) >= count for count in (3, 4, 5, 7)}
    return el("section.is-scores", seats, classes=crowd, aria_label="Players", data_arrows=True)


def _score(scene: Scene, seat: int) -> Node:
    data = scene.view["seats"][seat]
    # Cards are drafted outside anyone's turn.
    is_drafting = scene.kind in ("breakthrough", "late_refit", "refit")
    acting = scene.viewer if is_drafting else scene.view["active"]
    active = seat == acting and scene.view["phase"] not in ("agents", "over")
    planets = counted(sum(planet["owner"] == seat for planet in scene.planets.values()), "planet")
    facts = "Out" if data["out"] else f"Level {data['level']} · {planets}"
    progress = scene.objective(seat)
    vp = scene.vp(seat)
    is_partial = progress is None and scene.state.settings.objectives
    if progress and not data["out"]:
        facts = f"Level {data['level']} · {CARDS[progress['card']].name}"
    has_acted = not active and seat not in scene.view["cup"] and scene.view["turn"] > 0
    score = _Score(vp, scene.view["goal"], is_partial, facts, active, has_acted)
    return _score_button(seat, tuple(scene.names), scene.seen.seating.is_bot(seat), score)


@lru_cache(maxsize=16)
def _score_button(seat: int, names: tuple[str, ...], is_bot: bool, score: _Score) -> Node:
    return el(
        "button.is-score",
        el(
            "span.is-score-name",
            name_tag(seat, names),
            is_bot and icon("bot"),
            score.has_acted and [icon("check"), unseen(", has acted")],
            score.is_acting and unseen(", acting now"),
        ),
        el(
            "span.is-score-vp",
            el("b", score.vp),
            score.is_partial and el("span.is-more", "+?", aria_hidden=True),
            icon("vp"),
            unseen(" VP, and a secret objective" if score.is_partial else " VP"),
        ),
        el("small", score.facts),
        el("span.is-score-track", style=f"--share: {min(score.vp / score.goal, 1):.3f}"),
        id=f"score-{seat}",
        classes=f"seat-{seat}{' active' * score.is_acting}",
        do=do(Actions.on_show_player, seat),
    )


def player_sheet(scene: Scene, seat: int) -> Sheet:
    data = scene.view["seats"][seat]
    places = [place for place, planet in scene.planets.items() if planet["owner"] == seat]
    places += [place for place, stack in scene.stacks.items() if any(unit["seat"] == seat for unit in stack)]
    summary = scene.words.say(notes.STANDING, vp=scene.vp(seat), goal=scene.view["goal"], level=data["level"])
    stances = seat != scene.viewer and _stances(scene, seat)
    held = section("Planets and fleets", _places(scene, dict.fromkeys(places)))
    content = [el("p", summary), hand.holdings(scene, seat), stances, held]
    return Sheet(player(seat, scene.names[seat]), content)


def atlas_sheet(scene: Scene) -> Sheet:
    """The map as a list."""
    held = dict.fromkeys((*scene.stacks, *(piece["hex"] for piece in scene.loose)))
    occupied = [place for place in held if place not in scene.planets]
    features = [place for place, tile in scene.view["hexes"].items() if tile["terrain"] != "empty"]
    others = [place for place in features if place not in scene.planets and place not in held]
    box = [
        el("li.chip", symbols.terrain_art(terrain), el("span", f"{terrain.replace('_', ' ')}: {count}"))
        for terrain, count in sorted(queries.box_by_terrain(scene.state).items())
    ]
    key = [el("p.is-note", text) for text in (TERRITORY_KEY, SUPPORT_KEY * scene.standard) if text]
    content = [
        section("Reading the map", key),
        section("Planets", _places(scene, scene.planets)),
        bool(occupied) and section("Fleets in space", _places(scene, occupied)),
        bool(others) and section("Other places", _places(scene, others)),
        section("Still in the exploration box", el("ul.is-box", box)),
    ]
    return Sheet("Atlas", content)


def _places(scene: Scene, places: Iterable[Hex]) -> Node:
    rows = []
    for place in places:
        label = symbols.hex_art(scene, place), el("span", scene.words.describe(place))
        rows.append(el("button.button.is-place", label, do=do(Actions.on_look_at, place)))
    return el("div.is-rows", rows)


def _stances(scene: Scene, rival: int) -> Child:
    own = scene.own["stances"][str(rival)]
    theirs = scene.view["seats"][rival]["stances"][str(scene.viewer)]
    rows = []
    for topic, stance in own.items():
        wish = capital(ASKED_OF_YOU[topic])
        options: dict[Stance, Option] = {answer: ("stance", rival, topic, answer) for answer in STANCES}
        buttons = [
            el(
                "button.button",
                STANCES[answer],
                aria_pressed=answer == stance,
                aria_disabled=not scene.allows(option),
                data_choice=scene.allows(option),
                do=do(Actions.on_set_stance, option),
            )
            for answer, option in options.items()
        ]
        label = el(
            "span.field-text", el("b", explained(wish)), el("small", f"Their answer to you: {theirs[topic]}")
        )
        group = el("div.button-row", buttons, role="group", aria_label=wish)
        rows.append(el("div.field.is-stance", label, group))
    return section(f"{scene.names[rival]} may…", el("div.fields", rows), note=notes.STANCES)
