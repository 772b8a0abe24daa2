"""Transport bonuses under the Basic rules, and the exchange of trade goods under the Standard ones."""

from ...advanced.agents.pursuit import SPEED
from ...advanced.agents.trader import WARES
from ...economy import tables
from ...model.factions import TRADER
from ...model.resources import goods_of
from ...model.state import Planet
from ...model.values import Hex
from ...turn import consent
from ...turn.scoring import VP_TO_WIN
from ..fleet.orders import Order, send
from ..outlook import Outlook

LONGEST_TRIP = 3  # in turns
OPENING_GIFT = 2
GIFT_EVERY = 4  # turns
TOO_CLOSE_TO_WINNING = VP_TO_WIN - 12


def posts(outlook: Outlook) -> list[Hex]:
    """Basic: where transports earn a bonus, the best first. None earns without one at the home world."""
    state, trader = outlook.state, outlook.imagined("transport", outlook.base)
    bonuses = {outlook.hex_of(planet): tables.PLANET_BONUS for planet in outlook.planets[1:]}
    bonuses |= {
        place: tables.ASTEROIDS_BONUS
        for place, tile in outlook.board.tiles.items()
        if tile.terrain == "asteroids"
    }
    bonuses |= {
        outlook.hex_of(planet): tables.ALIEN_HOME_BONUS
        for planet in outlook.players_planets
        if planet.owner is not None
        and state.civilizations[planet.owner].capital == planet.name
        and _is_open(outlook, planet.owner)
    }
    ranked = sorted(
        (turns - bonus, place)
        for place, bonus in bonuses.items()
        if place not in outlook.blockades
        and (turns := outlook.turns_to(trader, place)) <= min(LONGEST_TRIP, bonus // 2)
    )
    return [outlook.base, *(place for _, place in ranked)]


def man_the_posts(outlook: Outlook) -> list[Order]:
    transports = outlook.of_kind("transport")
    vacant = []
    for place in posts(outlook)[: len(transports)]:
        holder = next((unit for unit in transports if unit.hex == place), None)
        if holder:
            transports.remove(holder)
        else:
            vacant.append(place)
    found: list[Order] = []
    for place in vacant:
        trips = [outlook.turns_to(unit, place) for unit in transports]
        found += send([transports.pop(trips.index(min(trips)))], place)
    return found


def market(outlook: Outlook) -> Planet | None:
    """Standard: the nearest planet of a rival with whom goods are worth exchanging."""
    trader = outlook.imagined("transport", outlook.base)
    trips = [
        (not _goods_from(outlook, planet.owner), turns, planet.name)
        for planet in outlook.players_planets
        if planet.owner is not None
        and outlook.scores[planet.owner] < TOO_CLOSE_TO_WINNING
        and _is_open(outlook, planet.owner)
        and outlook.supports(place := outlook.hex_of(planet))
        and place not in outlook.blockades
        and (turns := outlook.turns_to(trader, place)) < LONGEST_TRIP
    ]
    return outlook.state.planets[min(trips)[-1]] if trips else None


def goods_to_make(outlook: Outlook) -> int:
    """Goods pay only their receiver, so captain returns what it gets, and now and then makes a first move."""
    if awaits_the_trader(outlook):
        return WARES - _goods_from(outlook, outlook.seat)
    rivals = outlook.state.seats_in_play(outlook.seat)[1:]
    # Between two, whatever helps the rival hurts as much.
    offers = len(rivals) > 1 and outlook.state.turn % GIFT_EVERY == 0
    if not (offers or any(_goods_from(outlook, rival) for rival in rivals)):
        return 0
    planet = market(outlook)
    if planet is None or planet.owner is None or not outlook.owned["transport"]:
        return 0
    owed = _goods_from(outlook, planet.owner) or OPENING_GIFT * offers
    return owed - _goods_from(outlook, outlook.seat)


def awaits_the_trader(outlook: Outlook) -> bool:
    """Whether she may call at the home world this turn, with goods to swap."""
    return any(
        outlook.planets[0].name not in outlook.state.agents["trader"].visited
        and outlook.hexes_between(outlook.base, trader.hex) <= SPEED
        for trader in outlook.state.units_of(TRADER)
    )


def _goods_from(outlook: Outlook, maker: int) -> int:
    stocks = [planet.stock for planet in outlook.planets] + [unit.cargo for unit in outlook.units]
    return sum(stock.get(goods_of(maker), 0) for stock in stocks)


def _is_open(outlook: Outlook, rival: int) -> bool:
    return consent.verdict(outlook.state, rival, outlook.seat, "trade") is not False
