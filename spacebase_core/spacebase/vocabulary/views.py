"""What `game.view(seat)` holds. Keys that stand for a level or a sector are text, as in JSON."""

from typing import NotRequired, TypedDict

from .options import DecisionKind
from .values import CardId, DieName, Face, Seat


class ConsoleView(TypedDict):
    credits: int
    income: int
    vp: int
    stationed: dict[str, CardId | None]
    deployed: dict[str, list[CardId]]
    charges: dict[CardId, int]
    tokens: NotRequired[int]  # these two with Miners
    dice: NotRequired[list[DieName]]


class DecisionView(TypedDict):
    seat: Seat
    kind: DecisionKind
    about: CardId | None


class View(TypedDict):
    turn: int
    round: int
    active: Seat
    first: Seat
    ending: bool
    overtime: bool
    shipyard: list[CardId]
    colonies: list[CardId]
    seats: list[ConsoleView]
    rows: dict[str, list[CardId | None]]
    decks: dict[str, int]
    hand: list[CardId]
    dice: list[Face] | None
    set_dice: list[Face]
    bonus_dice: list[Face] | None
    shift: int
    decision: DecisionView | None
    winners: list[Seat]
    market: NotRequired[list[DieName | None]]  # with Miners
