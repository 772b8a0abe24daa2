"""Where scouts explore."""

from ...map import exploring, geometry
from ...model.values import Hex
from .. import chart
from ..chart import FAR
from ..outlook import Outlook
from .orders import Order, is_free, send


def planets_in_box(outlook: Outlook) -> int:
    return sum(tile.terrain == "planet" for tile in outlook.state.box)


def frontier(outlook: Outlook) -> list[Hex]:
    """The supported unknown hexes that may be entered from any side."""
    state, board = outlook.state, outlook.board
    if not exploring.hexes_left(state):
        return []
    home = state.home_hex(outlook.seat)
    return [
        place
        for place in board.distances(outlook.base)
        if place not in board.tiles
        and place not in state.unexplored
        and outlook.supports(place)
        and (
            board.known_sides(place) >= exploring.SHARED_SIDES
            or (geometry.distance(home, place) or FAR) <= exploring.NEAR_HOME
        )
    ]


def scouts_wanted(outlook: Outlook) -> int:
    seeks_planets = planets_in_box(outlook) and len(outlook.planets) <= outlook.doctrine.planets_wanted
    if not (seeks_planets or (outlook.doctrine.explores_on and exploring.hexes_left(outlook.state))):
        return 0
    return min(outlook.level, outlook.doctrine.scouts)


def orders(outlook: Outlook) -> list[Order]:
    """Each scout takes the unknown hex it can enter soonest, near home so that colony ships follow fast."""
    scouts = [scout for scout in outlook.of_kind("scout") if is_free(scout)]
    unknown = frontier(outlook) if scouts else []
    from_base = outlook.board.distances(outlook.base)
    found: list[Order] = []
    for scout in scouts:
        pace = outlook.pace([scout])
        times = outlook.times(scout.hex, pace)
        choices = [
            (3 * -(-times[place] // pace.rate) + from_base[place], times[place], place)
            for place in unknown
            if place in times and times[place] < chart.PULSAR_DELAY * pace.rate
        ]
        goal = min(choices)[-1] if choices else outlook.base
        if choices:
            unknown.remove(goal)
        found += send([scout], goal)
    return found
