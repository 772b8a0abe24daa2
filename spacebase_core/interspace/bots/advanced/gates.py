"""Star Gates: a station kept at the home world, so that new ships jump straight to the one at the front."""

from ..survey import Survey
from .errands import Errand, post

ENDS = 2


def stations_lacking(survey: Survey) -> int:
    return ENDS - survey.stations_owned() if survey.holds("star_gates") else 0


def errands(survey: Survey) -> list[Errand]:
    stations = survey.stations()
    if not survey.holds("star_gates") or len(stations) < ENDS:
        return []
    return [post(min(stations, key=lambda unit: survey.hexes_between(survey.base, unit.hex)), survey.base)]
