"""What transports do under the Standard rules: take IOUs to colonies, fetch their ore, or mine."""

from .....table.thinking import Thought
from ....economy.standard_offers import investment_cost
from ....model.resources import IOUS, ORE, size
from ....model.state import Planet, Unit, by_hex
from ....vocabulary.values import HIGHEST_LEVEL, TECH, Hex
from ...economy import growth
from ...fleet import shipping
from ...fleet.orders import Order, Transfer, Voyage, is_free, send
from ...fleet.shipping import SAFE_CREW, SHIPMENT
from ...forces import BOAT
from .. import invasions
from ..appraisal import Appraisal
from ..reasons import Reason
from .travel import Task, tasks

LEAST_SHIPMENT = 3
DELAY = 3  # the growth, in tenths of a level, that a shipment loses for each further turn on its way
ORE_LOAD = 4  # miners leave with this much between them
COLONY_GLUT = 5  # a colony with this much ore cannot afford to refine it all
OPENING = 2  # in turns
LAST_MINING = 3  # in turns before the expected end


def neediest(view: Appraisal, carrier: Unit) -> Hex:
    """The planet that gains most from IOUs that a unit brings."""
    return view.hex_of(max(view.planets, key=lambda planet: _gain(view, carrier, planet, SHIPMENT)))


def funds_wanted(view: Appraisal) -> int:
    """The IOUs that the home world should keep for transports to load this turn."""
    carriers = [unit for unit in view.of_kind("transport") if _can_load(view, unit)]
    return SHIPMENT * len(_shipments(view, carriers, SHIPMENT * len(carriers)))


def orders(view: Appraisal) -> Thought[list[Task]]:
    carriers = [unit for unit in view.of_kind("transport") if is_free(unit)]
    if not (view.planets and carriers):
        return []
    found: list[Task] = []
    home = view.planets[0]
    for unit in [unit for unit in carriers if IOUS in unit.cargo]:
        carriers.remove(unit)
        found += _deliver(view, [unit], neediest(view, unit))
    empty = [unit for unit in carriers if _can_load(view, unit)]
    if _shipments(view, empty, home.stock.get(IOUS, 0)):
        for unit, colony in _shipments(view, empty, (yield from _spare_at_home(view))):
            carriers.remove(unit)
            found += _ferry(view, unit, home, colony, IOUS)
    for colony in view.planets[1:]:
        near = [unit for unit in carriers if not unit.cargo and view.turns_to(unit, view.hex_of(colony)) <= 1]
        if (
            near
            and _has_ore_to_spare(view, colony)
            and view.hexes_between(view.base, view.hex_of(colony)) <= 2
        ):
            carriers.remove(near[0])
            found += _ferry(view, near[0], colony, home, ORE)
    return found + _mine(view, carriers)


def _gain(view: Appraisal, carrier: Unit, planet: Planet, ious: int) -> int:
    turns = view.turns_to(carrier, view.hex_of(planet))
    return growth.gain_from(view, planet, ious, next_turn=True) - DELAY * max(0, turns - 1)


def _can_load(view: Appraisal, carrier: Unit) -> bool:
    return not carrier.cargo and view.turns_to(carrier, view.base) <= 1


def _shipments(view: Appraisal, carriers: list[Unit], ious: int) -> list[tuple[Unit, Planet]]:
    """The neediest colonies, each with a transport to load at the home world."""
    found: list[tuple[Unit, Planet]] = []
    least = view.policy.closing_gain if view.is_closing else view.policy.funding_gain
    colonies = [planet for planet in view.planets[1:] if planet.industry < HIGHEST_LEVEL]
    for carrier in sorted(carriers, key=lambda unit: unit.hex != view.base):
        load = min(SHIPMENT, ious - SHIPMENT * len(found))
        if load < LEAST_SHIPMENT or not colonies:
            break
        gains = [_gain(view, carrier._replace(hex=view.base), planet, load) for planet in colonies]
        if max(gains) >= least:
            found.append((carrier, colonies.pop(gains.index(max(gains)))))
    return found


def _spare_at_home(view: Appraisal) -> Thought[int]:
    """What the first invasion will not need."""
    home = view.planets[0]
    if view.is_closing:
        return home.stock.get(IOUS, 0)
    funds = invasions.spare_funds(view)
    if home.tech < view.row(BOAT).tech:
        funds[home.name] -= investment_cost(view.state, view.seat, home, TECH)
    else:
        yield from invasions.best(view, invasions.whole_fleet(view), funds)
    return min(home.stock.get(IOUS, 0), funds[home.name])


def _has_ore_to_spare(view: Appraisal, colony: Planet) -> bool:
    is_wanted = view.planets[0].stock.get(ORE, 0) < ORE_LOAD and view.turns_left >= LAST_MINING
    return is_wanted and colony.stock.get(ORE, 0) >= COLONY_GLUT


def _ferry(view: Appraisal, carrier: Unit, source: Planet, target: Planet, resource: str) -> list[Task]:
    """Loading takes no movement, so one move may see both ends."""
    start, end = view.hex_of(source), view.hex_of(target)
    found: list[Order] = [*send([carrier], start), Transfer(source.name, carrier.id, resource)]
    found += [Voyage((carrier.id,), end), Transfer(carrier.id, target.name, resource)]
    return tasks(found, Reason("haul", end))


def _deliver(view: Appraisal, crew: list[Unit], place: Hex) -> list[Task]:
    name = view.board.tiles[place].name
    unloading = [Transfer(unit.id, name, resource) for unit in crew for resource in unit.cargo]
    return tasks([*send(crew, place), *unloading], Reason("haul", place))


def _mine(view: Appraisal, miners: list[Unit]) -> list[Task]:
    field = shipping.nearest_asteroids(view) if len(miners) >= SAFE_CREW else None
    stock = view.planets[0].stock.get(ORE, 0)
    pays = field is not None and stock < 2 * ORE_LOAD and view.turns_left > LAST_MINING
    found: list[Task] = []
    for place, crew in by_hex(miners).items():
        load = sum(size(unit.cargo) for unit in crew)
        # The first IOUs go on tech, so the first ore is wanted on the turn after that, however little it is.
        has_enough = view.state.turn == OPENING or (view.state.turn > OPENING and load >= ORE_LOAD + stock)
        is_laden = load > 0 and (has_enough or place != field)
        if field and pays and not is_laden:
            found += tasks(send(crew, field), Reason("mine", field))
        else:
            found += _deliver(view, crew, view.base)
    return found
