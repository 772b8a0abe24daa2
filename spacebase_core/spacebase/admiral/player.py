"""Admiral at the table: it takes the option that gives it the best chance of winning."""

from ...table.game import Game, open_decision
from ...table.thinking import Thought, finished
from ..payout.plain import plainly_best
from ..state import State
from ..vocabulary.options import Option
from .judge import best_in_steps


class Admiral:
    """It uses no chance and keeps nothing between choices, so it needs no seed."""

    def choose(self, game: Game[State]) -> Option:
        return finished(self.think(game))

    def think(self, game: Game[State]) -> Thought[Option]:
        decision = open_decision(game)
        if len(decision.options) == 1:
            return decision.options[0]
        if plain := plainly_best(game.state, decision):
            return plain
        return (yield from best_in_steps(game))
