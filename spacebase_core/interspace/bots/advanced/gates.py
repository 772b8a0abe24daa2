"""Star Gates: a station kept at the home world, so that new ships jump straight to the one at the front."""

from ...model.units import STATIONS
from ..outlook import Outlook
from .errands import Errand, post

ENDS = 2


def stations_lacking(outlook: Outlook) -> int:
    if not outlook.holds("star_gates"):
        return 0
    return ENDS - sum(outlook.owned[kind] for kind in STATIONS)


def errands(outlook: Outlook) -> list[Errand]:
    stations = [unit for unit in outlook.units if unit.kind in STATIONS]
    if not outlook.holds("star_gates") or len(stations) < ENDS:
        return []
    return [post(min(stations, key=lambda unit: outlook.hexes_between(outlook.base, unit.hex)), outlook.base)]
