"""Captain: weighs what each option is expected to pay against the turns likely left."""

from collections.abc import Callable

from ...table.game import Game, open_decision
from ..effects import QUESTIONS
from ..state import State
from ..vocabulary.options import PASS, ROLL, DecisionKind, Option
from . import abilities, buying, dice
from .weighing import Weighing
from .weights import TUNED, Weights


class Captain:
    """It keeps nothing between choices, so an undo or a reload never changes its mind."""

    def __init__(self, seed: int = 0, weights: Weights = TUNED) -> None:
        self._seed = seed
        self._weights = weights

    def choose(self, game: Game[State]) -> Option:
        decision = open_decision(game)
        if len(decision.options) == 1:
            return decision.options[0]
        imagined = game.redeal(decision.seat, self._seed)
        return _answer(Weighing(imagined.state, decision, self._weights))


def _answer(weighing: Weighing) -> Option:
    kind = weighing.decision.kind
    if chooser := _CHOOSERS.get(kind) or QUESTIONS[kind].choose:
        return chooser(weighing)
    return weighing.options[0]


def _before_the_roll(weighing: Weighing) -> Option:
    return abilities.ability_to_use(weighing) or dice.die_to_set(weighing) or ROLL


def _between_phases(weighing: Weighing) -> Option:
    return abilities.ability_to_use(weighing) or buying.die_to_buy(weighing) or PASS


def _buy(weighing: Weighing) -> Option:
    return abilities.ability_to_use(weighing) or buying.die_to_buy(weighing) or buying.normal_buy(weighing)


# The course of a turn, with the whole of its roll. Any other question is answered by the effect that asks it.
_CHOOSERS: dict[DecisionKind, Callable[[Weighing], Option]] = {
    "first_ship": buying.first_ship,
    "draft": buying.draft,
    "before_roll": _between_phases,
    "roll": _before_the_roll,
    "set_die": dice.set_die,
    "keep_dice": dice.keep_dice,
    "reroll": dice.reroll,
    "take": dice.take,
    "shift": dice.shift,
    "arrow": dice.follow,
    "any": dice.follow,
    "offer_double": dice.offer_double,
    "double": dice.double,
    "before_buy": _between_phases,
    "buy": _buy,
    "after_buy": _between_phases,
}
