"""One player's console: resources, twelve sectors and the charges on their cards."""

from collections.abc import Iterator
from typing import NamedTuple

from .cards.model import DEPLOYED, SECTORS, STATION, VACANT, Ability, Card, Side
from .vocabulary.values import SideName


class Place(NamedTuple):
    card: Card
    side: SideName
    sector: int


class Console:
    """The lists go by sector number; index 0 is unused. Call `rearranged` after changing them."""

    __slots__ = (
        "charges",
        "credits",
        "deployed",
        "dice",
        "has_double",
        "income",
        "players",
        "ready",
        "squared",
        "stationed",
        "tokens",
        "vp",
    )

    def __init__(self, players: int, starting_ships: list[Card]) -> None:
        self.players = players  # linked squares depend on it
        self.credits = self.income = self.vp = self.tokens = 0
        self.stationed = [VACANT] * 13
        self.deployed: list[tuple[Card, ...]] = [()] * 13
        self.charges: dict[str, int] = {}  # by card id; never 0
        self.dice: tuple[str, ...] = ()  # Shy Plutonium
        # Derived, and replaced rather than changed, so that copies can share them.
        self.squared: dict[str, Side] = {}  # the side showing, of each card that has squares there
        self.ready: dict[str, list[tuple[str, Ability]]] = {}  # charged abilities by their moment
        self.has_double = False
        for card in starting_ships:
            self.stationed[card.sector] = card
        self.rearranged()

    def copy(self) -> "Console":
        twin = Console.__new__(Console)
        twin.players = self.players
        twin.credits = self.credits
        twin.income = self.income
        twin.vp = self.vp
        twin.tokens = self.tokens
        twin.stationed = self.stationed[:]
        twin.deployed = self.deployed[:]
        twin.charges = self.charges.copy()
        twin.dice = self.dice
        twin.squared = self.squared
        twin.ready = self.ready
        twin.has_double = self.has_double
        return twin

    def cards_at(self, side: SideName, sector: int) -> tuple[Card, ...]:
        return (self.stationed[sector],) if side == STATION else self.deployed[sector]

    def places(self) -> Iterator[Place]:
        for sector in SECTORS:
            if self.stationed[sector] is not VACANT:
                yield Place(self.stationed[sector], STATION, sector)
            for card in self.deployed[sector]:
                yield Place(card, DEPLOYED, sector)

    def place_of(self, card_id: str) -> Place:
        return next(place for place in self.places() if place.card.id == card_id)

    def is_closed(self, sector: int) -> bool:
        return self.stationed[sector].is_colony

    def station(self, card: Card, sector: int) -> Card:
        """Station a card, deploying the one that was there, which is returned."""
        replaced = self.stationed[sector]
        self.stationed[sector] = card
        if replaced is not VACANT:
            self.deployed[sector] += (replaced,)
        if card.station.ability or replaced.station.ability or replaced.deployed.ability:
            self.rearranged()
        return replaced

    def swap(self, one: int, other: int) -> None:
        self.stationed[one], self.stationed[other] = self.stationed[other], self.stationed[one]
        self.deployed[one], self.deployed[other] = self.deployed[other], self.deployed[one]

    def ability_of(self, card_id: str) -> Ability:
        """On the side showing, of a card that has squares there."""
        ability = self.squared[card_id].ability
        assert ability is not None
        return ability

    def price_of(self, card_id: str) -> int:
        """In charges, of one use of that ability."""
        return self.squared[card_id].price(self.players)

    def empty_squares(self, card_id: str) -> int:
        return self.squared[card_id].room(self.players) - self.charges.get(card_id, 0)

    def change_charges(self, card_id: str, change: int) -> int:
        count = self.charges.pop(card_id, 0) + change
        if count:
            self.charges[card_id] = count
        self._find_ready()
        return count

    def rearranged(self) -> None:
        """Take note of which sides now show. A card keeps only the charges that its side has squares for."""
        squared = {card.id: card.station for card in self.stationed if card.station.ability}
        squared |= {
            card.id: card.deployed for stack in self.deployed for card in stack if card.deployed.ability
        }
        self.squared = dict(sorted(squared.items()))
        self.has_double = any(side.ability and side.ability.moment == "double" for side in squared.values())
        self.charges = {
            card_id: min(count, squared[card_id].room(self.players))
            for card_id, count in self.charges.items()
            if card_id in squared
        }
        self._find_ready()

    def _find_ready(self) -> None:
        self.ready = {}
        for card_id, side in self.squared.items():
            if side.ability and card_id in self.charges and self.charges[card_id] >= side.price(self.players):
                self.ready.setdefault(side.ability.moment, []).append((card_id, side.ability))
