"""The Researchers: a station in each kind of terrain that scores."""

from ...advanced.decks.objectives import STUDIED
from ...vocabulary.values import Hex, UnitId
from ..survey import Survey
from .errands import Errand, post

LONGEST_TRIP = 8  # in turns


def unstudied(survey: Survey) -> list[str]:
    """The terrains that would score, and of which no site is known."""
    if survey.card != "researchers":
        return []
    return [terrain for terrain in STUDIED if terrain not in _sites(survey)]


def stations_lacking(survey: Survey) -> int:
    return len(_sites(survey)) - survey.stations_owned() if survey.card == "researchers" else 0


def errands(survey: Survey) -> list[Errand]:
    """The shortest trips first, so a station that already scores stays where it is."""
    if survey.card != "researchers":
        return []
    trips = sorted(
        (survey.turns_to(station, place), station.id, place, terrain)
        for terrain, places in _sites(survey).items()
        for place in places
        for station in survey.stations()
    )
    found: dict[str, Errand] = {}
    sent: list[UnitId] = []
    for turns, number, place, terrain in trips:
        if turns <= LONGEST_TRIP and terrain not in found and number not in sent:
            sent.append(number)
            found[terrain] = post(survey.state.units[number], place)
    return list(found.values())


def _sites(survey: Survey) -> dict[str, list[Hex]]:
    """By terrain, the hexes that a station holds, or that a new one could reach."""
    held = [station.hex for station in survey.stations()]
    pace = survey.pace([survey.imagined("system_station", survey.base)])
    times = survey.times(survey.base, pace)
    found: dict[str, list[Hex]] = {}
    for place, tile in survey.board.tiles.items():
        is_open = place in times and times[place] <= LONGEST_TRIP * pace.rate
        if tile.terrain in STUDIED and (place in held or (is_open and place not in survey.blockades)):
            found.setdefault(tile.terrain, []).append(place)
    return found
