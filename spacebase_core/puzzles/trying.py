"""A try at a puzzle: the match that puts it on a table, and what is said of how it went."""

from collections.abc import Callable, Sequence
from typing import Any

from ..match.drivers import Response
from ..match.lessons import Caption
from ..table.assistance import Situation
from ..table.decision import Option
from ..table.game import Game, open_decision
from ..table.story import joined
from .puzzle import Goal
from .search import Search

RIVALS_POSITIONS = 3_000
"""How far a rival looks for a defence."""


class Referee:
    """Drives every seat. It answers nothing for the player, refuses nothing, and defends for the rivals."""

    def __init__(self, goal: Goal, caption: Callable[[], Caption]) -> None:
        self._goal, self._caption = goal, caption

    @property
    def progress(self) -> Caption:
        return self._caption()

    def respond(self, situation: Situation[Any]) -> Response:
        game = situation.game
        if self._goal.verdict(game.state) is not None:
            return ()
        if open_decision(game).seat == self._goal.seat:
            return None
        return Search(self._goal, RIVALS_POSITIONS).defence(game.state)

    def accepts(self, game: Game[Any], options: Sequence[Option]) -> bool:
        return True


def how_it_ended(game: Game[Any], goal: Goal) -> str:
    """For a game in which the goal has been met or missed."""
    own = game.scores[goal.seat]
    if goal.vp is not None:
        return f"You reach {own} VP." if own >= goal.vp else f"You end on {own} VP, {goal.vp - own} short."
    if goal.verdict(game.state):
        return "You win the game."
    names = game.seating.shown_names if game.seating else ()
    rivals = [
        f"{names[seat]} on {vp}" for seat, vp in enumerate(game.scores) if seat != goal.seat and vp >= own
    ]
    scores = f"You end on {own} VP{', with ' + joined(rivals) if rivals else ''}"
    return f"{scores}." if game.over else f"{scores}, and the game goes on."
