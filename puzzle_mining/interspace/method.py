"""How an InterSpace puzzle is proved, themed and graded: see `proving.Method`."""

from collections.abc import Hashable, Sequence

from spacebase_core.interspace.advice.queries import reach
from spacebase_core.interspace.model.state import State, by_hex
from spacebase_core.interspace.model.units import STATIONS, UNITS
from spacebase_core.interspace.movement.moving import ready_units
from spacebase_core.interspace.movement.support import range_from, support_range
from spacebase_core.interspace.puzzling import in_order
from spacebase_core.interspace.turn.scoring import scores
from spacebase_core.interspace.vocabulary.options import DONE, Option
from spacebase_core.interspace.vocabulary.values import Hex
from spacebase_core.puzzles.puzzle import Goal, Puzzle

from ..proving import Detector, Path
from .obvious import GREEDY
from .reaching import TAKERS, ceiling, targets

MOST_POSITIONS = 5_000
OBVIOUS = GREEDY


def worth_trying(goal: Goal, state: State, without: str = "") -> Sequence[Option]:
    """A standing answer acts only in a rival's turn. To win at once, the seat must take every planet."""
    if state.phase != "economy" and ceiling(state, without) < (goal.vp or sum(scores(state))):
        return []
    return [option for option in in_order(state) if option[0] != "stance"]


def presses(goal: Goal, state: State) -> Sequence[Path]:
    options = worth_trying(goal, state)
    if not options or state.phase != "movement":
        return [(option,) for option in options if _is_likely(state, option)]
    found: list[Path] = [(DONE,)]
    for stack in by_hex(unit for unit in ready_units(state) if not unit.moved).values():
        for kind in dict.fromkeys(unit.kind for unit in stack):
            alike = [unit for unit in stack if unit.kind == kind]
            places = list(reach(state, [alike[0].id]))
            if kind in STATIONS:
                places = _vantage_points(state, places, UNITS[kind].support)
            else:
                planets = [state.board.named[planet.name] for planet in targets(state, alike[0])]
                places = [place for place in places if place in planets]
            picks = [("pick", unit.id) for unit in alike]
            found += [
                (*picks[:count], ("go", place)) for count in range(len(alike), 0, -1) for place in places
            ]
    return found


def grade(puzzle: Puzzle) -> int:
    """By its themes, and the groups that the answer moves."""
    points = len(puzzle.themes) + sum(option[0] == "go" for option in puzzle.solution)
    return 1 + (points > 3) + (points > 4)


def labels(puzzle: Puzzle) -> Sequence[str]:
    return puzzle.themes


def kind_of(puzzle: Puzzle) -> Hashable:
    return tuple(sorted(option[0] for option in puzzle.solution))


def _vantage_points(state: State, places: Sequence[Hex], reach: int) -> list[Hex]:
    """One hex for each set of planets that a station there would bring into support."""
    beyond = {state.board.named[name] for name in state.planets} - support_range(state, state.active)
    points = {range_from(state, place, reach) & beyond: place for place in reversed(places)}
    return [place for gained, place in points.items() if gained]


def _is_likely(state: State, option: Option) -> bool:
    if option[0] == "raise" and option[2] == "tech":
        return state.planets[option[1]].tech == state.civilizations[state.active].level
    return option[0] != "build" or option[2] in TAKERS


def _gives_support(before: State, option: Option, _: State) -> bool:
    if option[0] == "build":
        return option[2] in STATIONS
    return option[0] == "go" and any(unit.kind in STATIONS for unit in before.group(before.picked))


THEME_MOVES: dict[str, Detector] = {
    "conquest": lambda _, option, __: option[0] == "invade",
    "settling": lambda _, option, __: option[0] == "colonize",
    "support": _gives_support,
    "tech": lambda _, option, __: option[0] == "raise" and option[2] == "tech",
    "building": lambda _, option, __: option[0] == "build",
}
