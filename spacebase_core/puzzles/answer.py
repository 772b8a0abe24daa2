"""A puzzle's answer, as steps to show on the table."""

from typing import NamedTuple

from ..table.seating import Seating
from .puzzle import Puzzle
from .trying import how_it_ended


class Step(NamedTuple):
    moves: int  # of the solution that have been played when it is shown
    text: str


def steps_of(puzzle: Puzzle, seating: Seating) -> list[Step]:
    """The first shows the position, and says how the obvious play fails."""
    game, goal = puzzle.start()
    game.seating, lured = seating, game.copy()
    lured.seating = seating
    lure = goal.puzzling.summary(game, puzzle.seat, puzzle.tempting)
    for option in puzzle.tempting:
        lured.apply(option)
    steps = [Step(0, f"The obvious play is to {lure or 'do nothing'}. {how_it_ended(lured, goal)}")]
    while line := puzzle.solution[game.move_count :]:
        matters = game.state.decision.seat == puzzle.seat or goal.vp is None
        length, text = goal.puzzling.remark(game, puzzle.seat, line)
        for option in line[:length]:
            game.apply(option)
        if text and matters:
            steps.append(Step(game.move_count, text))
        elif len(steps) > 1:
            steps[-1] = steps[-1]._replace(moves=game.move_count)
    ending = "That meets the goal." if goal.vp else how_it_ended(game, goal)
    return [*steps[:-1], Step(game.move_count, f"{steps[-1].text} {ending}")]
