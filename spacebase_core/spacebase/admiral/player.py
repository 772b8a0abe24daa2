"""Admiral at the table: it takes the option that gives it the best chance of winning."""

from ...table.game import Game, open_decision
from ...table.thinking import Thought, finished
from ..payout.plain import plainly_best
from ..state import State
from ..vocabulary.options import Option
from .judge import rate_in_steps


class Admiral:
    """It uses no chance and keeps nothing between choices, so it needs no seed."""

    def choose(self, game: Game[State]) -> Option:
        return finished(self.think(game))

    def think(self, game: Game[State]) -> Thought[Option]:
        decision = open_decision(game)
        if len(decision.options) == 1:
            return decision.options[0]
        return plainly_best(game.state, decision) or (yield from rate_in_steps(game))[0].option
