"""Motion and sound for events that have just been drawn."""

from collections.abc import Sequence

from spacebase_core.spacebase.advice.earnings import gains_of
from spacebase_core.spacebase.cards.model import DEPLOYED, STATION
from spacebase_core.spacebase.vocabulary.events import Event
from spacebase_core.table.story import signed

from ..kit import motion, sound
from ..kit.markup import el
from . import symbols
from .cards import faces
from .flights import SHIPYARD, card_at, flights_of, track_of
from .scene import Scene

MOST_FLIGHTS = 10
STAGGER_MS = 90
_SOUNDS = {"won": "win", "last_round": "alert", "buy": "buy", "claim": "buy", "buy_die": "buy"}


def animate(scene: Scene, events: Sequence[Event]) -> None:
    viewer, stage = scene.viewer, motion.Stage()
    for event in events:
        match event:
            case ("deploy", seat, card, sector) if seat == viewer:
                face = faces.face(scene.cards[card], scene.players)
                stage.tuck(face, card_at(seat, STATION, sector), card_at(seat, DEPLOYED, sector))
            case ("claim", seat, card, sector) | ("buy", seat, card, sector, _) if seat != viewer:
                bought = el("div.flying-card", faces.face(scene.cards[card], scene.players))
                berth = (*card_at(seat, STATION, sector), f"#score-{seat}")
                stage.fly(bought, SHIPYARD, berth, duration=1000)
    own_first = sorted(flights_of(events, scene.state.consoles), key=lambda flight: flight.seat != viewer)
    for index, (seat, resource, amount, source) in enumerate(own_first[:MOST_FLIGHTS]):
        figure = symbols.amount(resource, signed(amount))
        gain = el("span.flying-gain", figure, classes={"lost": amount < 0, "rivals": seat != viewer})
        stage.fly(gain, source, track_of(seat, resource), delay=index * STAGGER_MS, swells=True)
    stage.start()


def make_sound(viewer: int, events: Sequence[Event]) -> None:
    """One sound, for the most notable thing."""
    kinds = {event[0] for event in events}
    notable = [name for kind, name in _SOUNDS.items() if kind in kinds]
    if kinds & {"roll", "reroll", "bonus_roll"}:
        notable.append("dice")
    if any(gains_of(viewer, events).values()):
        notable.append("gain")
    if notable:
        sound.play(notable[0])
