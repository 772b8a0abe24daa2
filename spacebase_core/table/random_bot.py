"""The bot that can play any game."""

from math import floor
from random import Random
from typing import Any

from .decision import Option
from .game import Game, open_decision


class RandomBot:
    """Picks evenly among the legal options."""

    def __init__(self, seed: int = 0) -> None:
        self._uniform = Random(seed).random  # the one method that is stable across Python versions

    def choose(self, game: Game[Any]) -> Option:
        decision = game.state.decision or open_decision(game)  # which only raises, and is dear to call
        options: tuple[Option, ...] = decision.options
        return options[floor(self._uniform() * len(options))]
