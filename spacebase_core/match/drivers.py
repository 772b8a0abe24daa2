"""Who answers for a seat."""

from collections.abc import Sequence
from typing import Any, Protocol, TypeAlias

from ..shelf import bot
from ..table.assistance import Assistance, Situation
from ..table.decision import Option
from ..table.game import Game, open_decision, thinking
from ..table.thinking import Thought

Response: TypeAlias = Sequence[Option] | Thought[Option] | None
"""Options to apply, a thought that will end in one, or None if a person must be asked."""


class BotError(Exception):
    """The bot at the seat with this name failed. A simpler one has taken its place."""


class Driver(Protocol):
    def respond(self, situation: Situation[Any]) -> Response: ...


class Person:
    """Someone at this screen or another."""

    def respond(self, situation: Situation[Any]) -> Response:
        return None


class Assistant:
    """Answers what its person need not be asked."""

    def __init__(self, person: Driver, assistance: Assistance[Any]) -> None:
        self._person = person
        self._assistance = assistance

    def respond(self, situation: Situation[Any]) -> Response:
        return self._assistance.answer(situation) or self._person.respond(situation)


class BotDriver:
    def __init__(self, name: str, seat: int) -> None:
        self._bot = bot(name, seed=seat)

    def respond(self, situation: Situation[Any]) -> Response:
        return self._think(situation.game)

    def _think(self, game: Game[Any]) -> Thought[Option]:
        option = yield from thinking(self._bot, game)
        if option not in open_decision(game).options:
            raise ValueError(f"The bot chose {option}, which is not an option.")
        return option
