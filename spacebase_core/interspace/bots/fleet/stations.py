"""Moving stations so that their support reaches where captain wants to go. Standard rules only."""

from ...vocabulary.values import Hex
from ..survey import Survey
from . import scouting, settling
from .campaign import Objective
from .orders import Order, send


def wanted_in_range(survey: Survey, aim: Objective | None) -> list[Hex]:
    """The most pressing first."""
    places = [place for _, place in settling.assignments(survey) if not survey.supports(place)]
    if aim:
        places.append(survey.hex_of(aim.planet))
    return places or _far_frontier(survey)


def is_one_lacking(survey: Survey, aim: Objective | None) -> bool:
    if not survey.standard:
        return False
    unsupported = sum(not survey.supports(place) for place in wanted_in_range(survey, aim))
    return min(2, unsupported) > survey.stations_owned()


def orders(survey: Survey, aim: Objective | None) -> list[Order]:
    stations = survey.stations()
    if not (survey.standard and stations):
        return []
    found: list[Order] = []
    for place in wanted_in_range(survey, aim)[: len(stations)]:
        shortfalls = [survey.shortfall(station, place) for station in stations]
        station = stations.pop(shortfalls.index(min(shortfalls)))
        if min(shortfalls) > 0 or survey.board.has(station.hex, "nebula"):
            found += send([station], place, enters=False)
    return found


def _far_frontier(survey: Survey) -> list[Hex]:
    """The nearest unknown hex, once all those in support are explored."""
    board = survey.board
    if not scouting.scouts_wanted(survey) or scouting.frontier(survey):
        return []
    return [place for place in board.distances(survey.base) if place not in board.tiles][:1]
