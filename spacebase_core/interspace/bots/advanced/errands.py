"""Tasks that cards give to particular units, which then take no other orders that turn."""

from collections.abc import Iterable
from typing import NamedTuple

from ...model.state import Unit
from ...vocabulary.values import Hex
from ..fleet.orders import Order, first_come, send
from ..survey import Survey


class Errand(NamedTuple):
    units: list[Unit]
    orders: list[Order]  # none, if they are where they should be


def post(unit: Unit, goal: Hex, *, enters: bool = True) -> Errand:
    return Errand([unit], send([unit], goal, enters=enters))


def pair_off(survey: Survey, units: list[Unit], places: Iterable[Hex], turns: int) -> list[Errand]:
    """A unit to each place within so many turns, the shortest trips first."""
    trips = [(survey.turns_to(unit, place), unit.id, place) for place in places for unit in units]
    return [post(*pair) for pair in first_come(survey, (trip for trip in trips if trip[0] <= turns))]
