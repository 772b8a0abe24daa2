"""A decision's options, ranked by the chance of winning, each with its reason."""

from collections.abc import Sequence

from ...table.coaching import CLOSE_TO_ANOTHER, CLOSE_TO_THE_FIRST, Advice, Work, at_a_standstill
from ...table.game import Game, open_decision
from ...table.thinking import finished
from ..certainty.ranking import Certainties, Verdict
from ..certainty.wins import Path
from ..payout.trials import PAYING_KINDS
from ..state import State
from ..vocabulary.options import Option
from ..words.titles import option_title, way_title
from .judging import MARGIN, Judge, admirals_judge, ratings, verdicts
from .listing import ways_to_list
from .reasons import Reasons

WINS = "With the right moves after it, this wins the game this turn, whatever else happens."
WINS_AT_ONCE = "This wins the game."
BEATEN = "Another option does all this and more."


def hint(game: Game[State], judge: Judge | None = None) -> list[Advice]:
    """For the open decision, best first."""
    return finished(hint_in_steps(game, judge))


def hint_in_steps(
    game: Game[State], judge: Judge | None = None, *, played: Sequence[Option] = ()
) -> Work[list[Advice]]:
    """Like ways of being paid are listed once. `played`, the options that followed, keeps that one in."""
    decision = open_decision(game)
    # Everything below works on this copy, so no secret can reach a chance or a reason.
    game = game.redeal(decision.seat, 0)
    judge = judge or (yield from admirals_judge(game))
    certainties, reasons = Certainties(game.state), Reasons(game)
    estimates: dict[Path, float] = {}
    words: dict[Path, tuple[str, str]] = {}
    if decision.kind in PAYING_KINDS:
        found = yield from at_a_standstill(ways_to_list(game.state, certainties, played), 0.0)
        rated: dict[Path, dict[Option, float]] = {}
        for done, way in enumerate(found):
            yield done / len(found)
            estimates[way.path] = yield from _estimate(game, way.path, judge, rated, done / len(found))
            words[way.path] = way_title(game.state, way), reasons.for_way(way)
    else:
        for done, (option, chance) in enumerate((yield from ratings(judge, game, 0.0))):
            yield (share := done / len(decision.options))
            estimates[option,] = chance
            title = option_title(game.state, option) + (yield from _sequel(game, option, judge, share))
            words[option,] = title, reasons.for_option(option)

    ranked = yield from at_a_standstill(certainties.ranked(estimates), 1.0)
    advice = []
    for verdict in ranked:
        title, facts = words[verdict.path]
        reason = f"{facts} {_remark(verdict, ranked)}".strip()
        advice.append(Advice(verdict.path, verdict.chance, title, reason))
    return advice


def _estimate(
    game: Game[State], path: Path, judge: Judge, rated: dict[Path, dict[Option, float]], done: float
) -> Work[float]:
    """For a whole way of being paid: the rating of its first option, less what its later ones give up.

    The judge may look further ahead from a later choice, so those ratings would not compare as they are.
    `rated` keeps them, by the options that lead up to the choice.
    """
    ahead, chance = game.copy(), 0.0
    for step, option in enumerate(path):
        if path[:step] not in rated:
            yield done
            rated[path[:step]] = dict((yield from ratings(judge, ahead, done)))
        chances = rated[path[:step]]
        chance += chances[option] - (max(chances.values()) if step else 0)
        ahead.apply(option)
    return max(chance, 0.0)


def _remark(verdict: Verdict, ranked: list[Verdict]) -> str:
    """What the chances alone do not say about an option's place."""
    if verdict.wins:
        return WINS_AT_ONCE if verdict.ends_the_game else WINS
    first = ranked[0]
    close = [other for other in ranked if first.chance - other.chance < MARGIN]
    if first.wins or verdict not in close:
        return ""
    if verdict.is_beaten:
        return BEATEN
    if verdict is not first:
        return CLOSE_TO_THE_FIRST
    return "" if all(other.is_beaten for other in close[1:]) else CLOSE_TO_ANOTHER


def _sequel(game: Game[State], option: Option, judge: Judge, done: float) -> Work[str]:
    """How best to answer the question that an ability goes on to ask."""
    if option[0] != "use":
        return ""
    ahead = game.copy()
    ahead.apply(option)
    if not ahead.decision or ahead.decision.about != option[1] or ahead.revealed_since(game.move_count):
        return ""
    title = option_title(ahead.state, (yield from verdicts(judge, ahead, done))[0].path[0])
    return f", then {title[0].lower()}{title[1:]}"
