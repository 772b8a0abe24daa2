"""Captain's economics, one option at a time, worked out from the planets' sheets."""

from collections.abc import Sequence

from ....table.decision import Option
from ...advanced.decks import objectives
from ...advice.queries import offers
from ...economy import tables
from ...economy.standard_offers import CONVERSION, PURCHASE, investment_cost
from ...model.resources import IOUS, TRADE_GOODS, goods_of
from ...model.state import DONE, Planet
from ...model.units import WARSHIPS
from ...model.values import HIGHEST_LEVEL, INDUSTRY, TECH
from ...turn.scoring import VP_TO_WIN
from .. import diplomacy
from ..advanced import finds, refits, tribute
from ..fleet import defence, shipping
from ..forces import BOAT
from ..outlook import Outlook
from . import growth, trade
from .wishes import FUNDS, GIFT, wishes

# The growth, in tenths of a level, that a colony gives up to buy something.
WORTH_SOME_GROWTH = {"colony_ship": 12, BOAT: 4}
WORTH_A_STUDY = 40  # a station, to the Researchers


def choose(outlook: Outlook, options: Sequence[Option]) -> Option:
    for option in options:
        if option[0] in ("extract", "mine"):
            return option
    stand_ins = [("capital", planet.name) for planet in outlook.planets]
    choice = _first_legal(stand_ins + diplomacy.stances(outlook), options)
    for planet in outlook.planets:
        choice = choice or (_standard if outlook.standard else _basic)(outlook, planet, options)
    return choice or refits.begin(outlook, options) or DONE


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
    gift = ("buy_vp", planet.name)
    if gift in options and _own_vp(outlook) + objectives.GIFT >= VP_TO_WIN:
        return gift
    guard = ("buy", planet.name, "patrol_boat")
    if guard in options and _needs_guards(outlook, planet):
        return guard
    is_home, ious = planet == outlook.planets[0], planet.stock.get(IOUS, 0)
    if not (is_home or ious >= outlook.row(BOAT).cost):
        return None
    # Investing ends a planet's purchases, so tech is paid for here and raised after them.
    set_aside: list[str] = []
    for wish in wishes(outlook):
        if wish in set_aside or not _can_make(outlook, planet, wish):
            continue
        cost, option = _cost(outlook, planet, wish), gift if wish == GIFT else ("buy", planet.name, wish)
        if cost > ious:
            break
        if wish in (TECH, FUNDS):
            set_aside.append(wish)
            ious -= cost
        elif option in options and _can_spare(outlook, planet, wish):
            return option
    return ("raise", planet.name, TECH) if TECH in set_aside else None


def _own_vp(outlook: Outlook) -> int:
    """With what this phase has added so far."""
    progress = objectives.objective_progress(outlook.state, outlook.seat)
    return progress.vp if progress else outlook.scores[outlook.seat]


def _can_spare(outlook: Outlook, planet: Planet, item: str) -> bool:
    growth_lost = -growth.gain_from(outlook, planet, -_cost(outlook, planet, item))
    if item == "system_station" and outlook.card == "researchers":
        return growth_lost <= WORTH_A_STUDY
    return growth_lost <= WORTH_SOME_GROWTH.get(item, 0)


def _needs_guards(outlook: Outlook, planet: Planet) -> bool:
    if outlook.doctrine.fights and finds.paradise_needs_guards(outlook, planet):
        return True
    threats = defence.threats(outlook) if outlook.doctrine.fights else []
    lacking = sum(defence.guards_lacking(outlook, threat) for threat in threats if threat.planet == planet)
    limit, cost = outlook.doctrine.guarding_growth, lacking * outlook.row("patrol_boat").cost
    if not lacking or limit is None:
        return lacking > 0
    # Half a garrison only adds to the conqueror's bill.
    return cost <= planet.stock.get(IOUS, 0) and -growth.gain_from(outlook, planet, -cost) <= limit


def _can_make(outlook: Outlook, planet: Planet, wish: str) -> bool:
    if wish == TECH and planet.tech == HIGHEST_LEVEL:
        return False
    if wish == TECH and outlook.doctrine.levies and outlook.level >= outlook.doctrine.early_tech:
        return planet == tribute.treasury(outlook)
    if wish in (TECH, FUNDS, GIFT, TRADE_GOODS):
        return planet == outlook.planets[0] and (wish != GIFT or _gift_price(outlook, planet) is not None)
    if wish == "colony_ship" and outlook.card == "parasites" and outlook.seat not in planet.strains:
        return False
    if wish in WARSHIPS and _owes_tribute(outlook, planet):
        return False
    return outlook.row(wish).tech <= planet.tech


def _owes_tribute(outlook: Outlook, planet: Planet) -> bool:
    """Then it builds for war only with what the transports have failed to collect."""
    return (
        outlook.doctrine.levies
        and finds.garrisons_lacking(outlook) <= 0
        and planet.stock.get(IOUS, 0) < growth.TRIBUTE
    )


def _gift_price(outlook: Outlook, planet: Planet) -> int | None:
    """Only the first home world can buy them."""
    gifts = (offer.cost for offer in offers(outlook.state, planet.name) if offer.option[0] == "buy_vp")
    return next(gifts, None)


def _cost(outlook: Outlook, planet: Planet, wish: str) -> int:
    if wish == TECH:
        return investment_cost(outlook.state, outlook.seat, planet, TECH)
    if wish == GIFT:
        return _gift_price(outlook, planet) or 0
    if wish == FUNDS:
        return shipping.SHIPMENT
    return tables.TRADE_GOOD_COST if wish == TRADE_GOODS else outlook.row(wish).cost


def _conversion(outlook: Outlook, planet: Planet, options: Sequence[Option]) -> Option | None:
    """Goods first, since they help to pay for refining. Its own are cashed only for want of a market."""
    if ("sell_crystal", planet.name) in options:
        return ("sell_crystal", planet.name)
    goods = [
        option
        for option in options
        if option[:2] == ("convert", planet.name)
        and not (
            option[2] == goods_of(outlook.seat)
            and (trade.market(outlook) or trade.awaits_the_trader(outlook))
        )
    ]
    # Refining takes IOUs and gives more back on average, in time for a transport to load them.
    refines = outlook.doctrine.colonies_refine or planet == outlook.planets[0]
    refining = [option for option in options if refines and option[:2] == ("refine", planet.name)]
    return max(goods or refining, key=lambda option: option[-1], default=None)
