"""The events of InterSpace. Each is ``(kind, seat, *values)``; the table gives what the values are."""

from typing import Any

from ..table import checks
from ..table.decision import Event
from ..table.errors import GameError
from .model.state import State
from .model.values import (
    Card,
    Cause,
    Die,
    Guise,
    Hex,
    Item,
    Level,
    Obstacle,
    Outcome,
    PlanetName,
    Resource,
    Seat,
    Side,
    Stance,
    TerrainName,
    Topic,
    Track,
    Turns,
    Victory,
)
from .saving.kinds import reader_for

_NOBODY = type(None)
_DICE = tuple[Die, ...]
_HOLDER = PlanetName | int
_JOURNEY = (
    Seat,
    tuple[int, ...],
    tuple[Guise, ...],
    tuple[Hex, ...],
    str,
)  # ids, kinds, trail, the last hex's label

SHAPES: dict[str, tuple[Any, ...]] = {
    "deployed": (Seat, Guise, Hex, str),
    "turn": (_NOBODY, int),
    "active": (Seat,),
    "stance": (Seat, Seat, Topic, Stance),  # toward that rival
    "consent": (Seat, Seat, Topic, bool),  # to that asker
    "request": (Seat, Seat, bool),  # whether it gives that asker the cargo asked for
    "produced": (Seat, int),  # IOUs, on all its planets
    "placed": (Seat, PlanetName, Guise),
    "ore": (Seat, PlanetName, int, _DICE),
    "depleted": (Seat, PlanetName),
    "mined": (Seat, Hex, Die, int, int),  # ore loaded, ore spilled
    "bought": (Seat, PlanetName, Item, int),
    "built": (Seat, PlanetName, Guise),
    "raised": (Side, PlanetName, Track, Level, int),  # IOUs paid
    "lowered": (Seat, PlanetName, Track, Level),
    "civilization": (Seat, Level),
    "resting": (Seat, PlanetName),
    "capital": (Seat, PlanetName),
    "depopulated": (Side, PlanetName),
    "converted": (Seat, PlanetName, Resource, int, _DICE, int),  # amount, dice, IOUs gained
    "scrapped": (Seat, PlanetName, Guise, int),
    "recalled": (Seat, Side, int),  # from that rival
    "moved": _JOURNEY,
    "black_hole": (Seat, int, Die, bool),  # whether the unit got out
    "pulsar": (Side, int, Die, bool),  # whether the unit survived
    "lost": (Side, int, Guise, Hex, Cause),
    "transferred": (Seat, _HOLDER, _HOLDER, Seat, Resource, int),  # from, to, the receiving seat
    "discovered": (Seat, Hex, TerrainName, str),
    "wormhole": (Seat, Hex, str, Seat, Die),  # the Null end, and by whose home world and which side of it
    "joined": (Seat, Seat, Die, Hex, Hex, Turns),  # the rival, its side, its home hex before and after
    "not_joined": (Seat, Obstacle),
    "colonized": (Seat, PlanetName, int),  # the colony ship's id
    "shared": (Seat, Hex, str),
    "refused": (Seat, Hex, str),
    "battle": (Side, Hex, str, tuple[Side, ...]),
    "round": (_NOBODY, int),
    "organized": (Seat, int, int, int),  # units in zones 0, 1 and 2
    "penetrates": (Seat, int),
    "fired": (Side, int, Guise, Die, int, bool),  # hits, and whether it was first fire
    "shield": (Side, int, Guise, int),  # shields left
    "retreated": _JOURNEY,
    "counter_attack": (Seat,),
    "battle_over": (Side, Hex, Outcome),  # the seat attacking at the end
    "bombarded": (Side, PlanetName, _DICE, int, int),  # damage, industrial levels lost
    "invaded": (Seat, PlanetName, int, _DICE, int),  # boats committed, the planet's dice, boats lost
    "conquered": (Seat, PlanetName, Side),  # from that rival
    "out": (Seat,),
    "won": (Seat, Victory, int, int),  # VP, and how many share the win
    # The Advanced rules
    "breakthrough": (Seat, Card),
    "objective": (Seat, Card),  # now known to all
    "encounter_roll": (Seat, _DICE),
    "drew": (Seat, Card),
    "rolled": (Side | None, Card, _DICE),
    "effect": (Side | None, Card, int | None),  # it took effect, by this amount unless that is secret
    "sensed": (Seat, Hex, TerrainName, str),  # a hex that may still be put back
    "gained": (Side, int, Guise, Hex, Card),
    "removed": (Side, int, Guise, Hex, Card),  # taken off the map without being destroyed
    "defected": (Side, int, Guise, Hex, Side),  # to that faction
    "displaced": (Seat, int, Guise | None, Hex, Hex, str),  # from, to, and its label
    "released": (Seat, int, Guise | None),  # from stasis
    "handed": (Seat, _HOLDER, _HOLDER, Card),
    "bartered": (Seat, Resource, Resource, int),  # given, taken
    "blighted": (Side, PlanetName, Card, Level),  # the industrial level that is left
    "infested": (Seat, PlanetName),
    "razed": (Seat, Hex, str),
    "agent_moved": (_NOBODY, Card, int, Hex, Hex, str),  # its unit's id or 0, from, to, and its label
    "agent_blocked": (Seat, Card),
    "agent_left": (_NOBODY, Card, bool),  # whether it was destroyed
}
REVEALS = frozenset(
    (
        *("turn", "active", "ore", "mined", "converted", "black_hole", "pulsar", "discovered"),
        *("consent", "request", "battle", "fired", "bombarded", "invaded"),
        *("objective", "encounter_roll", "drew", "rolled", "sensed", "agent_moved"),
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
