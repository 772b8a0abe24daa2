"""A turn's fighting, gathered by contact: a battle, what follows from it, and the attacks on its planet."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Final

from ..model.factions import FACTIONS
from ..vocabulary.events import Event

PLANET_ATTACKS: Final = ("bombarded", "invaded", "conquered")
_SALVAGE = ("grapple_beams", "repair_robots")


@dataclass
class Contact:
    start: int  # where its first event stands among those given
    attacker: int
    label: str  # of its hex: a planet's name, if there is one
    sides: list[int]
    events: list[Event] = field(default_factory=list)

    @property
    def defenders(self) -> Sequence[int]:
        """Of its battle, or else of its planet."""
        return self.events[0][4] if self.events[0][0] == "battle" else self.sides[1:]


def contacts(events: Sequence[Event], owners: Mapping[str, int | None]) -> list[Contact]:
    """In the order they began. `owners` says who holds each planet after the last of the events."""
    found: list[Contact] = []
    open_to_more: list[Contact] = []  # those of the seat that is acting, the one in hand last
    is_fighting = False
    for index, event in enumerate(events):
        if event[0] in ("turn", "active"):
            open_to_more = []
        elif event[0] == "battle":
            found.append(Contact(index, event[1], event[3], [event[1], *event[4]]))
            open_to_more.append(found[-1])
            is_fighting = True
        elif event[0] in PLANET_ATTACKS:
            earlier = [each for each in open_to_more if (each.attacker, each.label) == (event[1], event[2])]
            if not earlier:
                found.append(Contact(index, event[1], event[2], [event[1]]))
            contact = (earlier or found)[-1]
            open_to_more.append(contact)
            owner = _holder(event[2], events[index:], owners)
            if owner is not None and owner not in contact.sides:
                contact.sides.append(owner)
        if open_to_more and (
            is_fighting or event[0] in PLANET_ATTACKS or _follows_from(open_to_more[-1], event)
        ):
            open_to_more[-1].events.append(event)
        is_fighting = is_fighting and event[0] != "battle_over"
    return found


def _holder(planet: str, later: Sequence[Event], owners: Mapping[str, int | None]) -> int | None:
    """No event of an attack names the planet's owner, but the next that takes it away does."""
    for event in later:
        if event[0] in ("conquered", "depopulated") and event[2] == planet:
            return event[3] if event[0] == "conquered" else event[1]
    return owners.get(planet)


def _follows_from(contact: Contact, event: Event) -> bool:
    """Salvage, a planet's fire and its fate, and what an agent does once it has fought its way in."""
    agent = FACTIONS[contact.attacker].card if contact.attacker in FACTIONS else None
    match event:
        case ("lost", *_, cause):
            return cause in ("invasion", agent)
        case ("gained", *_, card):
            return card in _SALVAGE
        case ("rolled" | "effect", side, card, _):
            return card in _SALVAGE or (side, card) == (contact.attacker, agent)
        case ("blighted", _, _, card, _):
            return card == agent
        case ("depopulated", _, planet):
            return planet == contact.label
    return False
