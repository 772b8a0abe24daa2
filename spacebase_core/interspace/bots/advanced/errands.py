"""Tasks that cards give to particular units, which then take no other orders that turn."""

from collections.abc import Iterable
from typing import NamedTuple

from ...model.state import Unit
from ...vocabulary.values import Hex, UnitId
from ..fleet.orders import Order, send
from ..survey import Survey


class Errand(NamedTuple):
    units: list[Unit]
    orders: list[Order]  # none, if they are where they should be


def post(unit: Unit, goal: Hex, *, enters: bool = True) -> Errand:
    return Errand([unit], send([unit], goal, enters=enters))


def pair_off(survey: Survey, units: list[Unit], places: Iterable[Hex], turns: int) -> list[Errand]:
    """A unit to each place within so many turns, the shortest trips first."""
    trips = sorted((survey.turns_to(unit, place), unit.id, place) for place in places for unit in units)
    taken: dict[UnitId, Hex] = {}
    for trip, number, place in trips:
        if trip <= turns and number not in taken and place not in taken.values():
            taken[number] = place
    return [post(survey.state.units[number], place) for number, place in taken.items()]
