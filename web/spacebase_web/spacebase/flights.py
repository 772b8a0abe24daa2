"""Which gains travel across the table: each from whatever paid it, to the track that grew."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from spacebase_core.spacebase.cards.model import RESOURCES, STATION
from spacebase_core.spacebase.console import Console
from spacebase_core.spacebase.vocabulary.events import Event
from spacebase_core.spacebase.vocabulary.values import CardId, Seat, Sector, SideName

from ..kit.motion import Places

DICE, SHIPYARD = (".dice",), ("[data-shipyard]",)


class Flight(NamedTuple):
    seat: Seat
    resource: str
    amount: int
    source: Places


def card_at(seat: Seat, side: SideName, sector: Sector) -> Places:
    part = "station" if side == STATION else "stack"
    return (f'[data-console="{seat}"] [data-{part}="{sector}"]',)


def track_of(seat: Seat, resource: str) -> Places:
    """A seat's console may show it as well as its score does."""
    track = f'[data-track="{seat}-{resource}"]'
    return f'[data-console="{seat}"] {track}', track, f"#score-{seat}"


def flights_of(events: Sequence[Event], consoles: Sequence[Console]) -> list[Flight]:
    """`consoles` are as the events left them. The dice stand in for a card that is out of sight."""
    return [flight for flight in _flights(events, consoles) if flight.amount]


def _flights(events: Sequence[Event], consoles: Sequence[Console]) -> Iterator[Flight]:
    at_work: dict[Seat, Places] = {}  # the card that each seat last used, or was last paid by
    for event in events:
        match event:
            case ("use", seat, card_id):
                at_work[seat] = _card(consoles[seat], seat, card_id)
            case ("paid", seat, side, sector, *gains):
                at_work[seat] = card_at(seat, side, sector)
                yield from _each(seat, gains, at_work[seat] + DICE)
            case ("gain", seat, cause, *gains) if cause != "setup":
                yield from _each(seat, gains, (at_work.get(seat, ()) if cause == "ability" else ()) + DICE)
            case ("colony", seat, sector, vp):
                yield Flight(seat, "vp", vp, card_at(seat, STATION, sector) + SHIPYARD)
            case ("income", seat, credits):
                yield Flight(seat, "credits", credits, track_of(seat, "income"))
            case ("lose", seat, vp):
                yield Flight(seat, "vp", -vp, DICE)


def _each(seat: Seat, gains: Sequence[int], source: Places) -> list[Flight]:
    return [Flight(seat, resource, gain, source) for resource, gain in zip(RESOURCES, gains, strict=True)]


def _card(console: Console, seat: Seat, card_id: CardId) -> Places:
    return next(
        (card_at(seat, side, sector) for card, side, sector in console.places() if card.id == card_id), ()
    )
