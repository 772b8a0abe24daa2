"""What transports do under the Standard rules: run ore, fund colonies and deliver trade goods."""

from ...advanced.agents.turns import record_of
from ...model.resources import IOUS, ORE, goods_of
from ...model.state import Planet, Unit
from ...model.units import UNITS
from ...model.values import Hex
from ..economy import growth, trade
from ..outlook import Outlook
from .orders import Order, Transfer, by_hex, send

SHIPMENT = UNITS["transport"].capacity
LONGEST_TRIP = 2  # in turns
SAFE_CREW = 2  # so many transports mine without accidents


def neediest(outlook: Outlook, carrier: Unit) -> tuple[int, Planet] | None:
    """The colony that a shipment of IOUs would help most, and by how much growth."""
    gains = [
        (growth.gain_from(outlook, planet, SHIPMENT, next_turn=True) - 3 * max(0, turns - 1), planet)
        for planet in outlook.planets
        if (turns := outlook.turns_to(carrier, outlook.hex_of(planet))) <= LONGEST_TRIP
    ]
    return max(gains, key=lambda gain: gain[0], default=None)


def is_funding_due(outlook: Outlook, least_gain: int) -> bool:
    """Whether a transport waits at the home world, and a colony could use what it would carry."""
    carriers = [unit for unit in outlook.of_kind("transport") if unit.hex == outlook.base and not unit.cargo]
    best = neediest(outlook, carriers[0]) if carriers and outlook.doctrine.funds_colonies else None
    return best is not None and best[0] >= least_gain and best[1] != outlook.planets[0]


def orders(outlook: Outlook, *, funding: bool) -> list[Order]:
    if not outlook.planets:
        return []
    home, goods = outlook.planets[0], goods_of(outlook.seat)
    found: list[Order] = []
    miners = []
    market = trade.market(outlook) if goods in home.stock else None
    for unit in outlook.of_kind("transport"):
        loading = unit.hex == outlook.base and not unit.cargo and not unit.halted
        if IOUS in unit.cargo:
            found += _deliver(outlook, [unit], _colony_to_fund(outlook, unit))
        elif goods in unit.cargo:
            found += _deliver(outlook, [unit], trade.market(outlook) or home)
        elif loading and market:
            found += [Transfer(home.name, unit.id, goods), *_deliver(outlook, [unit], market, goods)]
            market = None
        elif loading and funding and IOUS in home.stock:
            colony = _colony_to_fund(outlook, unit)
            found += [Transfer(home.name, unit.id, IOUS), *_deliver(outlook, [unit], colony, IOUS)]
            funding = False
        else:
            miners.append(unit)
    return found + _run_ore(outlook, miners)


def _colony_to_fund(outlook: Outlook, carrier: Unit) -> Planet:
    best = neediest(outlook, carrier)
    return best[1] if best else outlook.planets[0]


def _deliver(outlook: Outlook, group: list[Unit], planet: Planet, *loaded: str) -> list[Order]:
    unloading = [
        Transfer(unit.id, planet.name, resource) for unit in group for resource in (*unit.cargo, *loaded)
    ]
    return [*send(group, outlook.hex_of(planet)), *unloading]


def _run_ore(outlook: Outlook, miners: list[Unit]) -> list[Order]:
    field = _nearest_asteroids(outlook) if miners else None
    # Ore that waits to be refined is no use, and neither is ore that comes after the end.
    glut = outlook.planets[0].stock.get(ORE, 0) >= outlook.doctrine.ore_load
    worth_mining = field is not None and len(miners) >= SAFE_CREW and not glut and outlook.turns_left > 3
    found: list[Order] = []
    for place, crew in by_hex(miners).items():
        load = sum(sum(unit.cargo.values()) for unit in crew)
        laden = load >= outlook.doctrine.ore_load if place == field else load > 0
        if field and worth_mining and not laden:
            found += send(crew, field)
        else:
            found += _deliver(outlook, crew, outlook.planets[0])
    return found


def _nearest_asteroids(outlook: Outlook) -> Hex | None:
    fields = (
        place
        for place in outlook.board.distances(outlook.base)
        if outlook.board.has(place, "asteroids")
        and outlook.supports(place)
        and place not in outlook.blockades
        and place != record_of(outlook.state, "rogue_miners").hex
    )
    return next(fields, None)
