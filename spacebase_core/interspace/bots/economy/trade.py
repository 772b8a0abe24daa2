"""Transport bonuses under the Basic rules, and the exchange of trade goods under the Standard ones."""

from ...advanced.agents.pursuit import SPEED
from ...advanced.agents.trader import WARES
from ...economy import tables
from ...model.factions import TRADER
from ...model.resources import goods_of
from ...model.state import Planet
from ...turn import consent
from ...vocabulary.values import Hex
from ..fleet.orders import Order, send
from ..survey import Survey

LONGEST_TRIP = 3  # in turns
OPENING_GIFT = 2
GIFT_EVERY = 4  # turns
TOO_CLOSE_TO_WINNING = 12  # VP short of the goal


def posts(survey: Survey) -> list[Hex]:
    """Basic: where transports earn a bonus, the best first. None earns without one at the home world."""
    state, trader = survey.state, survey.imagined("transport", survey.base)
    bonuses = {survey.hex_of(planet): tables.PLANET_BONUS for planet in survey.planets[1:]}
    bonuses |= dict.fromkeys(survey.board.find("asteroids"), tables.ASTEROIDS_BONUS)
    bonuses |= {
        survey.hex_of(planet): tables.ALIEN_HOME_BONUS
        for planet in survey.players_planets
        if planet.owner is not None
        and state.civilizations[planet.owner].capital == planet.name
        and _is_open(survey, planet.owner)
    }
    ranked = sorted(
        (turns - bonus, place)
        for place, bonus in bonuses.items()
        if place not in survey.blockades
        and (turns := survey.turns_to(trader, place)) <= min(LONGEST_TRIP, bonus // 2)
    )
    return [survey.base, *(place for _, place in ranked)]


def man_the_posts(survey: Survey) -> list[Order]:
    transports = survey.of_kind("transport")
    vacant = []
    for place in posts(survey)[: len(transports)]:
        holder = next((unit for unit in transports if unit.hex == place), None)
        if holder:
            transports.remove(holder)
        else:
            vacant.append(place)
    found: list[Order] = []
    for place in vacant:
        trips = [survey.turns_to(unit, place) for unit in transports]
        found += send([transports.pop(trips.index(min(trips)))], place)
    return found


def market(survey: Survey) -> Planet | None:
    """Standard: the nearest planet of a rival with whom goods are worth exchanging."""
    trader = survey.imagined("transport", survey.base)
    trips = [
        (not _goods_from(survey, planet.owner), turns, planet.name)
        for planet in survey.players_planets
        if planet.owner is not None
        and survey.scores[planet.owner] < survey.state.settings.goal - TOO_CLOSE_TO_WINNING
        and _is_open(survey, planet.owner)
        and survey.supports(place := survey.hex_of(planet))
        and place not in survey.blockades
        and (turns := survey.turns_to(trader, place)) < LONGEST_TRIP
    ]
    return survey.state.planets[min(trips)[-1]] if trips else None


def goods_to_make(survey: Survey) -> int:
    """Goods pay only their receiver, so captain returns what it gets, and now and then makes a first move."""
    if awaits_the_trader(survey):
        return WARES - _goods_from(survey, survey.seat)
    rivals = survey.state.rivals_of(survey.seat)
    # Between two, whatever helps the rival hurts as much.
    offers = len(rivals) > 1 and survey.state.turn % GIFT_EVERY == 0
    if not (offers or any(_goods_from(survey, rival) for rival in rivals)):
        return 0
    planet = market(survey)
    if planet is None or planet.owner is None or not survey.owned["transport"]:
        return 0
    owed = _goods_from(survey, planet.owner) or OPENING_GIFT * offers
    return owed - _goods_from(survey, survey.seat)


def awaits_the_trader(survey: Survey) -> bool:
    """Whether she may call at the home world this turn, with goods to swap."""
    return any(
        survey.planets[0].name not in survey.state.agents["trader"].visited
        and survey.hexes_between(survey.base, trader.hex) <= SPEED
        for trader in survey.state.units_of(TRADER)
    )


def _goods_from(survey: Survey, maker: int) -> int:
    stocks = [planet.stock for planet in survey.planets] + [unit.cargo for unit in survey.units]
    return sum(stock.get(goods_of(maker), 0) for stock in stocks)


def _is_open(survey: Survey, rival: int) -> bool:
    return consent.verdict(survey.state, rival, survey.seat, "trade") is not False
