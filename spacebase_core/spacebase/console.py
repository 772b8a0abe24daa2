"""One player's console: resources, twelve sectors and the charges on their cards."""

from collections.abc import Iterator
from typing import NamedTuple

from .cards.model import DEPLOYED, SECTORS, STATION, VACANT, Ability, Card, Side
from .payout.payment import Payment, payment_of
from .vocabulary.values import SideName


class Place(NamedTuple):
    card: Card
    side: SideName
    sector: int


class Console:
    """The lists go by sector number; index 0 is unused. Call `rearranged` after changing them."""

    __slots__ = (
        "charges",
        "closed",
        "credits",
        "deployed",
        "dice",
        "has_double",
        "income",
        "on_other_rolls",
        "on_own_rolls",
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
        self.on_own_rolls: list[Payment] = []  # what each stationed card pays
        self.on_other_rolls: list[Payment] = []  # and each deployed stack
        self.closed: tuple[int, ...] = ()  # the sectors that hold a colony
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
        twin.stationed = self.stationed.copy()
        twin.deployed = self.deployed.copy()
        twin.charges = self.charges.copy()
        twin.dice = self.dice
        twin.on_own_rolls = self.on_own_rolls
        twin.on_other_rolls = self.on_other_rolls
        twin.closed = self.closed
        twin.squared = self.squared
        twin.ready = self.ready
        twin.has_double = self.has_double
        return twin

    def cards_at(self, side: SideName, sector: int) -> tuple[Card, ...]:
        return (self.stationed[sector],) if side == STATION else self.deployed[sector]

    def cards(self) -> list[Card]:
        """In the order of `places`."""
        found: list[Card] = []
        for card, stack in zip(self.stationed, self.deployed, strict=True):
            found += stack if card is VACANT else (card, *stack)
        return found

    def places(self) -> Iterator[Place]:
        for sector in SECTORS:
            if self.stationed[sector] is not VACANT:
                yield Place(self.stationed[sector], STATION, sector)
            for card in self.deployed[sector]:
                yield Place(card, DEPLOYED, sector)

    def place_of(self, card_id: str) -> Place:
        for sector in SECTORS:
            if self.stationed[sector].id == card_id:
                return Place(self.stationed[sector], STATION, sector)
            for card in self.deployed[sector]:
                if card.id == card_id:
                    return Place(card, DEPLOYED, sector)
        raise LookupError(card_id)

    def is_closed(self, sector: int) -> bool:
        return sector in self.closed

    def station(self, card: Card, sector: int) -> Card:
        """Station a card, deploying the one that was there, which is returned."""
        replaced = self.stationed[sector]
        self.stationed[sector] = card
        if replaced is not VACANT:
            self.deployed[sector] += (replaced,)
        self.on_own_rolls, self.on_other_rolls = self.on_own_rolls.copy(), self.on_other_rolls.copy()
        self.on_own_rolls[sector] = payment_of((card,), STATION, sector)
        self.on_other_rolls[sector] = payment_of(self.deployed[sector], DEPLOYED, sector)
        if card.is_colony or replaced.is_colony:
            self._find_closed()
        if card.station.ability or replaced.station.ability or replaced.deployed.ability:
            self._find_squared({**self.squared, replaced.id: replaced.deployed, card.id: card.station})
            if replaced.id in self.charges:
                self._fit_charges()
        return replaced

    def swap(self, one: int, other: int) -> None:
        self.stationed[one], self.stationed[other] = self.stationed[other], self.stationed[one]
        self.deployed[one], self.deployed[other] = self.deployed[other], self.deployed[one]
        self._find_payments()
        self._find_closed()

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
        """Take note of where the cards now lie, and of which sides show."""
        self._find_payments()
        self._find_closed()
        sides = {card.id: card.station for card in self.stationed if card.station.ability}
        sides |= {
            card.id: card.deployed for stack in self.deployed for card in stack if card.deployed.ability
        }
        self._find_squared(sides)
        self._fit_charges()

    def _find_payments(self) -> None:
        self.on_own_rolls = [payment_of((card,), STATION, at) for at, card in enumerate(self.stationed)]
        self.on_other_rolls = [payment_of(stack, DEPLOYED, at) for at, stack in enumerate(self.deployed)]

    def _find_closed(self) -> None:
        self.closed = tuple([sector for sector in SECTORS if self.stationed[sector].is_colony])

    def _find_squared(self, showing: dict[str, Side]) -> None:
        self.squared, self.has_double = {}, False
        for card_id in sorted(showing):
            if ability := showing[card_id].ability:
                self.squared[card_id] = showing[card_id]
                self.has_double |= ability.moment == "double"

    def _fit_charges(self) -> None:
        """A card keeps only the charges that its side has squares for."""
        self.charges = {
            card_id: min(count, self.squared[card_id].room(self.players))
            for card_id, count in self.charges.items()
            if card_id in self.squared
        }
        self._find_ready()

    def _find_ready(self) -> None:
        self.ready = {}
        for card_id in sorted(self.charges):
            side = self.squared[card_id]
            if side.ability and self.charges[card_id] >= side.price(self.players):
                self.ready.setdefault(side.ability.moment, []).append((card_id, side.ability))
