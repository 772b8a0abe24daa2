"""The driver of a person who plays by turn links, while the game is not on their device."""

from typing import Any

from ...shelf import stand_in_of
from ...table.assistance import Situation
from ...table.decision import Option
from ...table.game import Game, open_decision
from ...table.thinking import Thought
from ..drivers import Response
from .memory import Links


def order_of(game: str, links: Links, seat: int) -> str:
    """An order that only a later release knows counts as the default."""
    known = stand_in_of(game).ORDERS
    return links.orders[seat] if links.orders[seat] in known else next(iter(known))


class Absent:
    """What their standing order does not answer waits for a link."""

    def __init__(self, links: Links) -> None:
        self._links = links

    def respond(self, situation: Situation[Any]) -> Response:
        game, decision = situation.game, open_decision(situation.game)
        order = order_of(game.name, self._links, decision.seat)
        if not stand_in_of(game.name).stands_in(game.state, order):
            return None
        return decision.options if len(decision.options) == 1 else _think(game, order)


def _think(game: Game[Any], order: str) -> Thought[Option]:
    decision = open_decision(game)
    option = yield from stand_in_of(game.name).answer(game.redeal(decision.seat, 0), order)
    if option not in decision.options:
        raise ValueError(f"The stand-in chose {option}, which is not an option.")
    return option
