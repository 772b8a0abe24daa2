"""The errands of a Movement Step, which come before captain's ordinary orders."""

from ...model.units import WARSHIPS
from ..fleet.orders import Order, Voyage, is_free, send
from ..survey import Survey
from . import finds, gates, raiding, research, tribute

# The most pressing first, since a unit runs one errand.
SOURCES = (
    finds.deliveries,
    research.errands,
    gates.errands,
    finds.garrisons,
    finds.rescues,
    raiding.errands,
    tribute.errands,
)
JAMMED_FLEET = 2  # so many warships are worth a scout


def errand_orders(survey: Survey) -> tuple[list[Order], Survey]:
    """The orders, and the survey without the units that they take up."""
    found = finds.arm_warships(survey)
    for source in SOURCES:
        errands = source(survey)
        found += [order for errand in errands for order in errand.orders]
        survey = survey.without(unit for errand in errands for unit in errand.units)
    return found, survey


def with_jammer(survey: Survey, orders: list[Order]) -> tuple[list[Order], Survey]:
    """Jamming needs a scout in the battle, so one joins the largest fleet that sails."""
    scouts = [scout for scout in survey.of_kind("scout") if is_free(scout)]
    if not (survey.holds("jamming") and scouts):
        return orders, survey
    units = survey.state.units
    fleets = [order for order in orders if isinstance(order, Voyage) and units[order.ids[0]].kind in WARSHIPS]
    fleet = max(fleets, key=lambda voyage: len(voyage.ids), default=None)
    if fleet is None or len(fleet.ids) < JAMMED_FLEET:
        return orders, survey
    start = units[fleet.ids[0]].hex
    scout = min(scouts, key=lambda scout: survey.turns_to(scout, start))
    if scout.hex == start:
        joined = fleet._replace(ids=(*fleet.ids, scout.id))
        orders = [joined if order is fleet else order for order in orders]
    else:
        orders = orders + send([scout], fleet.goal, enters=fleet.enters)
    return orders, survey.without([scout])
