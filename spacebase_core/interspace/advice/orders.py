"""Standing orders, turned into ordinary options one step at a time. They never take a risk on the way."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice
from typing import NamedTuple

from ..model.resources import ORE
from ..model.state import State, Unit
from ..movement.cargo import room_in
from ..movement.routes import Trip
from ..movement.voyages import guarded_against
from ..vocabulary.options import Decision, Option
from ..vocabulary.values import NO_HEX, Hex, UnitId
from . import queries
from .foresight import boats_lost_by, must_reach_haven

TRIP, ORE_RUN, GUARD, SETTLE = "trip", "ore_run", "guard", "settle"
WORTHWHILE_LOAD = 4
HARMFUL_MARKERS = ("ion_storm", "space_amoeba")


class Order(NamedTuple):
    kind: str
    goal: Hex  # where a trip ends, a run unloads, a guard stands or a colony is founded
    source: Hex = NO_HEX  # where a run finds its ore


def is_finished(state: State, number: UnitId, order: Order) -> bool:
    unit = state.units.get(number)
    if unit is None:
        return True
    if order.kind == ORE_RUN:
        is_spent = order.source not in ore_sources(state, unit.seat) and ORE not in unit.cargo
        return is_spent or state.owner_at(order.goal) != unit.seat
    if order.kind == SETTLE:
        planet = state.planet_at(order.goal)
        return planet is None or planet.owner is not None
    return (unit.hex == order.goal) == (order.kind == TRIP)


def ore_sources(state: State, seat: int) -> list[Hex]:
    colonies = [planet for planet in state.planets_of(seat) if planet.has_ore or ORE in planet.stock]
    return state.board.find("asteroids") + [state.board.named[planet.name] for planet in colonies]


def ore_runs(state: State, seat: int, start: Hex) -> list[tuple[Hex, Hex, int]]:
    """Each run's source, its goal and the hexes between them. Near ones and those to home come first."""
    planets = [state.board.named[planet.name] for planet in state.planets_of(seat)]
    runs = [
        (out + haul - 2 * (goal == state.home_hex(seat)), haul, source, goal)
        for source in ore_sources(state, seat)
        if (out := queries.hexes_between(state, start, source)) is not None
        for goal in planets
        if (haul := queries.hexes_between(state, source, goal))
    ]
    return [(source, goal, haul) for _, haul, source, goal in sorted(runs)]


def usual_orders(
    state: State, idle: Sequence[UnitId], orders: Mapping[UnitId, Order]
) -> Iterator[tuple[tuple[UnitId, ...], Order]]:
    """What idle colony ships and transports are usually told, each with the units to tell."""
    for unit in state.group(idle):
        if unit.kind == "colony_ship" and (order := _usual_landing(state, unit.id, orders)):
            yield (unit.id,), order
        elif unit.kind == "transport" and state.settings.standard:
            fellows = [it for it in state.stack_of(unit.seat, unit.hex) if it.kind == unit.kind]
            ids = tuple(it.id for it in fellows if it.id not in orders and set(it.cargo) <= {ORE})
            # A lone miner may be wrecked, which is a risk for a person to choose.
            if len(ids) > 1 and (order := usual_run(state, ids)):
                yield ids, order


def usual_run(state: State, ids: Sequence[UnitId]) -> Order | None:
    """The nearest ore run from asteroids that has a clear way, if there is one."""
    unit, dangers = state.units[ids[0]], dangers_to(state, ids)
    for source, goal, _ in ore_runs(state, unit.seat, unit.hex):
        if state.board.has(source, "asteroids"):
            stretches = (unit.hex, source), (source, goal)
            ways = [
                next((way for to, way in queries.voyages(state, ids, a) if to == b), None)
                for a, b in stretches
            ]
            if all(way is not None and dangers.isdisjoint(way) for way in ways):
                return Order(ORE_RUN, goal, source)
    return None


def can_settle(state: State, ids: Sequence[UnitId], goal: Hex) -> bool:
    is_free = not is_finished(state, ids[0], Order(SETTLE, goal))
    return is_free and any(queries.unit_numbers(state, unit).settles for unit in state.group(ids))


def _usual_landing(state: State, number: UnitId, orders: Mapping[UnitId, Order]) -> Order | None:
    """For a colony ship: the nearest free planet with a clear way, unless a fellow ship is bound for it."""
    ship = state.units[number]
    others = [unit for unit in state.units_of(ship.seat) if unit.kind == ship.kind and unit != ship]
    free = {state.board.named[planet.name] for planet in state.planets.values() if planet.owner is None}
    free -= {orders[unit.id].goal if unit.id in orders else unit.hex for unit in others}
    if not (free and queries.unit_numbers(state, ship).settles):
        return None
    dangers = dangers_to(state, [number])
    goals = (
        place for place, way in queries.voyages(state, [number]) if place in free and dangers.isdisjoint(way)
    )
    return next((Order(SETTLE, goal) for goal in goals), None)


