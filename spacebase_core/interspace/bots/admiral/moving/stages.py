"""A Movement Step in stages. Each is planned once the one before has been carried out."""

from collections.abc import Callable

from .....table.thinking import Thought
from ....model.state import Unit
from ....movement import support
from ....vocabulary.values import Hex, UnitId
from ...advanced import finds, gates, raiding, research
from ...economy import trade
from ...fleet import scouting, settling
from ...fleet.orders import Order, Voyage, is_free, send
from .. import invasions
from ..appraisal import Appraisal
from ..reasons import Reason
from . import hauling, travel, warships
from .travel import Task, tasks

Stage = Callable[[Appraisal], Thought[list[Task]]]


def errands(view: Appraisal) -> tuple[list[Task], tuple[UnitId, ...]]:
    """What the Advanced cards ask for, and the units that this takes up."""
    if not view.state.settings.advanced:
        return [], ()
    found = tasks(finds.arm_warships(view), Reason("errand"))
    taken: list[Unit] = []
    sources = [finds.deliveries, research.errands, gates.errands, finds.garrisons, finds.rescues]
    for source in sources + [raiding.errands] * (view.card == "warriors"):
        for errand in source(view.without(taken)):
            found += [Task(order, Reason("errand", _goal_of(order))) for order in errand.orders]
            taken += errand.units
    return found, tuple(unit.id for unit in taken)


def _stations(view: Appraisal) -> Thought[list[Task]]:
    stations = [station for station in view.stations() if is_free(station)]
    if not (view.standard and stations and view.planets):
        return []
    found: list[Task] = []
    fixed = [unit.id for unit in stations]
    for place in (yield from _wanted_in_range(view)):
        if found and view.is_great_war:
            break  # the others are guards
        if stations and place not in support.support_range(view.state, view.seat, without=fixed):
            station = min(stations, key=lambda unit: view.shortfall(unit, place))
            stations.remove(station)
            if view.shortfall(station, place) > 0 or view.board.has(station.hex, "nebula"):
                found += tasks(send([station], place, enters=False), Reason("support", place))
            else:
                fixed.remove(station.id)
    for station in stations:
        post = min(map(view.hex_of, view.planets), key=lambda place: view.hexes_between(place, station.hex))
        found += tasks(send([station] * view.is_great_war, post), Reason("guard", post))
    return found


def _wanted_in_range(view: Appraisal) -> Thought[list[Hex]]:
    """The most pressing first."""
    fleet = invasions.whole_fleet(view)
    places = list(enumerate(map(view.hex_of, invasions.targets(view, fleet)), 1))
    if not all(view.supports(place) for _, place in places):
        planned = yield from invasions.plan(view, fleet, invasions.spare_funds(view))
        places = [(invasion.turns, view.hex_of(invasion.planet)) for invasion in planned]
    places += [(view.turns_to(ship, place), place) for ship, place in settling.assignments(view)]
    found = [place for _, place in sorted(places)]
    if scouting.scouts_wanted(view) and not scouting.frontier(view):
        found += [place for place in view.board.distances(view.base) if place not in view.board.tiles][:1]
    return found


def _settlers(view: Appraisal) -> list[Task]:
    return [Task(order, Reason("settle", _goal_of(order))) for order in settling.orders(view)]


def _scouts(view: Appraisal) -> list[Task]:
    """With nothing left to find, they go to be scrapped where that helps most."""
    if view.standard and view.planets and not view.explores:
        goals = [(scout, hauling.neediest(view, scout)) for scout in view.of_kind("scout")]
        return [Task(order, Reason("scrap", goal)) for scout, goal in goals for order in send([scout], goal)]
    return [
        Task(order, Reason("guard" if _goal_of(order) == view.base else "explore", _goal_of(order)))
        for order in scouting.orders(view)
    ]


def _transports(view: Appraisal) -> Thought[list[Task]]:
    if view.standard:
        return (yield from hauling.orders(view))
    return [Task(order, Reason("haul", _goal_of(order))) for order in trade.man_the_posts(view)]


def _goal_of(order: Order) -> Hex | None:
    return order.goal if isinstance(order, Voyage) else None


def _at_once(stage: Callable[[Appraisal], list[Task]]) -> Stage:
    def thought(view: Appraisal) -> Thought[list[Task]]:
        yield
        return stage(view)

    return thought


# Stations go first, so that ships may use their support at once, and escorts follow what they escort.
STAGES: tuple[Stage, ...] = (
    _stations,
    _at_once(_settlers),
    warships.orders,
    _at_once(_scouts),
    _transports,
    _at_once(travel.evasions),
)
