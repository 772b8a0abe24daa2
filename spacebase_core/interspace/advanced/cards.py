"""Every card, by id, with what the page and the story say of it."""

from .catalogue import breakthroughs, colonization, encounters, objectives
from .catalogue.card import CardInfo

OBJECTIVES, BREAKTHROUGHS = objectives.CARDS, breakthroughs.CARDS
COLONIZATION, ENCOUNTERS = colonization.CARDS, encounters.CARDS
DECKS = {
    "objective": OBJECTIVES,
    "breakthrough": BREAKTHROUGHS,
    "colonization": COLONIZATION,
    "encounter": ENCOUNTERS,
}
CARDS: dict[str, CardInfo] = {card: info for deck in DECKS.values() for card, info in deck.items()}
DECK_OF = {card: name for name, deck in DECKS.items() for card in deck}

ARTIFACTS = tuple(card for card in ENCOUNTERS if card.endswith("_artifact"))
# In the order they move.
AGENTS = (
    "berserker", "ion_storm", "madness", "pirates", "plague", "raiders", "rogue_miners", "space_amoeba",
    "trader",
)  # fmt: skip
MARKERS = ("ion_storm", "rogue_miners", "space_amoeba")  # the agents that never fight, and so are not units
