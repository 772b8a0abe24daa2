"""Captain's economics, one option at a time, worked out from the planets' sheets."""

from collections.abc import Sequence

from ...table.decision import Option
from ..economy import tables
from ..economy.standard_offers import CONVERSION, PURCHASE
from ..resources import IOUS, TRADE_GOODS, goods_of
from ..state import DONE, Planet
from ..units import UNITS
from ..values import HIGHEST_LEVEL, INDUSTRY, TECH
from . import defence, diplomacy, growth, shipping
from .outlook import Outlook
from .wishes import FUNDS, wishes

# The growth, in tenths of a level, that a colony gives up to buy something.
WORTH_SOME_GROWTH = {"colony_ship": 12, "assault_boat": 4}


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
    """The first wish that the planet can meet, unless it must save for it."""
    guard = ("buy", planet.name, "patrol_boat")
    if guard in options and _needs_guards(outlook, planet):
        return guard
    is_home, ious, kept = planet == outlook.planets[0], planet.stock.get(IOUS, 0), 0
    grown = planet.industry == HIGHEST_LEVEL
    if not (is_home or grown or ious >= UNITS["assault_boat"].cost):
        return None
    for wish in wishes(outlook):
        if wish == FUNDS:
            kept = shipping.SHIPMENT * is_home
        elif _can_make(planet, wish, is_home=is_home):
            option = ("raise", planet.name, TECH) if wish == TECH else ("buy", planet.name, wish)
            cost = _cost(outlook, planet, wish)
            if cost > ious - kept:
                break
            if option in options and -growth.gain_from(outlook, planet, -cost) <= WORTH_SOME_GROWTH.get(
                wish, 0
            ):
                return option
    return None


def _needs_guards(outlook: Outlook, planet: Planet) -> bool:
    return outlook.doctrine.fights and any(
        threat.planet == planet and defence.guards_lacking(outlook, threat)
        for threat in defence.threats(outlook)
    )


def _can_make(planet: Planet, wish: str, *, is_home: bool) -> bool:
    return is_home if wish in (TECH, TRADE_GOODS) else UNITS[wish].tech <= planet.tech


def _cost(outlook: Outlook, planet: Planet, wish: str) -> int:
    if wish == TECH:
        return tables.investment_cost(TECH, planet.industry, planet.tech, outlook.level)
    return tables.TRADE_GOOD_COST if wish == TRADE_GOODS else UNITS[wish].cost


def _conversion(outlook: Outlook, planet: Planet, options: Sequence[Option]) -> Option | None:
    """Rivals' goods first, since they help to pay for refining."""
    own_goods = goods_of(outlook.seat)
    goods = [
        option for option in options if option[:2] == ("convert", planet.name) and option[2] != own_goods
    ]
    refining = [option for option in options if option[:2] == ("refine", planet.name)]
    return max(goods or refining, key=lambda option: option[-1], default=None)
