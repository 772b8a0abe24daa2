"""A decision's options, ranked by the chance of winning, each with its reason."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from ...table.decision import Option
from ...table.game import Game, open_decision
from ...table.thinking import finished
from ..advice import ways
from .judging import Judge, Work, admirals_judge, ratings
from .reasons import Reasons
from .titles import option_title, way_title


class Advice(NamedTuple):
    path: tuple[Option, ...]  # to apply in order: a way of taking the dice may be several options
    chance: float  # of winning, for the seat that decides
    title: str
    reason: str


def hint(game: Game[Any], judge: Judge | None = None) -> list[Advice]:
    """For the open decision, best first."""
    return finished(hint_in_steps(game, judge))


def hint_in_steps(
    game: Game[Any], judge: Judge | None = None, *, played: Sequence[Option] = ()
) -> Work[list[Advice]]:
    """Like ways of being paid are listed once. `played`, the options that followed, keeps that one in."""
    decision = open_decision(game)
    # Everything below works on this copy, so no secret can reach a chance or a reason.
    game = game.redeal(decision.seat, 0)
    judge = judge or (yield from admirals_judge(game))
    if decision.kind in ways.PAYING_KINDS:
        return (yield from _ranked_ways(game, judge, played))
    rated = yield from ratings(judge, game, 0.0)
    reasons, ranked = Reasons(game), []
    for done, (option, chance) in enumerate(rated):
        yield done / len(rated)
        title = option_title(game.state, option) + (
            yield from _sequel(game, option, judge, done / len(rated))
        )
        ranked.append(Advice((option,), chance, title, reasons.for_option(option)))
    return ranked


def _ranked_ways(game: Game[Any], judge: Judge, played: Sequence[Option]) -> Work[list[Advice]]:
    """Each whole way of being paid: the rating of its first option, less what its later ones give up.

    The judge may look further ahead from a later choice, so those ratings would not compare as they are.
    """
    found = ways.worth_showing(ways.ways(game.state))
    if played and not any(way.path == tuple(played[: len(way.path)]) for way in found):
        found.append(ways.way_along(game.state, played))
    rated: dict[tuple[Option, ...], dict[Option, float]] = {}  # by the options that lead up to a choice
    reasons, ranked = Reasons(game), []
    for done, way in enumerate(found):
        ahead, chance = game.copy(), 0.0
        for step, option in enumerate(way.path):
            if way.path[:step] not in rated:
                yield done / len(found)
                rated[way.path[:step]] = dict((yield from ratings(judge, ahead, done / len(found))))
            chances = rated[way.path[:step]]
            chance += chances[option] - (max(chances.values()) if step else 0)
            ahead.apply(option)
        chance = max(chance, 0.0)
        ranked.append(Advice(way.path, chance, way_title(game.state, way), reasons.for_way(way)))
    return sorted(ranked, key=lambda advice: -advice.chance)


def _sequel(game: Game[Any], option: Option, judge: Judge, done: float) -> Work[str]:
    """How best to answer the question that an ability goes on to ask."""
    if option[0] != "use":
        return ""
    ahead = game.copy()
    ahead.apply(option)
    if not ahead.decision or ahead.decision.about != option[1] or ahead.revealed_since(game.move_count):
        return ""
    title = option_title(ahead.state, (yield from ratings(judge, ahead, done))[0][0])
    return f", then {title[0].lower()}{title[1:]}"
