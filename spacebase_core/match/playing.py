"""Making a match's moves: a person's presses, and the steps of bots and the assistant."""

from collections import deque
from collections.abc import Callable, Generator, Sequence
from typing import cast

from ..reports import Attempt
from ..table.assistance import Preferences
from ..table.decision import Event, Option
from ..table.errors import GameError
from ..table.game import Game, open_decision
from ..table.rules import S
from ..table.seating import GUEST
from .answering import Answering, Press
from .drivers import BotDriver, BotError, Person
from .lessons import Guiding
from .marks import Mark, worse
from .memory import Changes, Memory, Unasked, UndoPoint

QUICK_UNDOS = 12
"""The game is kept as it stood at so many undo points. Going back further means replaying moves."""


class Playing(Answering[S]):
    """The second of a `Match`'s layers. It notes where each press began, and goes back if one fails."""

    def __init__(
        self,
        game: Game[S],
        memory: Memory,
        preferences: Callable[[], Preferences],
        guide: Guiding | None,
        live: bool,
    ) -> None:
        super().__init__(game, memory, preferences, guide, live)
        self.last_choice = game.move_count  # the move that the latest press at this screen began
        self.attempt = Attempt()  # the move being made, for an error report
        self.stalled = False  # a move failed, and trying it again at once would only fail again
        self.rewinds: list[int] = []  # the move that each undo went back to
        self.most_at_once: int | None = None  # a press with more options is only begun, and `step` goes on
        self._at_undo_points: deque[Game[S]] = deque(maxlen=QUICK_UNDOS)

    @property
    def moves_by_itself(self) -> bool:
        """Whether `step` has something to do."""
        return bool(self._response) and not self.stalled

    @property
    def is_mid_press(self) -> bool:
        return self._press is not None

    @property
    def waits_for_bot(self) -> bool:
        return self.moves_by_itself and isinstance(self._response, Generator)

    def choose(self, options: Sequence[Option], orders: Changes | None = None) -> list[Event]:
        """One press by the person who is asked: any options in a row, and any change to their orders."""
        seat = self.asked_seat
        if seat is None:
            raise GameError("Nobody is being asked.")
        self.revision += 1
        if self.guide and not self.guide.accepts(self.game, options):
            return []
        start = self.game.move_count
        if seat in self.seating.people:
            self.last_choice = start
        self._note_undo_point()
        if orders is None:
            overruled = self.assistance.overruled(self.game.state, options)
            orders = {name: None for name in self.memory.orders_of(seat) if name in overruled}
        self.memory.change_orders_until_undone(seat, orders)
        if self.most_at_once is None or len(options) <= self.most_at_once:
            return self._play(Press(seat, start, deque(), []), options)
        return self._play(Press(seat, start, deque(options[1:]), []), options[:1])

    def choose_for(self, seat: int, options: Sequence[Option], orders: Changes | None = None) -> list[Event]:
        """As `choose`, for any person who has a question."""
        if self.asked_seat == seat:
            return self.choose(options, orders)
        if not (self._early and self.question_of(seat)):
            raise GameError("That seat is not being asked.")
        self._early.give(self.game, seat, options)
        self.amend_orders(seat, orders or {})
        return []

    def step(self) -> list[Event] | None:
        """One move by a bot or the assistant, or of a long press. None: there is nothing to tell yet."""
        response = self._response
        if not response:
            raise GameError("No bot or assistant has a move to make.")
        if press := self._press:
            return self._go_on_with(press)
        if isinstance(response, Generator):
            if (option := self._think(response)) is None:
                return None
            is_stand_in = not self.seating.is_bot(open_decision(self.game).seat)
            return self._apply([option], unasked=is_stand_in) + self._play_early_answers()
        if self.assistance.is_undo_point(self.game.state):
            self._note_undo_point()
        return self._apply(response, unasked=not self.guide) + self._play_early_answers()

    def follow(self, option: Option, *, unasked: bool) -> list[Event]:
        """A move that came by turn link."""
        return self._apply([option], unasked=unasked)

    def run(self) -> list[Event]:
        """Step until a person is asked or the game is over."""
        events: list[Event] = []
        while self.moves_by_itself:
            events += self.step() or ()
        return events

    def mark(self, mark: Mark) -> None:
        """For good: undo leaves it as it is."""
        if (mark := worse(self.memory.mark, mark)) != self.memory.mark:
            self.memory.mark = mark
            self.revision += 1

    def _play(self, press: Press, options: Sequence[Option]) -> list[Event]:
        only_for, self._press = press.seat if self.memory.together else None, press if press.waiting else None
        try:
            events = self._apply(options, only_for=only_for) if options else []
        except GameError:  # an illegal option changes nothing, even after legal ones
            self.stalled = False
            if not (self.memory.together and self.game.revealed_since(press.start)):  # or it could spy
                self._go_back()
            raise
        return events if self._press else events + self._play_early_answers()

    def _go_on_with(self, press: Press) -> list[Event] | None:
        try:
            press.events.extend(self._play(press, [press.waiting.popleft()]))
        except GameError:
            if self.seating.players[press.seat] != GUEST:  # a guest's fault is not the host's to hear of
                raise
            return []
        return None if self._press else press.events

    def _note_undo_point(self) -> None:
        self.memory.undo_points.add(UndoPoint(self.game.move_count, open_decision(self.game).seat))
        self._at_undo_points.append(self.game.copy())

    def _go_back(self) -> None:
        kept, self._press = self._at_undo_points, None
        self.game = kept.pop() if kept else self.game.at(self.memory.undo_points[-1].move)
        self.game.seating = self.seating
        self.last_choice, self.stalled = self.memory.go_back(), False
        self.rewinds.append(self.last_choice)
        self._consider()

    def _play_early_answers(self) -> list[Event]:
        option = self._early and self._early.take_due(self.game, is_asked=self.asked_seat is not None)
        if not option:
            return []
        self._response = None  # the answer is the person's, whatever the assistant would have said
        return self.choose([option])

    def _think(self, thought: Generator[None, None, Option]) -> Option | None:
        seat = open_decision(self.game).seat
        self.attempt = Attempt(bot=self.seating.players[seat])
        try:
            return next(thought)
        except StopIteration as end:
            return cast("Option", end.value)
        except Exception as error:
            if not self.seating.is_bot(seat):  # a stand-in has failed, but its person can still be asked
                self.drivers[seat] = Person()
                self._consider()
                raise
            self.drivers[seat] = BotDriver("random", seat)
            self.mark("failed_bot")
            self._consider()
            raise BotError(self.seating.shown_names[seat]) from error

    def _apply(
        self, options: Sequence[Option], *, unasked: bool = False, only_for: int | None = None
    ) -> list[Event]:
        game, memory = self.game, self.memory
        events: list[Event] = []
        self.stalled = True
        try:
            for option in options:
                self.attempt = Attempt(options=(option,))
                number, decision = game.move_count, open_decision(game)
                if only_for not in (None, decision.seat):
                    raise GameError("That is another seat's decision.")
                deed = self.assistance.deed(self._situation(game), option) if unasked else ""
                followed = game.apply(option)
                memory.asked = False
                if memory.links:
                    memory.links.note(number, decision.options.index(tuple(option)))
                if unasked and len(decision.options) > 1 and (followed or deed):
                    memory.unasked.add(Unasked(number, decision.seat, deed))
                for seat, orders in [*memory.orders.items()]:
                    memory.follow_orders(seat, self.assistance.carried(orders, followed))
                events += followed
            self.attempt, self.stalled = Attempt(), False
        finally:
            if self.stalled or game.over:
                self._press = None
            self._consider()
        return events
