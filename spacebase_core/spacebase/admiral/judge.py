"""Admiral's opinion of a game: each seat's chance of winning, and what each option would make of it."""

from typing import Any, NamedTuple

from ...table.decision import Option
from ...table.game import Game, open_decision
from .network import shipped_network
from .search import Search


class Rating(NamedTuple):
    option: Option
    chance: float  # that the deciding seat wins


def win_chances(game: Game[Any]) -> list[float]:
    """By seat, from public facts only."""
    if game.over:
        return [(seat in game.winners) / len(game.winners) for seat in range(game.players)]
    chances = [Search(shipped_network(), game.state, seat).chance_now() for seat in range(game.players)]
    total = 0.0
    for chance in chances:
        total += chance
    return [chance / total for chance in chances]


def rate_options(game: Game[Any]) -> list[Rating]:
    """Every option of the open decision, best first. Only what the deciding seat may know is used."""
    decision = open_decision(game)
    options = list(decision.options)
    chances = Search(shipped_network(), game.state, decision.seat).rate(options)
    return sorted(map(Rating, options, chances), key=lambda rating: -rating.chance)
