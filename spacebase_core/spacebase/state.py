"""Everything about a game of Space Base at one decision, as plain data."""

from typing import NamedTuple

from ..table.steps import Steps
from .cards.model import Card, CardSet
from .console import Console
from .vocabulary.events import Event
from .vocabulary.options import Buy, Decision, Option
from .vocabulary.steps import Step, StepName
from .vocabulary.values import Dice, SideName, Spot

Cards = tuple[Card, ...]


class Settings:
    """What the options fix for the whole game. Every copy shares it."""

    __slots__ = ("cards", "edition", "miners", "players", "seats_from", "takes_from", "turn_limit")

    def __init__(
        self, players: int, edition: int, miners: bool, turn_limit: int | None, cards: CardSet
    ) -> None:
        self.players = players
        self.edition = edition
        self.miners = miners
        self.turn_limit = turn_limit
        self.cards = cards
        # seats_from[seat]: everyone in turn order, that seat first
        self.seats_from = [(*range(first, players), *range(first)) for first in range(players)]
        # takes_from[seat]: the steps in which everyone takes that seat's roll, as they lie on the stack
        self.takes_from: list[list[Step]] = [
            [("take", seat) for seat in reversed(order)] for order in self.seats_from
        ]


class Draft(NamedTuple):
    """One seat's secret purchases at light speed, with its console and hand from before them."""

    console: Console  # never changed
    hand: Cards
    purchases: tuple[Buy, ...] = ()


class Payout:
    """One seat's rewards from one roll, while arrows, doubles or claims are still to be resolved."""

    __slots__ = ("chains", "doubles", "fired", "later", "starts")

    def __init__(self, starts: tuple[int, ...]) -> None:
        self.starts = starts  # the sector of each die, or of the sum
        self.chains: tuple[tuple[Spot, ...], ...] = ()  # all that each start has paid
        self.fired: tuple[tuple[SideName, int, int], ...] = ()  # arrows: side, sector, place in the stack
        self.doubles: tuple[tuple[str, int], ...] = ()  # the doubling card and its chain
        self.later: tuple[Step, ...] = ()  # claims and the like, which wait for the other rewards

    def copy(self) -> "Payout":
        twin = Payout(self.starts)
        twin.chains, twin.fired, twin.doubles, twin.later = self.chains, self.fired, self.doubles, self.later
        return twin


class State:
    """Only `consoles`, `payout`, `pending`, `rows` and `tally` change in place; the rest is replaced."""

    __slots__ = (
        "active",
        "bag",
        "bonus_dice",
        "buried",
        "colonies",
        "consoles",
        "decision",
        "decks",
        "dice",
        "drafts",
        "ending",
        "events",
        "first",
        "hands",
        "market",
        "overtime",
        "payout",
        "pending",
        "rolls",
        "round",
        "rows",
        "seed",
        "set_dice",
        "settings",
        "shift",
        "short_rows",
        "tally",
        "turn",
        "winners",
    )

    def __init__(self, settings: Settings, seed: int) -> None:
        self.settings = settings
        self.seed = seed
        self.turn = 0  # 0 during setup
        self.round = 1
        self.active = 0
        self.first = 0
        starting = Console(settings.players, settings.cards.starting)
        self.consoles = [starting.copy() for _ in range(settings.players)]

        self.rows: dict[int, Cards] = {}  # the shipyard by level, VACANT where a ship has been taken
        self.short_rows: tuple[int, ...] = ()  # the levels that may need a refill
        self.decks: dict[int, Cards] = {}  # by level, the top card first
        self.colonies: Cards = ()
        self.hands: dict[int, Cards] = {}  # by seat: a light-speed hand, or a peek
        self.drafts: dict[int, Draft] = {}  # by seat, until the last has bought at light speed
        self.buried: dict[str, int] = {}  # cards put under a deck, and the seat that saw them go
        self.market: tuple[str | None, ...] = ()  # Shy Plutonium dice on sale
        self.bag: tuple[str, ...] = ()

        self.rolls: tuple[Dice, ...] = ()  # fixed by a position
        self.set_dice: tuple[int, ...] = ()
        self.dice: Dice | None = None
        self.bonus_dice: Dice | None = None  # only while a bonus roll is resolved
        self.shift = 0
        self.payout: Payout | None = None
        self.tally: dict[str, int] = {}  # how often things have happened this turn

        self.ending = False
        self.overtime = False  # an extra round has been granted for a tie
        self.winners: list[int] = []
        self.pending: list[Step] = []
        self.decision: Decision | None = None
        self.events: list[Event] = []  # of the move being applied

    def copy(self) -> "State":
        twin = State.__new__(State)
        twin.settings = self.settings
        twin.seed = self.seed
        twin.turn = self.turn
        twin.round = self.round
        twin.active = self.active
        twin.first = self.first
        twin.consoles = [console.copy() for console in self.consoles]
        twin.rows = self.rows.copy()
        twin.short_rows = self.short_rows
        twin.decks = self.decks
        twin.colonies = self.colonies
        twin.hands = self.hands
        twin.drafts = self.drafts
        twin.buried = self.buried
        twin.market = self.market
        twin.bag = self.bag
        twin.rolls = self.rolls
        twin.set_dice = self.set_dice
        twin.dice = self.dice
        twin.bonus_dice = self.bonus_dice
        twin.shift = self.shift
        twin.payout = self.payout and self.payout.copy()
        twin.tally = self.tally.copy()
        twin.ending = self.ending
        twin.overtime = self.overtime
        twin.winners = self.winners
        twin.pending = self.pending.copy()
        twin.decision = self.decision
        twin.events = []
        return twin

    @property
    def asked(self) -> Decision:
        """The decision, for callers that cannot go on without one."""
        assert self.decision is not None
        return self.decision

    def is_roller(self, seat: int) -> bool:
        """Whether the seat is paid, and uses abilities, as the active player. So is a bonus roll's owner."""
        return seat == self.active or self.bonus_dice is not None

    def current_dice(self) -> Dice:
        dice = self.bonus_dice or self.dice
        assert dice is not None
        return dice

    def is_doubles(self) -> bool:
        first, second = self.current_dice()
        return first == second

    def count(self, happening: str) -> int:
        """Tally one more of something this turn, and return how many that makes."""
        self.tally[happening] = total = self.tally.get(happening, 0) + 1
        return total


STEPS: Steps[State, StepName, Option] = Steps()
