"""A game and those who play it: whose answer is awaited, what is answered for them, and undo."""

from collections import deque
from collections.abc import Callable, Collection, Generator, Sequence
from functools import cached_property
from typing import Any, Generic, NamedTuple, cast

from ..reports import Attempt
from ..shelf import BOTS, assistance_of
from ..table import checks
from ..table.assistance import Preferences, Situation
from ..table.decision import Event, Option
from ..table.errors import GameError
from ..table.game import Game, open_decision
from ..table.rules import S
from ..table.seating import GUEST, LINK, PEOPLE, Seating
from ..table.thinking import Thought, finished
from . import undoing
from .drivers import Assistant, BotDriver, BotError, Driver, Person, Response
from .lessons import Guide, Guiding
from .live.early import EarlyAnswers
from .log import Log
from .marks import REASONS, Mark, table_obstacle, worse
from .memory import Changes, Memory, Unasked, UndoPoint
from .saving import Writer

QUICK_UNDOS = 12
"""The game is kept as it stood at so many undo points. Going back further means replaying moves."""


class _Press(NamedTuple):
    """A person's answer, while it is being played."""

    seat: int
    start: int  # the number of its first move
    waiting: deque[Option]
    events: list[Event]  # that no caller has been given yet


class Match(Generic[S]):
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
        self.seating = game.seating = game.seating or Seating.unnamed(game.players)
        self.game = game
        self.memory = memory or Memory()
        if live:
            self.seating = game.seating = self.memory.take_up(self.seating)
        self.assistance = assistance_of(game.name)
        self.guide = guide
        self.live = live  # False in a replay, where nobody is asked and nothing moves
        self.drivers = [guide or self._driver(seat) for seat in range(game.players)]
        self.revision = 0  # goes up with every change
        self.last_choice = game.move_count  # the move that the latest press at this screen began
        self.attempt = Attempt()  # the move being made, for an error report
        self.stalled = False  # a move failed, and trying it again at once would only fail again
        self.fault: Exception | None = None  # one that play could go round, still to be told
        self.rewinds: list[int] = []  # the move that each undo went back to
        self.guests_preferences: dict[int, Preferences] = {}  # by seat
        self.most_at_once: int | None = None  # a press with more options is only begun, and `step` goes on
        self._press: _Press | None = None
        self._preferences = preferences
        self._early = self.memory.live and EarlyAnswers(self.memory.live, self.assistance, self._assist)
        self._writer = Writer()
        self._at_undo_points: deque[Game[S]] = deque(maxlen=QUICK_UNDOS)
        self._response: Response = ()
        self._consider()

    @property
    def id(self) -> str:
        return self.memory.id

    @property
    def asked_seat(self) -> int | None:
        """The seat whose person has been asked the open decision, here or on another device."""
        return open_decision(self.game).seat if self._response is None else None

    @property
    def awaited(self) -> list[int]:
        """The seats of all the people who have a question."""
        return [seat for seat in range(self.game.players) if self.question_of(seat)]

    def question_of(self, seat: int) -> Game[S] | None:
        """The game in which the seat's person is asked: the true one, or in live play perhaps a preview."""
        if self.asked_seat == seat:
            return self.game
        return self._early.preview(self.game, seat) if self._early and not self.seating.is_bot(seat) else None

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
    def moves_by_itself(self) -> bool:
        """Whether `step` has something to do."""
        return bool(self._response) and not self.stalled

    @property
    def is_mid_press(self) -> bool:
        return self._press is not None

    @property
    def waits_for_bot(self) -> bool:
        return self.moves_by_itself and isinstance(self._response, Generator)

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
            return self._play(_Press(seat, start, deque(), []), options)
        return self._play(_Press(seat, start, deque(options[1:]), []), options[:1])

    def choose_for(self, seat: int, options: Sequence[Option], orders: Changes | None = None) -> list[Event]:
        """As `choose`, for any person who has a question."""
        if self.asked_seat == seat:
            return self.choose(options, orders)
        if not (self._early and self.question_of(seat)):
            raise GameError("That seat is not being asked.")
        self._early.give(self.game, seat, options)
        self.amend_orders(seat, orders or {})
        return []

    def answer_under(self, orders: Changes) -> Sequence[Option]:
        """What the assistant would answer to the open decision if the seat had these orders as well."""
        situation = self._situation(self.game)
        given = {name: order for name, order in {**situation.orders, **orders}.items() if order}
        return self.assistance.answer(situation._replace(orders=given))

    def amend_orders(self, seat: int, orders: Changes) -> None:
        """At any time. It is no move, so undo passes it by."""
        self.memory.change_orders(seat, orders)
        self.reconsider()

    def reseat(self, seating: Seating) -> None:
        """Give seats other names, or other players."""
        before, self.seating, self.game.seating = self.seating, seating, seating
        for seat, player in enumerate(seating.players):
            if player != before.players[seat]:
                self.drivers[seat] = self._driver(seat)
        self._consider()

    def reconsider(self) -> None:
        """After a change to what a person wants to be asked. An open question stays open."""
        self._consider()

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

    def mark(self, mark: Mark) -> None:
        """For good: undo leaves it as it is."""
        if (mark := worse(self.memory.mark, mark)) != self.memory.mark:
            self.memory.mark = mark
            self.revision += 1

    def at(self, move_count: int) -> "Match[S]":
        """For a replay: the match as it stood after so many moves."""
        return finished(self.at_in_steps(move_count))

    def at_in_steps(self, move_count: int) -> "Thought[Match[S]]":
        game = yield from self.game.at_in_steps(move_count)
        return Match(game, Memory(self.id, unasked=self.memory.unasked_before(move_count)), live=False)

    def log(self, teller: Game[Any]) -> Log:
        """`teller` puts the events into words."""
        return Log(self.game.history.events, self.memory.unasked, teller.story, self.seating.shown_names)

    def dumps(self) -> str:
        return self._writer.write(self.game, self.memory)

    def prepare_to_save(self) -> None:
        """In a quiet moment, so that the next `dumps` has less to do."""
        self._writer.look_ahead(self.game, self.memory)

    @cached_property
    def _table_obstacle(self) -> str:
        players = self.seating.players + (GUEST,) * bool(self.memory.together)  # a bot may have their seat
        return table_obstacle(players, self.game.options)

    def _play(self, press: _Press, options: Sequence[Option]) -> list[Event]:
        only_for, self._press = press.seat if self.memory.together else None, press if press.waiting else None
        try:
            events = self._apply(options, only_for=only_for) if options else []
        except GameError:  # an illegal option changes nothing, even after legal ones
            self.stalled = False
            if not (self.memory.together and self.game.revealed_since(press.start)):  # or it could spy
                self._go_back()
            raise
        return events if self._press else events + self._play_early_answers()

    def _go_on_with(self, press: _Press) -> list[Event] | None:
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

    def _assist(self, preview: Game[S]) -> Sequence[Option]:
        try:
            return self.assistance.answer(self._situation(preview))
        except Exception as error:
            self.fault = error
            return ()

    def _driver(self, seat: int) -> Driver:
        player = checks.one_of(self.seating.players[seat], "Each seat", (*PEOPLE, *BOTS))
        if player == LINK:
            from .links.absence import Absent

            return Absent(self.memory.links) if self.memory.links else Person()
        return Assistant(Person(), self.assistance) if player in PEOPLE else BotDriver(player, seat)

    def _situation(self, game: Game[S]) -> Situation[S]:
        seat, is_alone = open_decision(game).seat, len(self.seating.seats_of(*PEOPLE)) == 1
        is_guest = self.seating.players[seat] == GUEST
        preferences = self.guests_preferences.get(seat, Preferences()) if is_guest else self._preferences()
        return Situation(
            game, self.memory.orders_of(seat), preferences, lambda: self.log(game).this_turn, is_alone
        )

    def _consider(self) -> None:
        """Work out who answers the open decision."""
        decision, memory = self.game.decision, self.memory
        self.revision += 1
        if self._early:
            self._early.forget_previews()
        if self._press:
            self._response = [self._press.waiting[0]]
        elif decision is None or not self.live:
            self._response = ()
        elif memory.asked and not self.seating.is_bot(decision.seat):
            self._response = None
        else:
            try:
                self._response = self.drivers[decision.seat].respond(self._situation(self.game))
                if orders := memory.orders_of(decision.seat):
                    memory.follow_orders(
                        decision.seat, self.assistance.still_standing(self.game.state, orders)
                    )
            except Exception as error:  # the assistant has failed, but its person can still be asked
                self._response, self.fault = None, error
        memory.asked = self._response is None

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
