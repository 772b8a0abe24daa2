"""What the secrecy rule takes out of events, which every seat sees."""

from ...table.decision import Event
from ..model.factions import is_faction

# These would show what a stack or a planet's card holds.
SECRET_EVENTS = frozenset(
    (
        *("deployed", "placed", "ore", "mined", "bought", "converted", "scrapped"),
        *("transferred", "recalled", "handed"),
    )
)
NO_ID = 0
PLUNDERERS = ("pirates", "raiders")


def is_secret(event: Event) -> bool:
    """A plunderer rolls only if it finds nothing to take."""
    return event[0] in SECRET_EVENTS or (
        event[0] == "rolled" and event[1] is not None and event[2] in PLUNDERERS
    )


def censored(event: Event) -> Event:
    """Without a haul's size, or the ids that would let rivals follow a seat's units from stack to stack."""
    match event:
        case ("effect", side, card, _) if card in PLUNDERERS:
            return ("effect", side, card, None)
        case (_, side, *_) if side is None or is_faction(side):
            return event
        case ("moved" | "retreated" as kind, seat, ids, *rest):
            return (kind, seat, (NO_ID,) * len(ids), *rest)
        case ("displaced" | "released" as kind, seat, _, _, *rest):
            return (kind, seat, NO_ID, None, *rest)
        case ("black_hole" | "pulsar" | "lost" | "gained" | "removed" | "defected" as kind, seat, _, *rest):
            return (kind, seat, NO_ID, *rest)
        case ("colonized", seat, planet, _):
            return ("colonized", seat, planet, NO_ID)
    return event
