"""What the secrecy rule takes out of events, which every seat sees."""

from ..vocabulary.events import Event, EventKind
from ..vocabulary.values import NO_ID
from .factions import is_faction

# These would show what a stack or a planet's card holds.
SECRET_EVENTS: frozenset[EventKind] = frozenset(
    (
        "deployed", "placed", "ore", "mined", "bought", "converted", "scrapped", "transferred", "recalled",
        "handed",
    )
)  # fmt: skip
PLUNDERERS = ("pirates", "raiders")


def is_secret(event: Event) -> bool:
    """A plunderer rolls only if it finds nothing to take."""
    return event[0] in SECRET_EVENTS or (
        event[0] == "rolled" and event[1] is not None and event[2] in PLUNDERERS
    )


def censored(event: Event) -> Event:
    """Without a haul's size, or the ids that would let rivals follow a seat's units from stack to stack."""
    if event[0] == "effect" and event[2] in PLUNDERERS:
        return ("effect", event[1], event[2], None)
    return event if event[1] is None or is_faction(event[1]) else _without_ids(event)


def _without_ids(event: Event) -> Event:
    match event:
        case ("moved" | "retreated" as way, seat, ids, kinds, trail, label):
            return (way, seat, (NO_ID,) * len(ids), kinds, trail, label)
        case ("displaced", seat, _, _, start, end, label):
            return ("displaced", seat, NO_ID, None, start, end, label)
        case ("released", seat, _, _):
            return ("released", seat, NO_ID, None)
        case ("black_hole" | "pulsar" as hazard, side, _, die, is_safe):
            return (hazard, side, NO_ID, die, is_safe)
        case ("lost", side, _, kind, place, cause):
            return ("lost", side, NO_ID, kind, place, cause)
        case ("gained" | "removed" as fate, side, _, kind, place, card):
            return (fate, side, NO_ID, kind, place, card)
        case ("defected", side, _, kind, place, faction):
            return ("defected", side, NO_ID, kind, place, faction)
        case ("colonized", seat, planet, _):
            return ("colonized", seat, planet, NO_ID)
    return event