def next_options(state: State, orders: Mapping[UnitId, Order]) -> Sequence[Option]:
    """The next thing that the orders do in this decision; nothing once they have done all they can."""
    decision = state.decision
    if decision is None or decision.kind not in ("economy", "move", "colonize"):
        return ()
    if decision.kind == "colonize":
        return [*islice(_landings(state, orders, decision), 1)]
    if decision.kind == "economy":
        return next(([option] for option in _digging(state, orders) if decision.allows(option)), ())
    return first_safe(state, _steps(state, orders, decision))


def first_safe(state: State, steps: Iterable[Sequence[Option]]) -> Sequence[Option]:
    """A step may be the last that there is, and so end the movement with patrol boats away from base."""
    return next((options for options in steps if options and not boats_lost_by(state, options)), ())


def is_held_up(
    state: State, number: UnitId, order: Order, orders: Mapping[UnitId, Order] | None = None
) -> bool:
    """Whether a unit that has not moved should have, once the orders have had their turn."""
    unit = state.units[number]
    return (
        order.kind != GUARD
        and heading(state, party_of(state, unit, orders or {number: order}), order) != unit.hex
    )


def leg(state: State, ids: Sequence[UnitId], goal: Hex) -> list[Option]:
    """This turn's part of a trip. It stops short of hazards and of rivals' warships and stations."""
    seat, routes = state.units[ids[0]].seat, queries.reach(state, ids)
    dangers = dangers_to(state, ids)
    havens = queries.havens(state, seat) if must_reach_haven(state, ids) else None
    for place in reversed(queries.voyage(state, ids, goal) or ()):
        route = routes.get(place)
        if route and not route.risk and dangers.isdisjoint(route.path) and (not havens or place in havens):
            return [*(("pick", number) for number in ids), ("go", place)]
    return []


def dangers_to(state: State, ids: Sequence[UnitId]) -> set[Hex]:
    """The hexes that a group's orders never enter."""
    trip, seat = Trip(state, state.group(ids)), state.units[ids[0]].seat
    found = guarded_against(state, seat)
    found |= {agent.hex for card, agent in state.agents.items() if card in HARMFUL_MARKERS and agent.hex}
    return found | trip.hazards()


def party_of(state: State, unit: Unit, orders: Mapping[UnitId, Order]) -> list[Unit]:
    """Those that go where it goes. Miners keep together, since one alone may be wrecked."""
    order = orders[unit.id]
    if order.kind == ORE_RUN and state.planet_at(order.source):
        return [unit]
    return [fellow for fellow in state.units_at(unit.hex) if orders.get(fellow.id) == order]


def heading(state: State, party: Sequence[Unit], order: Order) -> Hex:
    if order.kind != ORE_RUN:
        return order.goal
    planet = state.planet_at(order.source)
    is_filling = party[0].hex == order.source and (planet is None or planet.has_ore)
    if is_filling and any(
        unit.cargo.get(ORE, 0) < WORTHWHILE_LOAD and room_in(state, unit) for unit in party
    ):
        return order.source
    return order.goal if any(ORE in unit.cargo for unit in party) else order.source


def _digging(state: State, orders: Mapping[UnitId, Order]) -> Iterator[Option]:
    for unit in state.group(orders):
        order = orders[unit.id]
        if order.kind != ORE_RUN:
            continue
        if planet := state.planet_at(order.source):
            yield ("extract", planet.name)
        elif room_in(state, unit):
            yield ("mine", order.source, unit.id)


def _landings(state: State, orders: Mapping[UnitId, Order], decision: Decision) -> Iterator[Option]:
    """Where the colony ships at a planet differ, their person chooses which to spend."""
    for unit in state.group(orders):
        if orders[unit.id] == Order(SETTLE, unit.hex):
            landings = [option for option in decision.options if state.board.label(unit.hex) in option]
            yield from landings * (len(landings) == 1)


def _steps(state: State, orders: Mapping[UnitId, Order], decision: Decision) -> Iterator[list[Option]]:
    units = state.group(orders)
    for unit in units:
        if orders[unit.id].kind == ORE_RUN:
            yield _cargo_work(state, unit, orders[unit.id], decision)
    for unit in units:
        party = party_of(state, unit, orders)
        goal = heading(state, party, orders[unit.id])
        # Half a party would leave the slower half behind.
        is_ready = unit == party[0] and all(decision.allows(("pick", fellow.id)) for fellow in party)
        if goal != unit.hex and is_ready:
            yield leg(state, [fellow.id for fellow in party], goal)


def _cargo_work(state: State, unit: Unit, order: Order, decision: Decision) -> list[Option]:
    planet = state.planet_at(unit.hex)
    if planet is None or unit.hex not in (order.goal, order.source):
        return []
    ends = (unit.id, planet.name) if unit.hex == order.goal else (planet.name, unit.id)
    # The largest amount is listed first.
    loads = (option for option in decision.options if option[0] == "transfer" and option[1:4] == (*ends, ORE))
    return [*islice(loads, 1)]
