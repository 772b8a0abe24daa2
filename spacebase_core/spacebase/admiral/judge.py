"""Admiral's opinion of a game: each seat's chance of winning, and what each option would make of it."""

from typing import NamedTuple

from ...table.game import Game, open_decision
from ...table.thinking import Thought, finished
from ..certainty.comparison import fill_other_sectors
from ..certainty.ranking import Certainties
from ..state import State
from ..vocabulary.options import Option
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
    return chances_in(game.state)


def chances_in(position: State) -> list[float]:
    network, state = shipped_network(), blindfolded(position)
    if not Foresight(network, 0).skip_to(state, JUDGED):
        return [(seat in state.winners) / len(state.winners) for seat in range(len(state.consoles))]
    return network.judge(state)


def rate_options(game: Game[State]) -> list[Rating]:
    return finished(rate_in_steps(game))


def rate_in_steps(game: Game[State], *, only_the_best: bool = False) -> Thought[list[Rating]]:
    """Every option of the open decision, best first. Only what the deciding seat may know is used."""
    estimates = yield from estimate_in_steps(game, only_the_best=only_the_best)
    return (yield from _corrected(game.state, estimates))


def best_in_steps(game: Game[State]) -> Thought[Option]:
    """The first of `rate_in_steps(game, only_the_best=True)`, with less comparing where that is safe."""
    estimates = yield from estimate_in_steps(game, only_the_best=True)
    favourite = estimates[0].option
    if not _could_win_soon(game.state):
        peers = [rating for rating in estimates if not fill_other_sectors(rating.option, favourite)]
        if len(peers) < len(estimates) and (yield from _corrected(game.state, peers))[0] == estimates[0]:
            return favourite
    return (yield from _corrected(game.state, estimates))[0].option


def estimate_in_steps(game: Game[State], *, only_the_best: bool = False) -> Thought[list[Rating]]:
    """The network's own ratings, best first, before what is certain has corrected them."""
    options = open_decision(game).options
    network = yield from shipped_network_in_steps()
    chances = yield from Search(network, game.state, only_the_best=only_the_best).rate()
    return sorted(map(Rating, options, chances), key=lambda rating: -rating.chance)


def _corrected(state: State, estimates: list[Rating]) -> Thought[list[Rating]]:
    certainties = Certainties(state, MOST_POSITIONS_FOR_A_WIN * _could_win_soon(state))
    verdicts = yield from certainties.ranked({(option,): chance for option, chance in estimates})
    return [Rating(verdict.path[0], verdict.chance) for verdict in verdicts]


def _could_win_soon(state: State) -> bool:
    sides = state.consoles[state.asked.seat].squared.values()
    return not is_far_from_the_end(state) or any(side.ability and side.ability.has("win") for side in sides)
