"""Who chooses for an absent person on other people's turns: see `table.assistance.StandIn`."""

from ..table.game import Game
from ..table.thinking import Thought, without_progress
from .advice.ways import way_along
from .payout.trials import PAYING_KINDS
from .state import State
from .vocabulary.options import Option

TITLE = "On other people’s rolls"
ORDERS = {
    "coach": "Take the coach’s best",
    "vp": "Take the most VP",
    "credits": "Take the most credits",
    "income": "Take the most income",
    "charges": "Keep my charges",
}
NOTE = (
    "The coach settles ties, makes your other choices out of turn, and never passes up a sure win."
    " The log marks each such choice as automatic."
)


def stands_in(state: State, order: str) -> bool:
    """Whatever the order, a turn takes one link. So does a light-speed draft, which is too weighty."""
    decision = state.asked
    return decision.seat != state.active if state.turn else decision.kind != "draft"


def answer(game: Game[State], order: str) -> Thought[Option]:
    from .coach.hints import WINS, WINS_AT_ONCE, hint_in_steps

    yield  # importing the coach was a step
    ranked = yield from without_progress(hint_in_steps(game))
    state, best = game.state, ranked[0].path
    if order == "coach" or ranked[0].reason.endswith((WINS, WINS_AT_ONCE)):
        return best[0]
    free = [advice.path for advice in ranked if all(option[0] != "use" for option in advice.path)]
    if order == "charges":
        return free[0][0] if free else next((it for it in state.asked.options if it[0] != "use"), best[0])
    if state.asked.kind not in PAYING_KINDS:
        return best[0]
    # A charge is not spent for a little more of one thing, unless the coach would spend it too.
    return max([best, *free], key=lambda path: way_along(state, path).gains[order])[0]
