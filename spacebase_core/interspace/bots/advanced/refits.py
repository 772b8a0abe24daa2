"""Modular Units: rebuilding units that have no more use as those that are wanted."""

from collections.abc import Sequence

from ...model.state import Unit
from ...model.units import WARSHIPS
from ...movement.patrols import havens
from ...vocabulary.options import DONE, Decision, Option
from ...vocabulary.values import Hex, Kind
from ..fleet import campaign, defence, scouting
from ..forces import BOAT
from ..survey import Survey
from . import research


def begin(survey: Survey, options: Sequence[Option]) -> Option | None:
    refits = [option for option in options if option[0] == "refit"]
    return next((option for option in refits if _next_donor(survey, option[1], 0)), None)


def choose(survey: Survey, decision: Decision) -> Option:
    word, parts = (decision.about or "").split()
    place = Hex(word)
    donor = _next_donor(survey, place, int(parts))
    wanted: list[Option] = [("dismantle", donor.id)] if donor else []
    wanted += [("assemble", _product(survey, place)), ("assemble", BOAT), ("assemble", "transport")]
    return next(filter(decision.allows, wanted), DONE)


def _product(survey: Survey, place: Hex) -> Kind:
    if research.stations_lacking(survey) > 0:
        return "system_station"
    at_haven = place in havens(survey.state, survey.seat)
    return "patrol_boat" if at_haven and survey.doctrine.raiding_boats else BOAT


def _next_donor(survey: Survey, place: Hex, parts: int) -> Unit | None:
    """Parts left over are lost, so it takes apart only what makes up whole units."""
    product = _product(survey, place)
    stack = [unit for unit in survey.units if unit.hex == place and not (unit.cargo or unit.cards)]
    donors = [unit for unit in stack if unit.kind != product and _is_idle(survey, unit, product)]
    cost, total = survey.row(product).cost, parts + sum(survey.numbers(unit).cost for unit in donors)
    return donors[0] if parts < total // cost * cost else None


def _is_idle(survey: Survey, unit: Unit, product: Kind) -> bool:
    if unit.kind == "scout":
        # A planet found in the last turns cannot be settled in time.
        explores = scouting.scouts_wanted(survey) and survey.turns_left >= survey.doctrine.scouting_turns
        return not (explores or survey.holds("jamming"))
    if unit.kind == "patrol_boat":
        is_needed = survey.doctrine.raiding_boats or campaign.raiders_wanted(survey)
        return not (is_needed or defence.threats(survey))
    if product == "system_station":
        return unit.kind in WARSHIPS
    # The Warriors score as much for a patrol boat as for a battleship.
    return survey.card == "warriors" and product == "patrol_boat" and unit.kind in WARSHIPS - {BOAT}
