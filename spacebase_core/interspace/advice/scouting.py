"""Where a scout goes when it explores by itself."""

from ..model import ratings
from ..model.state import State, Unit
from ..movement import exploring
from ..vocabulary.options import Option
from ..vocabulary.values import Hex, UnitId
from . import queries
from .orders import dangers_to, leg


def next_leg(state: State, scout: Unit) -> list[Option]:
    """Into the unknown hex nearest to the seat's planets, so that colony ships can follow, or toward one."""
    dangers = dangers_to(state, [scout.id])
    ports = [state.board.distances(state.board.named[planet.name]) for planet in state.planets_of(scout.seat)]
    choices = [
        (min((port[place] for port in ports if place in port), default=0), route.cost, place)
        for place, route in queries.reach(state, [scout.id]).items()
        if route.explores and place not in state.unexplored and dangers.isdisjoint(route.path)
    ]
    if choices:
        return [("pick", scout.id), ("go", min(choices)[-1])]
    goal = nearest_unknown(state, scout)
    return leg(state, [scout.id], goal) if goal else []


def can_go_on(state: State, number: UnitId) -> bool:
    """Whether a unit is a scout with somewhere to explore."""
    return state.units[number].kind == "scout" and nearest_unknown(state, state.units[number]) is not None


def nearest_unknown(state: State, scout: Unit) -> Hex | None:
    """Of those that it could reach in safety, however many turns that takes."""
    unknown = set(queries.explorable(state, scout.seat, needing_support=ratings.needs_support(state, scout)))
    unknown.difference_update(state.unexplored)
    dangers = dangers_to(state, [scout.id])
    for place, way in queries.voyages(state, [scout.id]) if unknown else ():
        is_clear = place in unknown and dangers.isdisjoint(way)
        if is_clear and exploring.is_well_placed(state, scout.seat, (scout.hex, *way)[-2], place):
            return place
    return None
