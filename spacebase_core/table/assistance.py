"""What a match needs from a game in order to help the people who play it."""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Generic, NamedTuple, Protocol

from .decision import Event, Option
from .game import Game
from .rules import S
from .thinking import Thought

Orders = Mapping[str, tuple[str, ...]]
"""A seat's standing orders, each under the name of what it is for. Only the game knows what they mean."""


class Preferences(NamedTuple):
    """How much a person wants to be asked, in any game."""

    always_ask: Collection[str] = ()  # cards whose ability always stops play
    take_dice: bool = True


class Situation(NamedTuple, Generic[S]):
    """An open decision, with what an assistant may go by."""

    game: Game[S]
    orders: Orders  # of the seat that decides
    preferences: Preferences
    this_turn: Callable[[], Sequence[Event]]
    is_alone: bool  # no other person plays


class Assistance(Protocol[S]):
    """The module `assistance` of a game."""

    @property
    def EARLY_KINDS(self) -> Collection[str]:  # noqa: N802
        """The kinds of decision that people at their own devices all answer at the same moment."""

    def ahead(self, state: S, seat: int, /) -> S | None:
        """If the seat will soon have such a decision, a copy that has skipped the other seats to reach it."""

    def answer(self, situation: Situation[S], /) -> Sequence[Option]:
        """What to answer for a person without asking; nothing if they should be asked."""

    def deed(self, situation: Situation[S], option: Option, /) -> str:
        """Past-tense words for the log, if no event will tell of this answer."""

    def is_undo_point(self, state: S, /) -> bool:
        """Whether undo stops at this decision even if the assistant answers it."""

    def is_secret(self, state: S, /) -> bool:
        """Whether other people must look away from this decision."""

    def still_standing(self, state: S, orders: Orders, /) -> Orders:
        """The deciding seat's orders, less those that have done their work by now."""

    def overruled(self, state: S, options: Sequence[Option], /) -> Collection[str]:
        """The names of the orders that a person cancels by choosing these options."""

    def carried(self, orders: Orders, events: Sequence[Event], /) -> Orders:
        """The same orders, in the words that fit the table after these events."""

    def open_to_all(self, orders: Orders, /) -> Orders:
        """Those that are no secret."""

    def is_sound(self, name: str, order: Sequence[str], /) -> bool:
        """Whether an order from a save can be followed."""


class StandIn(Protocol[S]):
    """The module `stand_in` of a game: what is answered for a person whom only a turn link could ask."""

    TITLE: str
    ORDERS: Mapping[str, str]
    """The words for each order that a person may leave. The first is the default."""
    NOTE: str

    def stands_in(self, state: S, order: str, /) -> bool:
        """Whether the open decision is answered for its seat, which has left this order."""

    def answer(self, game: Game[S], order: str, /) -> Thought[Option]:
        """The game is redealt for the seat that decides."""
