"""An economic choice with its price, and why it cannot be made if it cannot."""

from typing import Literal

from ...table.caches import game_cache
from ..model.resources import TRADE_GOODS
from ..model.state import State
from ..model.units import UNITS, Rows
from ..vocabulary.options import Offer, PlanetOption
from ..vocabulary.values import Kind

AT_THE_TOP = "It is already at the highest level."
NO_COUNTERS = "All your counters of this kind are in play."


def lacking(cost: int, ious: int) -> str | None:
    return f"It costs {cost} IOUs and this planet has {ious}." if cost > ious else None


@game_cache(2048)
def unit_offers(
    verb: Literal["build", "buy"],
    name: str,
    tech: int,
    ious: int,
    barred: str | None,
    exhausted: tuple[Kind, ...],
    changed: Rows = (),
) -> tuple[Offer, ...]:
    """Every kind of unit. Remembered, because most planets are unchanged from one decision to the next."""
    offers = []
    for kind, unit in (UNITS | dict(changed)).items():
        too_advanced = f"It needs tech level {unit.tech} and this planet has {tech}."
        reason = (
            barred
            or (too_advanced if unit.tech > tech else None)
            or (NO_COUNTERS if kind in exhausted else None)
            or lacking(unit.cost, ious)
        )
        option: PlanetOption = ("buy", name, kind) if verb == "buy" else ("build", name, kind)
        offers.append(Offer(option, unit.cost, reason))
    return tuple(offers)


def exhausted_kinds(state: State, seat: int) -> tuple[Kind, ...]:
    """Kinds with no counter left. One freed in this Economic Phase comes back only next turn."""
    table = state.opening or state
    kinds = [unit.kind for unit in table.units.values() if unit.seat == seat]
    kinds += [lost.unit.kind for lost in state.adrift if lost.unit.seat == seat]
    if state.opening and state.used:
        kinds += [unit.kind for unit in state.units_of(seat) if f"new {unit.id}" in state.used]
    for planet in table.planets.values():
        if planet.owner == seat:
            kinds += planet.yard + state.sheet(planet.name).ordered
    limits = state.settings.limits
    return tuple(kind for kind, limit in limits.items() if kind != TRADE_GOODS and kinds.count(kind) >= limit)
