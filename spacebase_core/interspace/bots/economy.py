"""Captain's economics, one option at a time, worked out from the planets' sheets."""

from collections.abc import Sequence

from ...table.decision import Option
from ..economy import tables
from ..economy.standard_offers import CONVERSION, PURCHASE
from ..resources import IOUS, TRADE_GOODS, goods_of
from ..state import DONE, Planet
from ..units import UNITS
from ..values import HIGHEST_LEVEL, INDUSTRY, TECH
from . import defence, diplomacy, growth, shipping, trade
from .forces import BOAT
from .outlook import Outlook
from .wishes import FUNDS, wishes

# The growth, in tenths of a level, that a colony gives up to buy something.
WORTH_SOME_GROWTH = {"colony_ship": 12, BOAT: 4}


def choose(outlook: Outlook, options: Sequence[Option]) -> Option:
    for option in options:
        if option[0] in ("extract", "mine"):
            return option
    stand_ins = [("capital", planet.name) for planet in outlook.planets]
    choice = _first_legal(stand_ins + diplomacy.stances(outlook), options)
    for planet in outlook.planets:
        choice = choice or (_standard if outlook.standard else _basic)(outlook, planet, options)
    return choice or DONE


def _first_legal(wanted: Sequence[Option], options: Sequence[Option]) -> Option | None:
    return next((option for option in wanted if option in options), None)


def _basic(outlook: Outlook, planet: Planet, options: Sequence[Option]) -> Option | None:
    name = planet.name
    if not any(option[1:2] == (name,) for option in options):
        return None
    growing = _first_legal([("raise", name, INDUSTRY), ("raise", name, TECH)], options)
    if planet.industry < HIGHEST_LEVEL and planet != outlook.planets[0]:
        return growing
    for wish in wishes(outlook):
        option = growing if wish == TECH else ("build", name, wish)
        if option in options:
            return option
    return None


def _standard(outlook: Outlook, planet: Planet, options: Sequence[Option]) -> Option | None:
    stage = outlook.state.sheet(planet.name).stage
    if stage == PURCHASE and (purchase := _purchase(outlook, planet, options)):
        return purchase
    track = growth.next_investment(outlook, planet) if stage != CONVERSION else None
    if ("raise", planet.name, track) in options:
        return ("raise", planet.name, track)
    return _conversion(outlook, planet, options)


def _purchase(outlook: Outlook, planet: Planet, options: Sequence[Option]) -> Option | None:
    """The first wish that the planet can meet, unless it must save for an earlier one."""
    guard = ("buy", planet.name, "patrol_boat")
    if guard in options and _needs_guards(outlook, planet):
        return guard
    is_home, ious = planet == outlook.planets[0], planet.stock.get(IOUS, 0)
    if not (is_home or ious >= UNITS[BOAT].cost):
        return None
    # Investing ends a planet's purchases, so tech is paid for here and raised after them.
    set_aside: list[str] = []
    for wish in wishes(outlook):
        if wish in set_aside or not _can_make(planet, wish, is_home=is_home):
            continue
        cost, option = _cost(outlook, planet, wish), ("buy", planet.name, wish)
        if cost > ious:
            break
        if wish in (TECH, FUNDS):
            set_aside.append(wish)
            ious -= cost
        elif option in options and _can_spare(outlook, planet, wish):
            return option
    return ("raise", planet.name, TECH) if TECH in set_aside else None


def _can_spare(outlook: Outlook, planet: Planet, item: str) -> bool:
    growth_lost = -growth.gain_from(outlook, planet, -_cost(outlook, planet, item))
    return growth_lost <= WORTH_SOME_GROWTH.get(item, 0)


def _needs_guards(outlook: Outlook, planet: Planet) -> bool:
    return outlook.doctrine.fights and any(
        threat.planet == planet and defence.guards_lacking(outlook, threat)
        for threat in defence.threats(outlook)
    )


def _can_make(planet: Planet, wish: str, *, is_home: bool) -> bool:
    if wish == TECH and planet.tech == HIGHEST_LEVEL:
        return False
    return is_home if wish in (TECH, FUNDS, TRADE_GOODS) else UNITS[wish].tech <= planet.tech


def _cost(outlook: Outlook, planet: Planet, wish: str) -> int:
    if wish == TECH:
        return tables.investment_cost(TECH, planet.industry, planet.tech, outlook.level)
    if wish == FUNDS:
        return shipping.SHIPMENT
    return tables.TRADE_GOOD_COST if wish == TRADE_GOODS else UNITS[wish].cost


def _conversion(outlook: Outlook, planet: Planet, options: Sequence[Option]) -> Option | None:
    """Goods first, since they help to pay for refining. Its own are cashed only for want of a market."""
    goods = [
        option
        for option in options
        if option[:2] == ("convert", planet.name)
        and not (option[2] == goods_of(outlook.seat) and trade.market(outlook))
    ]
    # Refining takes IOUs and gives more back on average, in time for a transport to load them.
    refining = [option for option in options if option[:2] == ("refine", planet.name)]
    return max(goods or refining, key=lambda option: option[-1], default=None)
