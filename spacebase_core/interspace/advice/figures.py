"""The figures of a finished game."""

from collections import Counter
from typing import NamedTuple

from ...table.game import Game
from ...table.thinking import Thought, finished
from ..model.state import State
from ..turn.scoring import scores, vp_breakdown
from ..vocabulary.events import EventKind

DEEDS: tuple[EventKind, ...] = ("discovered", "colonized", "conquered", "battle", "lost")


class Review(NamedTuple):
    first_turn: int
    vp: list[list[int]]  # by seat: as each turn began, and at the end
    sources: list[dict[str, int]]  # by seat: planet or objective -> VP
    deeds: list[Counter[str]]  # by seat: how many events of each kind in DEEDS


def review(game: Game[State]) -> Review:
    return finished(review_in_steps(game))


def review_in_steps(game: Game[State]) -> Thought[Review]:
    start = game.at(game.earliest_move)
    state, standings = start.state, [scores(start.state, secret=True)]
    # Scores change in many ways, so they are read from the rules rather than added up from events.
    for move in game.moves(game.earliest_move):
        events = game.rules.apply(state, move.option)
        if any(event[0] == "turn" and event[2] > 1 for event in events):
            standings.append(scores(state, secret=True))
        yield
    seats, deeds = range(game.players), [event for event in game.events if event[0] in DEEDS]
    return Review(
        game.turn - len(standings),
        [[standing[seat] for standing in (*standings, game.scores)] for seat in seats],
        [vp_breakdown(game.state, seat) for seat in seats],
        [Counter(event[0] for event in deeds if event[1] == seat) for seat in seats],
    )
