"""A game gone over move by move: the chances of winning, the costliest choices, and luck beside skill."""

from collections.abc import Sequence
from typing import NamedTuple

from ...table.errors import GameError
from ...table.game import Game
from ...table.thinking import finished
from ..state import State
from ..vocabulary.options import Option
from .hints import CLOSE_TO_ANOTHER, Advice, hint_in_steps
from .judging import MARGIN, Judge, Work, admirals_judge, at_a_standstill, verdicts

MISTAKES_A_SEAT = 3
SMALLEST_MISTAKE = MARGIN
SHARE_FOR_THE_MOVES = 0.95
"""Of the work; the rest is putting mistakes into words."""


class Moment(NamedTuple):
    move: int  # `game.at(move)` is this position
    time: float  # in rounds: 3.5 is half way through round 3
    chances: list[float]  # by seat


class Mistake(NamedTuple):
    moment: Moment  # just before the choice
    played: Advice
    better: Advice

    @property
    def cost(self) -> float:
        return self.better.chance - self.played.chance


class Account(NamedTuple):
    """One seat's chance of winning: start + choices + rivals + luck = end."""

    start: float
    choices: float  # never above 0: what its own choices lost against the best ones
    rivals: float  # never below 0: its share of what the others' choices lost
    luck: float  # the rest, which is what dice and cards moved
    end: float

    def in_points(self) -> tuple[int, ...]:
        """As whole percentage points that still add up."""
        start, choices, rivals, _, end = (round(100 * part) for part in self)
        return start, choices, rivals, end - start - choices - rivals, end


class Review(NamedTuple):
    timeline: list[Moment]  # the first position, the start of each turn, and the last position
    accounts: list[Account]  # by seat
    mistakes: list[list[Mistake]]  # by seat, the costliest first


class _Loss(NamedTuple):
    cost: float
    moment: Moment


def review(game: Game[State], judge: Judge | None = None) -> Review:
    """Of the moves that can be replayed: all of them, unless play went on from a save's snapshot."""
    return finished(review_in_steps(game, judge))


def review_in_steps(game: Game[State], judge: Judge | None = None) -> Work[Review]:
    first, seats = game.earliest_move, range(game.players)
    moves = game.moves(first)
    if not moves:
        raise GameError(
            "This game's moves were made under rules that have since changed, so they cannot be gone over."
            if first
            else "No move has been made in this game."
        )
    replay = game.at(first)
    judge = judge or (yield from admirals_judge(replay))
    timeline = [_moment(replay, judge)]
    losses: list[list[_Loss]] = [[] for _ in seats]
    gifts = [0.0 for _ in seats]
    for done, move in enumerate(moves, 1):
        progress = SHARE_FOR_THE_MOVES * done / len(moves)
        cost = yield from _cost(replay, move.option, judge, progress)
        yield progress
        if cost > 0:
            moment = _moment(replay, judge)
            losses[move.seat].append(_Loss(cost, moment))
            for seat, share in _shares(moment.chances, move.seat).items():
                gifts[seat] += cost * share
        events = replay.apply(move.option)
        if done == len(moves) or any(event[0] == "turn" for event in events):
            timeline.append(_moment(replay, judge))

    accounts, mistakes = [], []
    for seat in seats:
        start, end = timeline[0].chances[seat], timeline[-1].chances[seat]
        choices = -sum(loss.cost for loss in losses[seat])
        accounts.append(Account(start, choices, gifts[seat], end - start - choices - gifts[seat], end))
        mistakes.append((yield from _costliest(game, losses[seat], judge)))
    return Review(timeline, accounts, mistakes)


def _moment(game: Game[State], judge: Judge) -> Moment:
    state = game.state
    turns_done = state.settings.seats_from[state.first].index(state.active) + game.over if state.turn else 0
    return Moment(game.move_count, state.round + turns_done / game.players, judge.win_chances(game))


def _cost(game: Game[State], chosen: Option, judge: Judge, progress: float) -> Work[float]:
    if game.decision is None or len(game.decision.options) == 1:
        return 0.0
    ranked = yield from verdicts(judge, game, progress)
    return ranked[0].chance - next(verdict.chance for verdict in ranked if verdict.path == (chosen,))


def _shares(chances: Sequence[float], loser: int) -> dict[int, float]:
    """What one seat throws away goes to the others in proportion to their chances."""
    others = {seat: chance + 1e-9 for seat, chance in enumerate(chances) if seat != loser}
    return {seat: chance / sum(others.values()) for seat, chance in others.items()}


def _costliest(game: Game[State], losses: list[_Loss], judge: Judge) -> Work[list[Mistake]]:
    found: dict[int, Mistake] = {}  # by turn: one missed chance is often offered several times in it
    for cost, moment in sorted(losses, key=lambda loss: -loss.cost):
        if len(found) == MISTAKES_A_SEAT or cost < SMALLEST_MISTAKE:
            break
        before = game.at(moment.move)
        if before.turn in found:
            continue
        options = tuple(move.option for move in game.moves(moment.move))
        ranked = yield from at_a_standstill(hint_in_steps(before, judge, played=options), SHARE_FOR_THE_MOVES)
        played = next(advice for advice in ranked if advice.path == options[: len(advice.path)])
        if ranked[0].chance - played.chance >= SMALLEST_MISTAKE:
            # Beside the move that was played, this remark would seem to be about that move.
            reason = ranked[0].reason.removesuffix(CLOSE_TO_ANOTHER).rstrip()
            found[before.turn] = Mistake(moment, played, ranked[0]._replace(reason=reason))
    return sorted(found.values(), key=lambda mistake: -mistake.cost)
