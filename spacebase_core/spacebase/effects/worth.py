"""What the bots lend an effect, so that it can say what it is worth without knowing them."""

from typing import Literal, NamedTuple, Protocol

from ..cards.model import Card
from ..console import Console
from ..payout.board import Board
from ..state import Cards, State
from ..vocabulary.options import Decision
from ..vocabulary.values import Resource, Spot

WORTHWHILE = 0.05
"""The least gain for which a charge is spent. Being above 0, it also rules out going in circles."""

Feature = Literal[
    Resource, "shift", "dice_control", "repeat", "buy", "claim", "charge", "swap", "win", "exchange"
]
"""All that admiral's network was trained to see on a card."""
Changes = dict[Spot, Cards]
"""The cards that would lie in some spots."""


class Prices(NamedTuple):
    """Captain's, in VP, for one console and the time that is left."""

    rounds: float
    rivals: int
    board: Board[float]  # what the console's resources and arrows pay
    credit: float
    income: float
    token: float
    extra_buy: float
    ship: float  # for each credit of its cost
    charge: float
    # The share that counts, of a claimed ship and of what an ability would add to the board
    claim: float
    shift: float
    dice_control: float
    double: float
    swap: float

    @property
    def own_roll(self) -> float:
        return self.board.mean_roll(0)


class Appraiser(Protocol):
    """Captain at one decision. Every gain is in VP."""

    state: State
    decision: Decision
    seat: int
    console: Console

    @property
    def prices(self) -> Prices: ...

    def card(self, card_id: str) -> Card: ...

    def gain(self, card_id: str, sector: int) -> float:
        """From stationing a card."""

    def best_gain(self, card: Card) -> float:
        """From stationing it in the best sector open to it."""

    def gain_from_changing(self, changes: Changes) -> float: ...

    def charge_gain(self, card_id: str, room: int) -> float:
        """From a charge on a card with so many empty squares."""

    def credits_worth(self, credits: int, without: Card | None = None) -> float:
        """Of holding so many, perhaps with one card gone from the shipyard."""
