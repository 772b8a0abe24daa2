"""From a promising position to a proved puzzle, for either game."""

from collections import deque
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from functools import cache, partial
from importlib import import_module
from typing import Any, Protocol, cast

from spacebase_core import Game, Option, bot
from spacebase_core.puzzles.puzzle import GRADES, Goal, Puzzle
from spacebase_core.puzzles.search import Search, TooManyPositionsError
from spacebase_core.table.thinking import finished

Path = tuple[Option, ...]
Player = Callable[[Game[Any], Goal], Path]
"""Makes one press for the seat that has the goal."""
Detector = Callable[[Any, Option, Any], bool]
"""Whether a move, from one state to another, is of some kind."""

LONGEST_LINE = 80


class Method(Protocol):
    """The module `method` of a game's folder."""

    MOST_POSITIONS: int
    THEME_MOVES: Mapping[str, Detector]
    OBVIOUS: Sequence[Player]

    def worth_trying(self, goal: Goal, state: Any, without: str = "") -> Sequence[Option]:
        """Every option, but for those that a sound bound shows to be of no use without that theme."""

    def presses(self, goal: Goal, state: Any) -> Sequence[Path]:
        """The presses that the table offers and a solution is likely to need."""

    def grade(self, puzzle: Puzzle) -> int: ...

    def labels(self, puzzle: Puzzle) -> Sequence[str]:
        """Of the themes that it needs, those to list it under."""

    def kind_of(self, puzzle: Puzzle) -> Hashable:
        """Equal for puzzles whose answers turn on the same idea."""


@cache
def method_of(game: str) -> Method:
    return cast("Method", import_module(f"{__package__}.{game}.method"))


def proved(draft: Puzzle, is_wanted: Callable[[Puzzle], bool]) -> Puzzle | None:
    """The draft has its position and goal. `is_wanted` may spare the work for themes that are plentiful."""
    method = method_of(draft.game)
    tempting = tempting_line(draft, method.OBVIOUS)
    try:
        solution = tempting and _shortest_solution(draft)
        if not (tempting and solution):
            return None
        puzzle = draft._replace(solution=solution, tempting=tempting)
        puzzle = puzzle._replace(themes=_themes_played(puzzle), grade=max(GRADES))
        if not is_wanted(puzzle):
            return None
        puzzle = puzzle._replace(themes=[theme for theme in puzzle.themes if _needs(puzzle, theme)])
    except TooManyPositionsError:
        return None
    puzzle = puzzle._replace(grade=method.grade(puzzle))
    return puzzle if is_wanted(puzzle) else None


def faults(puzzle: Puzzle) -> Iterator[str]:
    """Whatever is claimed of a puzzle and is not so."""
    game, goal = puzzle.start()
    if not finished(_search(puzzle, goal).confirms(game.state, puzzle.solution)):
        yield "its solution does not force the goal"
    if not tempting_line(puzzle, method_of(puzzle.game).OBVIOUS):
        yield "an obvious player meets the goal"
    needed = [theme for theme in _themes_played(puzzle) if _needs(puzzle, theme)]
    yield from (f"it does not need {theme}" for theme in puzzle.themes if theme not in needed)
    if (grade := method_of(puzzle.game).grade(puzzle._replace(themes=needed))) != puzzle.grade:
        yield f"its grade should be {grade}"


def as_bot(name: str) -> Player:
    return lambda game, _: (bot(name).choose(game),)


def played_out(start: Game[Any], goal: Goal, player: Player) -> Game[Any]:
    """Until the goal is met or missed. The rivals make their natural replies."""
    game = start.copy()
    while goal.verdict(game.state) is None and game.move_count < start.move_count + LONGEST_LINE:
        is_own = game.state.decision.seat == goal.seat
        for option in player(game, goal) if is_own else goal.puzzling.replies(game.state)[:1]:
            game.apply(option)
    return game


def own_moves(puzzle: Puzzle) -> Iterator[tuple[Any, Option, Any]]:
    """The seat's options in the solution, each between the state before it and the one after."""
    game, goal = puzzle.start()
    state = game.state
    for option in puzzle.solution:
        before, state = state, state.copy()
        goal.rules.apply(state, option)
        if before.decision.seat == puzzle.seat:
            yield before, option, state


def tempting_line(puzzle: Puzzle, players: Sequence[Player]) -> list[Option]:
    """If all these players fail, the line of the first to come closest. Otherwise nothing."""
    start, goal = puzzle.start()
    ends = []
    for player in players:
        ends.append(played_out(start, goal, player))
        if goal.verdict(ends[-1].state):
            return []
    closest = max(ends, key=lambda end: end.scores[puzzle.seat])
    return [move.option for move in closest.moves()]


def _search(puzzle: Puzzle, goal: Goal, without: str = "") -> Search:
    method = method_of(puzzle.game)
    is_barred = partial(_is_own_move, puzzle, without) if without else None
    return Search(goal, method.MOST_POSITIONS, partial(method.worth_trying, goal, without=without), is_barred)


def _shortest_solution(puzzle: Puzzle) -> list[Option]:
    """Breadth first along the dice that will fall. A line counts only if it is then proved for all dice."""
    game, goal = puzzle.start()
    method, search = method_of(puzzle.game), _search(puzzle, goal)
    waiting, seen = deque([(game.state, list[Option]())]), set()
    while waiting:
        state, line = waiting.popleft()
        verdict = goal.verdict(state)
        if verdict and finished(search.confirms(game.state, line)):
            return line
        if verdict is not None or (key := goal.puzzling.key(state)) in seen:
            continue
        seen.add(key)
        if len(seen) > method.MOST_POSITIONS // 10:
            raise TooManyPositionsError
        is_own = state.decision.seat == goal.seat
        for path in method.presses(goal, state) if is_own else [goal.puzzling.replies(state)[:1]]:
            after = state.copy()
            for option in path:
                goal.rules.apply(after, option)
            # Only the seat's own presses make a line longer.
            (waiting.append if is_own else waiting.appendleft)((after, [*line, *path]))
    return []


def _themes_played(puzzle: Puzzle) -> list[str]:
    moves, themes = list(own_moves(puzzle)), method_of(puzzle.game).THEME_MOVES
    return [theme for theme, is_one in themes.items() if any(is_one(*move) for move in moves)]


def _needs(puzzle: Puzzle, theme: str) -> bool:
    game, goal = puzzle.start()
    return not finished(_search(puzzle, goal, without=theme).forces(game.state))


def _is_own_move(puzzle: Puzzle, theme: str, before: Any, option: Option, after: Any) -> bool:
    is_own: bool = before.decision.seat == puzzle.seat
    return is_own and method_of(puzzle.game).THEME_MOVES[theme](before, option, after)
