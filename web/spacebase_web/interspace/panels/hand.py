"""The cards that a player holds: a button on the map, and the sheet behind it."""

from spacebase_core.interspace.advanced.cards import ARTIFACTS, CARDS
from spacebase_core.interspace.advice import news
from spacebase_core.interspace.model.units import GUISES
from spacebase_core.interspace.vocabulary.values import Card, Hex
from spacebase_core.interspace.vocabulary.views import PlanetView, UnitView
from spacebase_core.interspace.words import notes
from spacebase_core.table.story import capital, counted

from ...kit.actions import do
from ...kit.markup import Child, Node, el, icon
from ...kit.widgets import button
from ...shell.overlays import Sheet
from .. import card_faces
from ..actions import Actions
from ..scene import Scene
from . import abilities, drawn
from .section import section


def hand_button(scene: Scene) -> Node | None:
    if not scene.view["decks"]:
        return None
    progress = scene.objective(scene.viewer) if scene.seat is not None else None
    count = len(scene.own["breakthroughs"]) + len(_artifacts(scene, scene.viewer))
    held = counted(count, "card") if count and scene.seat is not None else ""
    facts = filter(None, (f"{progress['vp']} of {scene.view['goal']} VP" if progress else "", held))
    name = CARDS[progress["card"]].name if progress else "Cards"
    return el(
        "button.button.is-hand",
        icon("flag" if progress else "cards"),
        el("span.field-text", el("span", name), el("small", " · ".join(facts))),
        id="hand",
        title="Your cards, and those in play (C)",
        aria_keyshortcuts="C",
        do=do(Actions.on_show_cards),
    )


def hand_sheet(scene: Scene) -> Sheet:
    pieces = {piece["card"]: piece["hex"] for piece in scene.view["agents"]}
    roaming = [_located(scene, card, place) for card, place in pieces.items()]
    lately = [drawn.draw_face(scene, draw) for draw in news.recent_draws(scene)[::-1]]
    left = sum(scene.view["deck"].values())
    to_draw = left > 0 and f"{counted(left, 'card')} still to draw. "
    content = [
        scene.seat is not None and holdings(scene, scene.viewer),
        bool(roaming) and section("Free agents", roaming, note=notes.AGENTS_MOVE),
        bool(lately) and section("Drawn lately", lately),
        el("p.is-note", to_draw, "Press a player's score to see their cards."),
    ]
    return Sheet("Cards", content)


def holdings(scene: Scene, seat: int) -> Child:
    data, is_own = scene.view["seats"][seat], seat == scene.seat
    artifacts = [_located(scene, card, place) for card, place in _artifacts(scene, seat)]
    uses = [
        button(f"{label} {scene.words.where(place)}", do(Actions.on_open_hex, place))
        for label, place in (abilities.usable(scene) if is_own else ())
    ]
    away = [
        card_faces.face(ship["card"], note=f"{capital(GUISES[scene.guise(seat, ship['kind'])])}, off the map")
        for ship in scene.view["adrift"]
        if ship["seat"] == seat and ship not in scene.loose
    ]
    limits = ", ".join(f"{terrain}: {left}" for terrain, left in data["discoveries_left"].items())
    return [
        scene.state.settings.objectives and section("Objective", _objective(scene, seat)),
        bool(uses) and section("Ready to use", el("div.is-rows", uses)),
        bool(data["breakthroughs"]) and section("Breakthroughs", card_faces.faces(data["breakthroughs"])),
        bool(artifacts) and section("Artifacts", artifacts),
        bool(away) and section("Missing ships", away),
        limits and el("p.is-note", f"Discoveries open for now. {capital(limits)}."),
    ]


def secrets_sheet(scene: Scene, seat: int) -> Sheet:
    """What one person has asked to see at a shared screen. It empties if the question passes to another."""
    known = [
        card_faces.objective_face(
            scene, data["objective"], scene.words.say("{who:your} secret objective", who=owner)
        )
        for owner, data in enumerate(scene.view["seats"])
        if scene.seat == seat and data["objective"] and not data["revealed"]
    ]
    return Sheet("For your eyes only", el("div.is-rows", known))


def _objective(scene: Scene, seat: int) -> Child:
    data = scene.view["seats"][seat]
    if progress := scene.objective(seat):
        secret = "Known only to you" if seat == scene.seat else "Secret, but known to you"
        return card_faces.objective_face(scene, progress, "Known to all" if data["revealed"] else secret)
    note = el("p.is-note", notes.SECRET_OBJECTIVE)
    if data["objective"] is None or scene.seat is None:
        return note
    peek = do(Actions.on_show_secrets, scene.seat)
    return [note, button("Show me, while the others look away", peek, symbol="lock")]


def _artifacts(scene: Scene, seat: int) -> list[tuple[Card, Hex]]:
    holders: list[UnitView | PlanetView] = [unit for unit in scene.units.values() if unit["seat"] == seat]
    holders += [planet for planet in scene.planets.values() if planet["owner"] == seat]
    return [(card, holder["hex"]) for holder in holders for card in holder["cards"] if card in ARTIFACTS]


def _located(scene: Scene, card: str, place: Hex) -> Node:
    face = card_faces.face(card, el("b", f"At {scene.words.address(place)}."))
    return el("button.button.is-card-button", face, do=do(Actions.on_open_hex, place))
