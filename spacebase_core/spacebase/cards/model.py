"""What a card is. Cards never change, so every game and copy shares them."""

from collections.abc import Iterable
from typing import Final, Literal, NamedTuple, Self, cast, get_args

from ...table.checks import shown
from ...table.errors import GameError
from ..vocabulary.options import Buy
from ..vocabulary.steps import EffectKind, Step
from ..vocabulary.values import SideName

SECTORS = range(1, 13)
LEVELS = (1, 2, 3)
ALL_SEATS = range(7)  # at the largest table
WINNING_VP = 40
STATION: SideName = "station"
DEPLOYED: SideName = "deployed"
START, RELAY, COLONY = "start", "relay", "colony"
DECKS = (START, "1", "2", "3", COLONY, RELAY)

RESOURCES = ("credits", "income", "vp", "tokens")
ROUTES = ("arrow", "arrows", "diagonal", "any")
"""Rewards that lead on to other sectors."""
Moment = Literal["free", "set_die", "reroll", "shift", "double"]
"""When an ability is offered. Those in the roll are named for their effects."""
FREE: Final = "free"
"""Usable before the roll, after the rewards and after the buy."""


class Effect(NamedTuple):
    """One part of a reward or ability. `effects` defines each kind."""

    kind: EffectKind
    values: tuple[int, ...] = ()

    def step(self, seat: int, card_id: str) -> Step:
        """Effects are read from card tables, so it is a test that holds each kind to its step."""
        start = ("gain", seat, self.kind) if self.kind in RESOURCES else (self.kind, seat, card_id)
        return cast("Step", start + self.values)


class Reward:
    """What a side pays, sorted by when each part happens."""

    __slots__ = ("credits", "income", "later", "parts", "routes", "tokens", "vp")

    def __init__(self, parts: tuple[Effect, ...] = ()) -> None:
        self.parts = parts
        self.credits, self.income, self.vp, self.tokens = (
            sum(part.values[0] for part in parts if part.kind == resource) for resource in RESOURCES
        )
        self.routes = tuple(part for part in parts if part.kind in ROUTES)
        self.later = tuple(part for part in parts if part.kind not in RESOURCES + ROUTES)


class Ability:
    __slots__ = ("colour", "in_order", "moment", "parts")

    def __init__(self, colour: str, parts: tuple[Effect, ...], moment: Moment | None = None) -> None:
        self.colour = colour  # blue: on your turn; red: on others'; green: on any
        self.parts = parts
        named = (each for part in parts for each in get_args(Moment) if each == part.kind)
        self.moment: Moment = moment or next(named, FREE)
        # Credits come first, so that they can pay for the ability's own buy.
        self.in_order = sorted(parts, key=lambda part: part.kind != "credits")

    def has(self, kind: EffectKind) -> bool:
        return any(part.kind == kind for part in self.parts)

    def works(self, *, own_turn: bool) -> bool:
        return self.colour != ("red" if own_turn else "blue")


class Side:
    """The station or the deployed side of a card."""

    __slots__ = ("ability", "hard_way", "is_plain", "linked", "on_doubles", "reward", "squares")

    def __init__(
        self,
        reward: Reward,
        hard_way: Reward | None = None,
        squares: int = 0,
        linked: tuple[int, ...] = (),
        ability: Ability | None = None,
    ) -> None:
        self.reward = reward
        self.hard_way = hard_way  # paid instead when the roll is doubles
        self.on_doubles = hard_way or reward
        self.squares = squares  # separate squares
        self.linked = linked  # or linked ones: how many with 2, 3, 4 and 5 or more players
        self.ability = ability
        self.is_plain = not any(paid.routes or paid.later for paid in (reward, self.on_doubles))

    def pays(self, doubles: bool) -> Reward:
        return self.on_doubles if doubles else self.reward

    def room(self, players: int) -> int:
        """How many charges this side holds."""
        return self.linked[players - 2 if players < 5 else -1] if self.linked else self.squares

    def price(self, players: int) -> int:
        """How many charges a use of the ability costs."""
        return self.room(players) if self.linked else 1

    def effects(self) -> tuple[Effect, ...]:
        """Every part of its rewards and its ability."""
        holders = (self.reward, self.hard_way, self.ability)
        return tuple(part for holder in holders if holder for part in holder.parts)


BLANK = Side(Reward())


class Card:
    __slots__ = (
        "buys",
        "colony_vp",
        "cost",
        "deck",
        "deployed",
        "id",
        "is_colony",
        "level",
        "name",
        "note",
        "sector",
        "sectors",
        "ship_class",
        "station",
        "variable",
    )

    def __init__(
        self,
        *,
        card_id: str,
        deck: str,
        name: str,
        ship_class: str = "",
        cost: int = 0,
        sector: int = 1,
        variable: bool = False,
        station: Side = BLANK,
        deployed: Side = BLANK,
        colony_vp: int = 0,
        note: str = "",
    ) -> None:
        self.id = card_id
        self.deck = deck
        self.level = int(deck) if deck.isdigit() else 0
        self.is_colony = deck == COLONY
        self.name = name
        self.ship_class = ship_class
        self.cost = cost
        self.sector = sector
        self.variable = variable  # "8+": any sector from the printed one up
        self.sectors = tuple(range(sector, 13)) if variable else (sector,)
        self.buys: list[Buy] = [("buy", card_id, sector) for sector in self.sectors]
        self.station = station
        self.deployed = deployed
        self.colony_vp = colony_vp
        self.note = note

    def side(self, name: str) -> Side:
        return self.station if name == STATION else self.deployed

    def effects(self) -> tuple[Effect, ...]:
        return self.station.effects() + self.deployed.effects()

    @property
    def short_name(self) -> str:
        """The name without the fleet's initials and the hull number: 'Ride' for 'U.E.S. Ride 3066-E'."""
        words = self.name.split()
        if len(words) > 1 and words[0].count(".") >= 2:
            words = words[1:]
        if len(words) > 1 and words[-1][0].isdigit() and "-" in words[-1]:
            words = words[:-1]
        return " ".join(words)

    def __deepcopy__(self, memo: object) -> Self:
        return self

    def __repr__(self) -> str:
        return f"<Card {self.id}>"


VACANT = Card(card_id="", deck="", name="", cost=10**12)
"""Stands in an empty place in the shipyard or on a console. It pays nothing and cannot be bought."""


class CardSet:
    def __init__(self, cards: Iterable[Card]) -> None:
        self.by_id = {card.id: card for card in cards}
        self.starting = self._deck(START)
        self.relays = self._deck(RELAY)
        self.colonies = sorted(self._deck(COLONY), key=lambda card: (card.sector, card.id))
        self.ships = {level: self._deck(str(level)) for level in LEVELS}
        self.cheapest_ship = {level: _lowest_cost(ships) for level, ships in self.ships.items()}
        self.cheapest_colony = _lowest_cost(self.colonies)

    def find(self, card_id: object, what: str) -> Card:
        if not isinstance(card_id, str) or card_id not in self.by_id:
            raise GameError(f"{what} names the unknown card {shown(card_id)}.")
        return self.by_id[card_id]

    def _deck(self, deck: str) -> list[Card]:
        # By id, so that the order of a file's rows never changes a deal.
        return sorted((card for card in self.by_id.values() if card.deck == deck), key=lambda card: card.id)


def _lowest_cost(cards: list[Card]) -> int:
    return min((card.cost for card in cards), default=VACANT.cost)
