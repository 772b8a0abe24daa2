"""The Researchers: a station in each kind of terrain that scores."""

from ...advanced.decks.objectives import STUDIED
from ...model.state import Unit
from ...model.units import STATIONS
from ...model.values import Hex
from ..outlook import Outlook
from .errands import Errand, post

LONGEST_TRIP = 8  # in turns


def unstudied(outlook: Outlook) -> list[str]:
    """The terrains that would score, and of which no site is known."""
    if outlook.card != "researchers":
        return []
    return [terrain for terrain in STUDIED if terrain not in _sites(outlook)]


def stations_lacking(outlook: Outlook) -> int:
    if outlook.card != "researchers":
        return 0
    return len(_sites(outlook)) - sum(outlook.owned[kind] for kind in STATIONS)


def errands(outlook: Outlook) -> list[Errand]:
    """The shortest trips first, so a station that already scores stays where it is."""
    if outlook.card != "researchers":
        return []
    trips = sorted(
        (outlook.turns_to(station, place), station.id, place, terrain)
        for terrain, places in _sites(outlook).items()
        for place in places
        for station in _stations(outlook)
    )
    found: dict[str, Errand] = {}
    sent: list[int] = []
    for turns, number, place, terrain in trips:
        if turns <= LONGEST_TRIP and terrain not in found and number not in sent:
            sent.append(number)
            found[terrain] = post(outlook.state.units[number], place)
    return list(found.values())


def _stations(outlook: Outlook) -> list[Unit]:
    return [unit for unit in outlook.units if unit.kind in STATIONS]


def _sites(outlook: Outlook) -> dict[str, list[Hex]]:
    """By terrain, the hexes that a station holds, or that a new one could reach."""
    held = [station.hex for station in _stations(outlook)]
    pace = outlook.pace([outlook.imagined("system_station", outlook.base)])
    times = outlook.times(outlook.base, pace)
    found: dict[str, list[Hex]] = {}
    for place, tile in outlook.board.tiles.items():
        is_open = place in times and times[place] <= LONGEST_TRIP * pace.rate
        if tile.terrain in STUDIED and (place in held or (is_open and place not in outlook.blockades)):
            found.setdefault(tile.terrain, []).append(place)
    return found
