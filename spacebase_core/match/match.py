"""A game and those who play it: whose answer is awaited, what is answered for them, and undo."""

from collections.abc import Callable, Collection, Generator, Sequence
from typing import Any, Generic, cast

from ..reports import Attempt
from ..shelf import BOTS, assistance_of
from ..table import checks
from ..table.assistance import Preferences, Situation
from ..table.decision import Event, Option
from ..table.errors import GameError
from ..table.game import Game, open_decision
from ..table.rules import S
from ..table.seating import GUEST, LINK, PEOPLE, Seating
from .drivers import Assistant, BotDriver, BotError, Driver, Person, Response
from .lessons import Guide
from .links.memory import Links
from .live.memory import Live
from .log import Log
from .memory import Changes, Memory, Unasked, UndoPoint
from .saving import Writer


class Match(Generic[S]):
    """It holds every secret. Screens are given a `SeatView` of it."""

    def __init__(
        self,
        game: Game[S],
        memory: Memory | None = None,
        preferences: Callable[[], Preferences] = Preferences,
        *,
        guide: Guide | None = None,
        live: bool = True,
    ) -> None:
        """A game without a seating gets a person in every seat, so that nothing moves by itself."""
        self.seating = game.seating = game.seating or Seating.unnamed(game.players)
        self.game = game
        self.memory = memory or Memory()
        if live:
            self._seat_other_devices()
        self.assistance = assistance_of(game.name)
        self.guide = guide
        self.live = live  # False in a replay, where nobody is asked and nothing moves
        self.drivers = [guide or self._driver(seat) for seat in range(game.players)]
        self.revision = 0  # goes up with every change
        self.last_choice = game.move_count  # the move that a person's latest press began
        self.attempt = Attempt()  # the move being made, for an error report
        self.stalled = False  # a move failed, and trying it again at once would only fail again
        self.fault: Exception | None = None  # one that play could go round, still to be told
        self._preferences = preferences
        self._writer = Writer()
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
    def is_sealed(self) -> bool:
        """While a game between devices runs, nothing may show the dice to come or another seat's secrets."""
        return bool(self.memory.together) and not self.game.over

    @property
    def moves_by_itself(self) -> bool:
        """Whether `step` has something to do."""
        return bool(self._response) and not self.stalled

    @property
    def waits_for_bot(self) -> bool:
        return self.moves_by_itself and isinstance(self._response, Generator)

    @property
    def undo_obstacle(self) -> str:
        """Why undo is not possible; empty if it is."""
        if not self.memory.undo_points or self.guide:
            return "There is nothing to undo."
        if not self.seating.take_backs and self.game.revealed_since(self.memory.undo_points[-1].move):
            advice = "" if self.memory.together else " A new table can allow take-backs."
            return f"Undo stops at the last roll or reveal.{advice}"
        return ""

    def undo_obstacle_for(self, seats: Collection[int]) -> str:
        """Between devices, the last press must have been made by one of these seats."""
        points = self.memory.undo_points
        if self.memory.together and points and points[-1].seat not in seats:
            return "Someone else has moved since, so there is nothing of yours to undo."
        return self.undo_obstacle

    def choose(self, options: Sequence[Option], orders: Changes | None = None) -> list[Event]:
        """One press by the person who is asked: any options in a row, and any change to their orders."""
        seat = self.asked_seat
        if seat is None:
            raise GameError("Nobody is being asked.")
        self.revision += 1
        if self.guide and not self.guide.accepts(self.game, options):
            return []
        self.last_choice = self.game.move_count
        self.memory.undo_points.add(UndoPoint(self.last_choice, seat))
        if orders is None:
            overruled = self.assistance.overruled(self.game.state, options)
            orders = {name: None for name in self.memory.orders_of(seat) if name in overruled}
        self.memory.change_orders_until_undone(seat, orders)
        try:
            return self._apply(options) if options else []
        except GameError:  # an illegal option changes nothing, even after legal ones
            self._go_back()
            raise

    def answer_under(self, orders: Changes) -> Sequence[Option]:
        """What the assistant would answer to the open decision if the seat had these orders as well."""
        situation = self._situation()
        given = {name: order for name, order in {**situation.orders, **orders}.items() if order}
        return self.assistance.answer(situation._replace(orders=given))

    def amend_orders(self, seat: int, orders: Changes) -> None:
        """At any time. It is no move, so undo passes it by."""
        self.memory.change_orders(seat, orders)
        self.reconsider()

    def reconsider(self) -> None:
        """After a change to what a person wants to be asked. An open question stays open."""
        self._consider()

    def step(self) -> list[Event] | None:
        """One move by a bot, or by the assistant. None: a bot has only thought a little."""
        response = self._response
        if not response:
            raise GameError("No bot or assistant has a move to make.")
        if isinstance(response, Generator):
            option = self._think(response)
            return None if option is None else self._apply([option])
        if self.assistance.is_undo_point(self.game.state):
            self.memory.undo_points.add(UndoPoint(self.game.move_count, open_decision(self.game).seat))
        return self._apply(response, unasked=not self.guide)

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
        self._go_back()

    def at(self, move_count: int) -> "Match[S]":
        """For a replay: the match as it stood after so many moves."""
        memory = Memory(self.id, unasked=self.memory.unasked_before(move_count))
        return Match(self.game.at(move_count), memory, live=False)

    def log(self, teller: Game[Any]) -> Log:
        """`teller` puts the events into words."""
        return Log(self.game.history.events, self.memory.unasked, teller.story, self.seating.shown_names)

    def dumps(self) -> str:
        return self._writer.write(self.game, self.memory)

    def _go_back(self) -> None:
        self.game = self.game.at(self.memory.undo_points[-1].move)
        self.last_choice, self.stalled = self.memory.go_back(), False
        self._consider()

    def _driver(self, seat: int) -> Driver:
        player = checks.one_of(self.seating.players[seat], "Each seat", (*PEOPLE, *BOTS))
        if player == LINK:
            return Person()
        return Assistant(Person(), self.assistance) if player in PEOPLE else BotDriver(player, seat)

    def _seat_other_devices(self) -> None:
        seating, memory = self.seating, self.memory
        seating.check_devices()
        if GUEST in seating.players and not memory.live:
            memory.live = Live(seating.seats_of(GUEST))
        if LINK in seating.players and not memory.links:
            memory.links = Links()
        if memory.together:  # a take-back would show the dice to come
            self.seating = self.game.seating = seating._replace(take_backs=False)

    def _situation(self) -> Situation[S]:
        game, is_alone = self.game, len(self.seating.seats_of(*PEOPLE)) == 1
        orders = self.memory.orders_of(open_decision(game).seat)
        return Situation(game, orders, self._preferences(), lambda: self.log(game).this_turn, is_alone)

    def _consider(self) -> None:
        """Work out who answers the open decision."""
        decision, memory = self.game.decision, self.memory
        self.revision += 1
        if decision is None or not self.live:
            self._response = ()
        elif memory.asked and not self.seating.is_bot(decision.seat):
            self._response = None
        else:
            try:
                self._response = self.drivers[decision.seat].respond(self._situation())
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
            self.drivers[seat] = BotDriver("random", seat)
            self._consider()
            raise BotError(self.seating.shown_names[seat]) from error

    def _apply(self, options: Sequence[Option], *, unasked: bool = False) -> list[Event]:
        game, memory = self.game, self.memory
        events: list[Event] = []
        self.stalled = True
        try:
            for option in options:
                self.attempt = Attempt(options=(option,))
                number, decision = game.move_count, open_decision(game)
                deed = self.assistance.deed(self._situation(), option) if unasked else ""
                followed = game.apply(option)
                memory.asked = False
                if unasked and len(decision.options) > 1 and (followed or deed):
                    memory.unasked.add(Unasked(number, decision.seat, deed))
                for seat, orders in [*memory.orders.items()]:
                    memory.follow_orders(seat, self.assistance.carried(orders, followed))
                events += followed
            self.attempt, self.stalled = Attempt(), False
        finally:
            self._consider()
        return events
