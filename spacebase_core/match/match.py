"""A game and those who play it. `answering` says who is asked, and `playing` makes the moves.

This adds what a screen may do besides: undo, look back, save, and ask whether the game is rated.
"""

from collections.abc import Callable, Collection
from functools import cached_property

from ..table.assistance import Preferences
from ..table.errors import GameError
from ..table.game import Game
from ..table.rules import S
from ..table.seating import GUEST
from ..table.thinking import Thought, finished
from . import undoing
from .lessons import Guide, Guiding
from .marks import REASONS, table_obstacle
from .memory import Memory
from .playing import QUICK_UNDOS, Playing
from .saving import Writer

__all__ = ["QUICK_UNDOS", "Match"]


class Match(Playing[S]):
    """It holds every secret. Screens are given a `SeatView` of it."""

    def __init__(
        self,
        game: Game[S],
        memory: Memory | None = None,
        preferences: Callable[[], Preferences] = Preferences,
        *,
        guide: Guiding | None = None,
        live: bool = True,
    ) -> None:
        """A game without a seating gets a person in every seat, so that nothing moves by itself."""
        super().__init__(game, memory or Memory(), preferences, guide, live)
        self._writer = Writer()

    @property
    def id(self) -> str:
        return self.memory.id

    @property
    def is_sealed(self) -> bool:
        """While a game between devices runs, nothing may show the dice to come or another seat's secrets."""
        return bool(self.memory.together) and not self.game.over

    @property
    def rating_obstacle(self) -> str:
        """Why the game is not rated; empty if it is."""
        return self._table_obstacle or REASONS[self.memory.mark]

    @property
    def is_rated(self) -> bool:
        return not self.rating_obstacle

    @property
    def is_undo_a_take_back(self) -> bool:
        """Whether the outcome of the last press has been seen."""
        points = self.memory.undo_points
        return bool(points) and (self.game.over or self.game.revealed_since(points[-1].move))

    @property
    def undo_obstacle(self) -> str:
        """Why undo is not possible; empty if it is."""
        if isinstance(self.guide, Guide):
            return undoing.NOTHING
        return undoing.obstacle(self.game, self.memory, self.seating)

    def undo_obstacle_for(self, seats: Collection[int]) -> str:
        """The same, for the people at one device."""
        if self._early and self._early.last_to_answer(seats) is not None:
            return ""
        return undoing.overtaken(self.game, self.memory, self.seating, seats) or self.undo_obstacle

    def undo(self) -> None:
        """Take back the last press. Its question is asked again, even if the assistant could answer it."""
        if self.undo_obstacle:
            raise GameError(self.undo_obstacle)
        if self.is_undo_a_take_back:
            self.mark("take_back")
        self._go_back()

    def undo_for(self, seats: Collection[int]) -> None:
        if obstacle := self.undo_obstacle_for(seats):
            raise GameError(obstacle)
        if self._early and (seat := self._early.last_to_answer(seats)) is not None:
            self._early.take_back(seat)
            self._consider()
        else:
            self.undo()

    def at(self, move_count: int) -> "Match[S]":
        """For a replay: the match as it stood after so many moves."""
        return finished(self.at_in_steps(move_count))

    def at_in_steps(self, move_count: int) -> "Thought[Match[S]]":
        game = yield from self.game.at_in_steps(move_count)
        return Match(game, Memory(self.id, unasked=self.memory.unasked_before(move_count)), live=False)

    def dumps(self) -> str:
        return self._writer.write(self.game, self.memory)

    def prepare_to_save(self) -> None:
        """In a quiet moment, so that the next `dumps` has less to do."""
        self._writer.look_ahead(self.game, self.memory)

    @cached_property
    def _table_obstacle(self) -> str:
        players = self.seating.players + (GUEST,) * bool(self.memory.together)  # a bot may have their seat
        return table_obstacle(players, self.game.options)
