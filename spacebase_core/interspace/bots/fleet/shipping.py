"""What transports do under the Standard rules: run ore, fund colonies and deliver trade goods."""

from ...advanced.agents.turns import record_of
from ...model.resources import IOUS, ORE, goods_of
from ...model.state import Planet, Unit, by_hex
from ...model.units import UNITS
from ...vocabulary.values import Hex
from ..economy import growth, trade
from ..survey import Survey
from .orders import Order, Transfer, send

SHIPMENT = UNITS["transport"].capacity
LONGEST_TRIP = 2  # in turns
SAFE_CREW = 2  # so many transports mine without accidents


def neediest(survey: Survey, carrier: Unit) -> tuple[int, Planet] | None:
    """The colony that a shipment of IOUs would help most, and by how much growth."""
    gains = [
        (growth.gain_from(survey, planet, SHIPMENT, next_turn=True) - 3 * max(0, turns - 1), planet)
        for planet in survey.planets
        if (turns := survey.turns_to(carrier, survey.hex_of(planet))) <= LONGEST_TRIP
    ]
    return max(gains, key=lambda gain: gain[0], default=None)


def is_funding_due(survey: Survey, least_gain: int) -> bool:
    """Whether a transport waits at the home world, and a colony could use what it would carry."""
    carriers = [unit for unit in survey.of_kind("transport") if unit.hex == survey.base and not unit.cargo]
    best = neediest(survey, carriers[0]) if carriers and survey.doctrine.funds_colonies else None
    return best is not None and best[0] >= least_gain and best[1] != survey.planets[0]


def orders(survey: Survey, *, funding: bool) -> list[Order]:
    if not survey.planets:
        return []
    home, goods = survey.planets[0], goods_of(survey.seat)
    found: list[Order] = []
    miners = []
    market = trade.market(survey) if goods in home.stock else None
    for unit in survey.of_kind("transport"):
        loading = unit.hex == survey.base and not unit.cargo and not unit.halted
        if IOUS in unit.cargo:
            found += _deliver(survey, [unit], _colony_to_fund(survey, unit))
        elif goods in unit.cargo:
            found += _deliver(survey, [unit], trade.market(survey) or home)
        elif loading and market:
            found += [Transfer(home.name, unit.id, goods), *_deliver(survey, [unit], market, goods)]
            market = None
        elif loading and funding and IOUS in home.stock:
            colony = _colony_to_fund(survey, unit)
            found += [Transfer(home.name, unit.id, IOUS), *_deliver(survey, [unit], colony, IOUS)]
            funding = False
        else:
            miners.append(unit)
    return found + _run_ore(survey, miners)


def _colony_to_fund(survey: Survey, carrier: Unit) -> Planet:
    best = neediest(survey, carrier)
    return best[1] if best else survey.planets[0]


def _deliver(survey: Survey, group: list[Unit], planet: Planet, *loaded: str) -> list[Order]:
    unloading = [
        Transfer(unit.id, planet.name, resource) for unit in group for resource in (*unit.cargo, *loaded)
    ]
    return [*send(group, survey.hex_of(planet)), *unloading]


def _run_ore(survey: Survey, miners: list[Unit]) -> list[Order]:
    field = nearest_asteroids(survey) if miners else None
    # Ore that waits to be refined is no use, and neither is ore that comes after the end.
    glut = survey.planets[0].stock.get(ORE, 0) >= survey.doctrine.ore_load
    worth_mining = field is not None and len(miners) >= SAFE_CREW and not glut and survey.turns_left > 3
    found: list[Order] = []
    for place, crew in by_hex(miners).items():
        load = sum(sum(unit.cargo.values()) for unit in crew)
        laden = load >= survey.doctrine.ore_load if place == field else load > 0
        if field and worth_mining and not laden:
            found += send(crew, field)
        else:
            found += _deliver(survey, crew, survey.planets[0])
    return found


def nearest_asteroids(survey: Survey) -> Hex | None:
    fields = (
        place
        for place in survey.board.distances(survey.base)
        if survey.board.has(place, "asteroids")
        and survey.supports(place)
        and place not in survey.blockades
        and place != record_of(survey.state, "rogue_miners").hex
    )
    return next(fields, None)
