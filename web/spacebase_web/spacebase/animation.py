"""Motion and sound for events that have just been drawn."""

from collections.abc import Sequence

from spacebase_core.spacebase.advice.earnings import gains_of
from spacebase_core.spacebase.cards.model import RESOURCES, STATION
from spacebase_core.spacebase.vocabulary.events import Event

from ..kit import motion, sound
from ..kit.markup import el
from . import symbols
from .cards import faces
from .scene import Scene

MOST_FLIGHTS = 8
STAGGER_MS = 110
_SOUNDS = {"won": "win", "last_round": "alert", "buy": "buy", "claim": "buy", "buy_die": "buy"}


def animate(scene: Scene, events: Sequence[Event]) -> None:
    viewer = scene.viewer
    flights: list[tuple[str, int, str, str]] = []
    for event in events:
        match event:
            case ("paid", seat, side, sector, *gains) if seat == viewer:
                source = f"#{'station' if side == STATION else 'stack'}-{sector}"
                flights += [
                    (resource, gain, source, f"#my-{resource}")
                    for resource, gain in zip(RESOURCES, gains, strict=True)
                ]
            case ("colony", seat, sector, vp):
                source = f"#station-{sector}" if seat == viewer else "#shipyard"
                flights.append(("vp", vp, source, f"#score-{seat}"))
            case ("deploy", seat, card, sector) if seat == viewer:
                face = faces.face(scene.cards[card], scene.players)
                motion.tuck(face, f"#station-{sector}", f"#stack-{sector}")
            case ("claim", seat, card, _) | ("buy", seat, card, _, _) if seat != viewer:
                bought = el("div.flying-card", faces.face(scene.cards[card], scene.players))
                motion.fly(bought, "#shipyard", f"#score-{seat}", duration=1000)
    for seat in range(scene.players):
        if seat != viewer:
            earned = gains_of(seat, events)
            flights += [(resource, earned[resource], ".dice", f"#score-{seat}") for resource in RESOURCES]
    flights = [flight for flight in flights if flight[1]][:MOST_FLIGHTS]
    for index, (resource, gain, source, target) in enumerate(flights):
        amount = el("span.flying-gain", symbols.amount(resource, f"+{gain}"))
        motion.fly(amount, source, target, delay=index * STAGGER_MS)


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
