"""A planet's card."""

from spacebase_core.interspace.advanced.cards import CARDS
from spacebase_core.interspace.vocabulary.values import TRACKS
from spacebase_core.interspace.vocabulary.views import PlanetView
from spacebase_core.interspace.words import notes
from spacebase_core.table.story import capital

from ...kit.markup import Child, el
from ...kit.widgets import player
from .. import symbols
from ..scene import Scene


def card(scene: Scene, planet: PlanetView) -> Child:
    if planet["owner"] is None:
        return el("p.muted", notes.UNINHABITED)
    facts = el(
        "p.is-facts",
        player(planet["owner"], capital(scene.words.seat_name(planet["owner"]))),
        [symbols.level(track, planet[track]) for track in TRACKS],
        symbols.stock(planet["stock"] or {}, scene.names),
        planet["stock"] is None and el("span.muted", "Stock hidden"),
    )
    return [facts, remarks(scene, planet)]


def remarks(scene: Scene, planet: PlanetView) -> Child:
    """Its cards, and the units that wait there."""
    marks = [CARDS[name].name for name in planet["cards"]] + ["Infested"] * scene.is_infested(planet)
    status = "Launching this turn" if scene.allows(("hold", planet["name"])) else "Waiting"
    waiting = scene.words.fleet_of(planet["owner"] or 0, planet["yard"] or ())
    return [
        bool(marks) and el("p.is-facts", [el("span.is-marks", mark) for mark in marks]),
        waiting and el("p.is-note", f"{status}: {waiting}."),
    ]
