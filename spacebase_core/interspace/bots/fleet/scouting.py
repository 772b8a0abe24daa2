"""Where scouts explore."""

from ...movement import exploring
from ...vocabulary.values import Hex
from .. import chart
from ..survey import Survey
from .orders import Order, is_free, send


def planets_in_box(survey: Survey) -> int:
    return sum(tile.terrain == "planet" for tile in survey.state.box)


def frontier(survey: Survey) -> list[Hex]:
    """The supported unknown hexes that may be entered from any side."""
    state, board = survey.state, survey.board
    if not exploring.hexes_left(state):
        return []
    return [
        place
        for place in board.distances(survey.base)
        if place not in board.tiles
        and place not in state.unexplored
        and survey.supports(place)
        and exploring.is_open_from_any_side(state, survey.seat, place)
    ]


def scouts_wanted(survey: Survey) -> int:
    seeks_planets = planets_in_box(survey) and len(survey.planets) <= survey.doctrine.planets_wanted
    if not (seeks_planets or (survey.doctrine.explores_on and exploring.hexes_left(survey.state))):
        return 0
    return min(survey.level, survey.doctrine.scouts)


def orders(survey: Survey) -> list[Order]:
    """Each scout takes the unknown hex it can enter soonest, near home so that colony ships follow fast."""
    scouts = [scout for scout in survey.of_kind("scout") if is_free(scout)]
    unknown = frontier(survey) if scouts else []
    from_base = survey.board.distances(survey.base)
    found: list[Order] = []
    for scout in scouts:
        pace = survey.pace([scout])
        times = survey.times(scout.hex, pace)
        choices = [
            (3 * -(-times[place] // pace.rate) + from_base[place], times[place], place)
            for place in unknown
            if place in times and times[place] < chart.PULSAR_DELAY * pace.rate
        ]
        goal = min(choices)[-1] if choices else survey.base
        if choices:
            unknown.remove(goal)
        found += send([scout], goal)
    return found
