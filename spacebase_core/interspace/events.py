"""The events of InterSpace. Each is ``(kind, seat, *values)``; the table gives what the values are."""

from typing import Any

from ..table import checks
from ..table.decision import Event
from ..table.errors import GameError
from .plain import reader_for
from .state import State
from .values import (
    Cause,
    Die,
    Hex,
    Item,
    Kind,
    Level,
    Obstacle,
    Outcome,
    PlanetName,
    Resource,
    Seat,
    Stance,
    TerrainName,
    Topic,
    Track,
    Turns,
    Victory,
)

_NOBODY = type(None)
_DICE = tuple[Die, ...]
_HOLDER = PlanetName | int
_JOURNEY = (
    Seat,
    tuple[int, ...],
    tuple[Kind, ...],
    tuple[Hex, ...],
    str,
)  # ids, kinds, trail, the last hex's label

SHAPES: dict[str, tuple[Any, ...]] = {
    "deployed": (Seat, Kind, Hex, str),
    "turn": (_NOBODY, int),
    "active": (Seat,),
    "stance": (Seat, Seat, Topic, Stance),  # toward that rival
    "consent": (Seat, Seat, Topic, bool),  # to that asker
    "produced": (Seat, int),  # IOUs, on all its planets
    "placed": (Seat, PlanetName, Kind),
    "ore": (Seat, PlanetName, int, _DICE),
    "depleted": (Seat, PlanetName),
    "mined": (Seat, Hex, Die, int, int),  # ore loaded, ore spilled
    "bought": (Seat, PlanetName, Item, int),
    "built": (Seat, PlanetName, Kind),
    "raised": (Seat, PlanetName, Track, Level, int),  # IOUs paid
    "lowered": (Seat, PlanetName, Track, Level),
    "civilization": (Seat, Level),
    "resting": (Seat, PlanetName),
    "capital": (Seat, PlanetName),
    "depopulated": (Seat, PlanetName),
    "converted": (Seat, PlanetName, Resource, int, _DICE, int),  # amount, dice, IOUs gained
    "scrapped": (Seat, PlanetName, Kind, int),
    "recalled": (Seat, Seat, int),  # from that rival
    "moved": _JOURNEY,
    "black_hole": (Seat, int, Die, bool),  # whether the unit got out
    "pulsar": (Seat, int, Die, bool),  # whether the unit survived
    "lost": (Seat, int, Kind, Hex, Cause),
    "transferred": (Seat, _HOLDER, _HOLDER, Seat, Resource, int),  # from, to, the receiving seat
    "discovered": (Seat, Hex, TerrainName, str),
    "wormhole": (Seat, Hex, str, Seat, Die),  # the Null end, and by whose home world and which side of it
    "joined": (Seat, Seat, Die, Hex, Hex, Turns),  # the rival, its side, its home hex before and after
    "not_joined": (Seat, Obstacle),
    "colonized": (Seat, PlanetName, int),  # the colony ship's id
    "shared": (Seat, Hex, str),
    "refused": (Seat, Hex, str),
    "battle": (Seat, Hex, str, tuple[Seat, ...]),
    "round": (_NOBODY, int),
    "organized": (Seat, int, int, int),  # units in zones 0, 1 and 2
    "penetrates": (Seat, int),
    "fired": (Seat, int, Kind, Die, int, bool),  # hits, and whether it was first fire
    "shield": (Seat, int, Kind, int),  # shields left
    "retreated": _JOURNEY,
    "counter_attack": (Seat,),
    "battle_over": (Seat, Hex, Outcome),  # the seat attacking at the end
    "bombarded": (Seat, PlanetName, _DICE, int, int),  # damage, industrial levels lost
    "invaded": (Seat, PlanetName, int, _DICE, int),  # boats committed, the planet's dice, boats lost
    "conquered": (Seat, PlanetName, Seat),  # from that rival
    "out": (Seat,),
    "won": (Seat, Victory, int, int),  # VP, and how many share the win
}
REVEALS = frozenset(
    (
        *("turn", "active", "ore", "mined", "converted", "black_hole", "pulsar", "discovered"),
        *("consent", "battle", "fired", "bombarded", "invaded"),
    )
)


def check_event(state: State, event: object) -> Event:
    parts = checks.listed(event, "An event")
    if not parts or not isinstance(parts[0], str) or parts[0] not in SHAPES:
        raise GameError("An event has no known kind.")
    what, hints, reader = f"A '{parts[0]}' event", SHAPES[parts[0]], reader_for(state.settings.players)
    entries = zip(hints, checks.listed(parts[1:], what, len(hints)), strict=True)
    return (
        parts[0],
        *(reader.read(hint, entry, f"A value in a '{parts[0]}' event") for hint, entry in entries),
    )
