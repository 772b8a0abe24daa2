"""A game gone over move by move: the chances of winning, the costliest choices, and luck beside skill."""

from ...table.coaching import (
    CLOSE_TO_ANOTHER,
    MISTAKES_A_SEAT,
    Account,
    Loss,
    Mistake,
    Moment,
    Review,
    Work,
    accounts,
    at_a_standstill,
    moves_to_review,
)
from ...table.game import Game
from ...table.thinking import finished
from ..state import State
from ..vocabulary.options import Option
from .hints import hint_in_steps
from .judging import MARGIN, Judge, admirals_judge, verdicts

__all__ = ["Account", "Mistake", "Moment", "Review", "review", "review_in_steps"]  # as pickles name them

SMALLEST_MISTAKE = MARGIN
SHARE_FOR_THE_MOVES = 0.95
"""Of the work; the rest is putting mistakes into words."""


def review(game: Game[State], judge: Judge | None = None) -> Review:
    """Of the moves that can be replayed: all of them, unless play went on from a save's snapshot."""
    return finished(review_in_steps(game, judge))


def review_in_steps(game: Game[State], judge: Judge | None = None) -> Work[Review]:
    moves, replay = moves_to_review(game), game.at(game.earliest_move)
    judge = judge or (yield from admirals_judge(replay))
    timeline = [_moment(replay, judge)]
    losses: list[list[Loss]] = [[] for _ in range(game.players)]
    for done, move in enumerate(moves, 1):
        progress = SHARE_FOR_THE_MOVES * done / len(moves)
        cost = yield from _cost(replay, move.option, judge, progress)
        yield progress
        if cost > 0:
            losses[move.seat].append(Loss(cost, _moment(replay, judge)))
        events = replay.apply(move.option)
        if done == len(moves) or any(event[0] == "turn" for event in events):
            timeline.append(_moment(replay, judge))

    mistakes = []
    for own in losses:
        mistakes.append((yield from _costliest(game, own, judge)))  # noqa: PERF401 - no comprehension may yield
    return Review(timeline, accounts(timeline, losses), mistakes)


def _moment(game: Game[State], judge: Judge) -> Moment:
    state = game.state
    turns_done = state.settings.seats_from[state.first].index(state.active) + game.over if state.turn else 0
    return Moment(game.move_count, state.round + turns_done / game.players, judge.win_chances(game))


def _cost(game: Game[State], chosen: Option, judge: Judge, progress: float) -> Work[float]:
    if game.decision is None or len(game.decision.options) == 1:
        return 0.0
    ranked = yield from verdicts(judge, game, progress)
    return ranked[0].chance - next(verdict.chance for verdict in ranked if verdict.path == (chosen,))


def _costliest(game: Game[State], losses: list[Loss], judge: Judge) -> Work[list[Mistake]]:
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
