"""Sides that no player leads. They own units as seats do, under numbers that no seat can have."""

from typing import NamedTuple

from ..vocabulary.values import Topic


class Faction(NamedTuple):
    card: str  # the card that brings it into play
    name: str
    allows: tuple[Topic, ...] = ()  # the topics of consent that it grants to everyone


FIRST_FACTION = 8
REBELS, BERSERKER, DOOM, PIRATES, PLAGUE, RAIDERS, TRADER = range(FIRST_FACTION, FIRST_FACTION + 7)
FACTIONS = {
    REBELS: Faction("rebels", "the rebel colony"),
    BERSERKER: Faction("berserker", "the Berserker", ("join",)),
    DOOM: Faction("doom_station", "the Doom Station"),
    PIRATES: Faction("pirates", "the pirate crew", ("join", "leave")),
    PLAGUE: Faction("plague", "the plague fleet", ("join", "leave")),
    RAIDERS: Faction("raiders", "the raiding party", ("join", "leave")),
    TRADER: Faction("trader", "the Trader", ("join", "leave")),
}
FACTION_OF = {faction.card: side for side, faction in FACTIONS.items()}


def is_faction(side: int) -> bool:
    return side >= FIRST_FACTION
