"""Moving stations so that their support reaches where captain wants to go. Standard rules only."""

from ...model.state import Unit
from ...model.units import STATIONS, UNITS
from ...model.values import Hex
from ..outlook import Outlook
from . import scouting, settling
from .campaign import Objective
from .orders import Order, send


def wanted_in_range(outlook: Outlook, aim: Objective | None) -> list[Hex]:
    """The most pressing first."""
    places = [place for _, place in settling.assignments(outlook) if not outlook.supports(place)]
    if aim:
        places.append(outlook.hex_of(aim.planet))
    return places or _far_frontier(outlook)


def is_one_lacking(outlook: Outlook, aim: Objective | None) -> bool:
    if not outlook.standard:
        return False
    unsupported = sum(not outlook.supports(place) for place in wanted_in_range(outlook, aim))
    return min(2, unsupported) > sum(outlook.owned[kind] for kind in STATIONS)


def orders(outlook: Outlook, aim: Objective | None) -> list[Order]:
    stations = [unit for unit in outlook.units if unit.kind in STATIONS]
    if not (outlook.standard and stations):
        return []
    found: list[Order] = []
    for place in wanted_in_range(outlook, aim)[: len(stations)]:
        shortfalls = [_shortfall(outlook, station, place) for station in stations]
        station = stations.pop(shortfalls.index(min(shortfalls)))
        if min(shortfalls) > 0 or outlook.board.has(station.hex, "nebula"):
            found += send([station], place, enters=False)
    return found


def _shortfall(outlook: Outlook, station: Unit, place: Hex) -> int:
    return outlook.hexes_between(station.hex, place) - UNITS[station.kind].support


def _far_frontier(outlook: Outlook) -> list[Hex]:
    """The nearest unknown hex, once all those in support are explored."""
    board = outlook.board
    if not scouting.scouts_wanted(outlook) or scouting.frontier(outlook):
        return []
    return [place for place in board.distances(outlook.base) if place not in board.tiles][:1]
