"""Who answers a match's open decision: a person, the assistant, a bot or a guide. It moves nothing."""

from collections import deque
from collections.abc import Callable, Sequence
from typing import Any, Generic, NamedTuple

from ..shelf import BOTS, assistance_of
from ..table import checks
from ..table.assistance import Preferences, Situation
from ..table.decision import Event, Option
from ..table.game import Game, open_decision
from ..table.rules import S
from ..table.seating import GUEST, LINK, PEOPLE, Seating
from .drivers import Assistant, BotDriver, Driver, Person, Response
from .lessons import Guiding
from .live.early import EarlyAnswers
from .log import Log
from .memory import Changes, Memory


class Press(NamedTuple):
    """A person's answer, while it is being played."""

    seat: int
    start: int  # the number of its first move
    waiting: deque[Option]
    events: list[Event]  # that no caller has been given yet


class Answering(Generic[S]):
    """The first of a `Match`'s layers."""

    def __init__(
        self,
        game: Game[S],
        memory: Memory,
        preferences: Callable[[], Preferences],
        guide: Guiding | None,
        live: bool,
    ) -> None:
        self.seating = game.seating = game.seating or Seating.unnamed(game.players)
        self.game = game
        self.memory = memory
        if live:
            self.seating = game.seating = self.memory.take_up(self.seating)
        self.assistance = assistance_of(game.name)
        self.guide = guide
        self.live = live  # False in a replay, where nobody is asked and nothing moves
        self.drivers = [guide or self._driver(seat) for seat in range(game.players)]
        self.revision = 0  # goes up with every change
        self.fault: Exception | None = None  # one that play could go round, still to be told
        self.guests_preferences: dict[int, Preferences] = {}  # by seat
        self._press: Press | None = None
        self._preferences = preferences
        self._early = self.memory.live and EarlyAnswers(self.memory.live, self.assistance, self._assist)
        self._response: Response = ()
        self._consider()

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

    def log(self, teller: Game[Any]) -> Log:
        """`teller` puts the events into words."""
        return Log(self.game.history.events, self.memory.unasked, teller.story, self.seating.shown_names)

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
