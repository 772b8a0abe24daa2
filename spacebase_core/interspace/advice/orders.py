"""Standing orders, turned into ordinary options one step at a time. They never take a risk on the way."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from ...table.decision import Option
from .. import queries
from ..movement.cargo import room_in
from ..resources import ORE
from ..state import State, Unit
from ..units import CIVILIANS
from ..values import Hex
from .foresight import boats_lost_by, must_reach_haven

TRIP, ORE_RUN, GUARD = "trip", "ore_run", "guard"
WORTHWHILE_LOAD = 4
HARMFUL_MARKERS = ("ion_storm", "space_amoeba")


class Order(NamedTuple):
    kind: str
    goal: Hex  # where a trip ends, a run unloads or a guard stands
    source: Hex = ""  # where a run finds its ore


def is_finished(state: State, number: int, order: Order) -> bool:
    unit = state.units.get(number)
    if unit is None:
        return True
    if order.kind == ORE_RUN:
        is_spent = order.source not in ore_sources(state, unit.seat) and ORE not in unit.cargo
        return is_spent or not _owns(state, unit.seat, order.goal)
    return (unit.hex == order.goal) == (order.kind == TRIP)


def ore_sources(state: State, seat: int) -> list[Hex]:
    named, tiles = state.board.named, state.board.tiles
    return [place for place, tile in tiles.items() if tile.terrain == "asteroids"] + [
        named[planet.name] for planet in state.planets_of(seat) if planet.has_ore or ORE in planet.stock
    ]


def next_options(state: State, orders: Mapping[int, Order]) -> Sequence[Option]:
    """The next thing that the orders do in this decision; nothing once they have done all they can."""
    decision = state.decision
    if decision is None or decision.kind not in ("economy", "move"):
        return ()
    if decision.kind == "economy":
        return next(([option] for option in _digging(state, orders) if option in decision.options), ())
    steps = _steps(state, orders, decision.options)
    return next((options for options in steps if options and not boats_lost_by(state, options)), ())


def is_held_up(state: State, number: int, order: Order) -> bool:
    """Whether a unit that has not moved should have, once the orders have had their turn."""
    return order.kind != GUARD and _heading(state, state.units[number], order) != state.units[number].hex


def leg(state: State, ids: Sequence[int], goal: Hex) -> list[Option]:
    """This turn's part of a trip. It stops short of hazards and of rivals' warships and stations."""
    seat, routes = state.units[ids[0]].seat, queries.reach(state, ids)
    hostile = {unit.hex for unit in state.units.values() if unit.seat != seat and unit.kind not in CIVILIANS}
    hostile |= {agent.hex for card, agent in state.agents.items() if card in HARMFUL_MARKERS and agent.hex}
    havens = queries.havens(state, seat) if must_reach_haven(state, ids) else None
    for place in reversed(queries.voyage(state, ids, goal) or ()):
        route = routes.get(place)
        if route and not route.risk and hostile.isdisjoint(route.path) and (not havens or place in havens):
            return [*(("pick", number) for number in ids), ("go", place)]
    return []


def _digging(state: State, orders: Mapping[int, Order]) -> Iterator[Option]:
    for unit in state.group(orders):
        order = orders[unit.id]
        if order.kind != ORE_RUN:
            continue
        if planet := state.planet_at(order.source):
            yield ("extract", planet.name)
        elif room_in(state, unit):
            yield ("mine", order.source, unit.id)


def _steps(state: State, orders: Mapping[int, Order], legal: Sequence[Option]) -> Iterator[list[Option]]:
    parties: dict[tuple[Hex, Hex, int], list[int]] = {}
    for unit in state.group(orders):
        order = orders[unit.id]
        if order.kind == ORE_RUN:
            yield _cargo_work(state, unit, order, legal)
        goal = _heading(state, unit, order)
        if goal != unit.hex and ("pick", unit.id) in legal:
            parties.setdefault((unit.hex, goal, unit.id * (order.kind == ORE_RUN)), []).append(unit.id)
    for (_, goal, _), ids in parties.items():
        # Half a party would leave the slower half behind.
        fellows = [u for u in state.units_at(state.units[ids[0]].hex) if orders.get(u.id) == orders[ids[0]]]
        if orders[ids[0]].kind == ORE_RUN or len(fellows) == len(ids):
            yield leg(state, ids, goal)


def _cargo_work(state: State, unit: Unit, order: Order, legal: Sequence[Option]) -> list[Option]:
    planet = state.planet_at(unit.hex)
    if planet is None or unit.hex not in (order.goal, order.source):
        return []
    ends = (unit.id, planet.name) if unit.hex == order.goal else (planet.name, unit.id)
    # The largest amount is listed first.
    return [option for option in legal if option[:4] == ("transfer", *ends, ORE)][:1]


def _heading(state: State, unit: Unit, order: Order) -> Hex:
    if order.kind != ORE_RUN:
        return order.goal
    ore, planet = unit.cargo.get(ORE, 0), state.planet_at(order.source)
    is_filling = unit.hex == order.source and (planet is None or planet.has_ore)
    if is_filling and ore < WORTHWHILE_LOAD and room_in(state, unit):
        return order.source
    return order.goal if ore else order.source


def _owns(state: State, seat: int, place: Hex) -> bool:
    planet = state.planet_at(place)
    return planet is not None and planet.owner == seat
