"""Admiral at the table: it takes the option that gives it the best chance of winning."""

from typing import Any

from ...table.decision import Option
from ...table.game import Game, open_decision
from .habits import plainly_best
from .network import Network, shipped_network
from .search import Search


class Admiral:
    """It uses no chance and keeps nothing between choices, so the seed changes nothing."""

    def __init__(self, seed: int = 0, network: Network | None = None) -> None:
        self._network = network or shipped_network()

    def choose(self, game: Game[Any]) -> Option:
        decision = open_decision(game)
        options = list(decision.options)
        if len(options) == 1:
            return options[0]
        if plain := plainly_best(game.state, decision):
            return plain
        chances = Search(self._network, game.state, decision.seat).rate(options)
        return options[chances.index(max(chances))]
