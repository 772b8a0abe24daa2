"""A game gone over step by step: the chances of winning, the turning points and the costliest choices."""

from collections.abc import Sequence
from typing import NamedTuple

from ...table import coaching
from ...table.coaching import MISTAKES_A_SEAT, Loss, Mistake, Moment, Work, at_a_standstill
from ...table.game import Game, open_decision
from ...table.thinking import finished
from ..model.state import State
from ..vocabulary.options import Option
from . import hints, trials
from .judging import is_milestone, win_chances
from .parts import Choice
from .turning_points import TurningPoint, turning_points

MARGIN = 0.01  # a smaller difference between two plans is not counted
SMALLEST_MISTAKE = 0.03
SHARE_FOR_THE_MOVES = 0.95


class Review(coaching.Review):
    """It unpacks into the same three as Space Base's."""

    turning_points: Sequence[TurningPoint] = ()


class _Step(NamedTuple):
    """One seat's economy or movement."""

    move: int
    seen: Game[State]
    played: list[Option]


class _Slip(NamedTuple):
    loss: Loss
    step: _Step
    better: list[Choice]


def review(game: Game[State]) -> Review:
    """Of the moves that can be replayed: all of them, unless play went on from a save's snapshot."""
    return finished(review_in_steps(game))


def review_in_steps(game: Game[State]) -> Work[Review]:
    moves, replay = coaching.moves_to_review(game), game.at(game.earliest_move)
    timeline, step = [_moment(replay)], None
    slips: list[list[_Slip]] = [[] for _ in range(game.players)]
    for done, move in enumerate(moves, 1):
        progress = SHARE_FOR_THE_MOVES * done / len(moves)
        if step is None and move.kind in trials.WHOLE_STEPS:
            step = _Step(replay.move_count, hints.as_seen(replay), [])
        if step and move.seat == open_decision(step.seen).seat:
            step.played.append(move.option)
        events = replay.apply(move.option)
        yield progress
        if step and trials.step_of(replay.state) != trials.step_of(step.seen.state):
            slip = yield from at_a_standstill(_slip(step, timeline[-1]), progress)
            slips[open_decision(step.seen).seat] += [slip] if slip else []
            step = None
        if done == len(moves) or is_milestone(events):
            timeline.append(_moment(replay))
            yield progress

    mistakes = []
    for own in slips:
        mistakes.append((yield from at_a_standstill(_costliest(own), SHARE_FOR_THE_MOVES)))  # noqa: PERF401
    losses = [[slip.loss for slip in own] for own in slips]
    found = Review(timeline, coaching.accounts(timeline, losses), mistakes)
    found.turning_points = turning_points(game, timeline)
    return found


def _moment(game: Game[State]) -> Moment:
    """A Standard economy takes as much of its turn's time as one seat's moves."""
    state, steps = game.state, game.players + game.state.settings.standard
    is_opening = state.opening is not None or not state.turn
    share = 1 if game.over else 0 if is_opening else (steps - len(state.cup) - 1) / steps
    return Moment(game.move_count, state.turn + share, win_chances(game))


def _slip(step: _Step, latest: Moment) -> Work[_Slip | None]:
    """What the seat gave up against admiral's plan, as far as it could tell at the time."""
    better = yield from hints.admirals_choices(step.seen)
    options = [choice.option for choice in better]
    if options == step.played:
        return None
    played = yield from hints.chance_after(step.seen.state, step.played)
    cost = (yield from hints.chance_after(step.seen.state, options)) - played
    return _Slip(Loss(cost, latest._replace(move=step.move)), step, better) if cost >= MARGIN else None


def _costliest(slips: list[_Slip]) -> Work[list[Mistake]]:
    found = []
    for (cost, moment), step, choices in sorted(slips, key=lambda slip: -slip.loss.cost)[:MISTAKES_A_SEAT]:
        if cost >= SMALLEST_MISTAKE:
            played = yield from hints.as_played(step.seen, tuple(step.played))
            better = yield from hints.advice_for(step.seen, choices)
            found.append(Mistake(moment, played, better))
    return found
