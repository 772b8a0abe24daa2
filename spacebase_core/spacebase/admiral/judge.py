"""Admiral's opinion of a game: each seat's chance of winning, and what each option would make of it."""

from typing import NamedTuple

from ...table.game import Game, open_decision
from ...table.thinking import Thought, finished
from ..certainty.ranking import Certainties
from ..state import State
from ..vocabulary.options import Option
from .features import seat_blocks
from .foresight import JUDGED, Foresight, blindfolded
from .network import shipped_network, shipped_network_in_steps
from .next_round import is_far_from_the_end
from .search import Search

MOST_POSITIONS_FOR_A_WIN = 500
"""Fewer than the coach searches: the whole table waits for a bot."""


class Rating(NamedTuple):
    option: Option
    chance: float  # that the deciding seat wins


def win_chances(game: Game[State]) -> list[float]:
    """By seat, from public facts only."""
    network, state = shipped_network(), blindfolded(game.state)
    if not Foresight(network, 0).skip_to(state, JUDGED):
        return [(seat in state.winners) / len(state.winners) for seat in range(game.players)]
    return network.chances(seat_blocks(state))


def rate_options(game: Game[State]) -> list[Rating]:
    return finished(rate_in_steps(game))


def rate_in_steps(game: Game[State], *, only_the_best: bool = False) -> Thought[list[Rating]]:
    """Every option of the open decision, best first. Only what the deciding seat may know is used."""
    estimates = yield from estimate_in_steps(game, only_the_best=only_the_best)
    certainties = Certainties(game.state, MOST_POSITIONS_FOR_A_WIN * _could_win_soon(game.state))
    verdicts = yield from certainties.ranked({(option,): chance for option, chance in estimates})
    return [Rating(verdict.path[0], verdict.chance) for verdict in verdicts]


def estimate_in_steps(game: Game[State], *, only_the_best: bool = False) -> Thought[list[Rating]]:
    """The network's own ratings, best first, before what is certain has corrected them."""
    options = open_decision(game).options
    network = yield from shipped_network_in_steps()
    chances = yield from Search(network, game.state, only_the_best=only_the_best).rate()
    return sorted(map(Rating, options, chances), key=lambda rating: -rating.chance)


def _could_win_soon(state: State) -> bool:
    sides = state.consoles[state.asked.seat].squared.values()
    return not is_far_from_the_end(state) or any(side.ability and side.ability.has("win") for side in sides)
