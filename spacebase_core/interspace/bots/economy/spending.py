"""Captain's economics, one option at a time, worked out from the planets' sheets."""

from collections.abc import Sequence

from ....table.thinking import Thought, finished
from ...advanced.decks import objectives
from ...advice.queries import offers
from ...economy import tables
from ...economy.standard_offers import CONVERSION, PURCHASE, investment_cost
from ...model.resources import IOUS, TRADE_GOODS, goods_of
from ...model.state import Planet
from ...model.units import WARSHIPS
from ...vocabulary.options import DONE, Decision, Option
from ...vocabulary.values import HIGHEST_LEVEL, INDUSTRY, TECH
from .. import diplomacy
from ..advanced import finds, refits, tribute
from ..fleet import defence, shipping
from ..forces import BOAT
from ..survey import Survey
from . import growth, trade
from .wishes import FUNDS, GIFT, Wish, wishes

# The growth, in tenths of a level, that a colony gives up to buy something.
WORTH_SOME_GROWTH = {"colony_ship": 12, BOAT: 4}
WORTH_A_STUDY = 40  # a station, to the Researchers


def choose(survey: Survey, decision: Decision) -> Option:
    return finished(choose_in_steps(survey, decision))


def choose_in_steps(survey: Survey, decision: Decision) -> Thought[Option]:
    for option in decision.options:
        if option[0] in ("extract", "mine"):
            return option
    stand_ins: list[Option] = [("capital", planet.name) for planet in survey.planets]
    choice = _first_legal(stand_ins + diplomacy.stances(survey), decision)
    for planet in survey.planets:
        yield
        choice = choice or (_standard if survey.standard else _basic)(survey, planet, decision)
    return choice or refits.begin(survey, decision.options) or DONE


def _first_legal(wanted: Sequence[Option], decision: Decision) -> Option | None:
    return next(filter(decision.allows, wanted), None)


def _basic(survey: Survey, planet: Planet, decision: Decision) -> Option | None:
    name = planet.name
    if not any(option[0] in ("raise", "build") and option[1] == name for option in decision.options):
        return None
    growing = _first_legal([("raise", name, INDUSTRY), ("raise", name, TECH)], decision)
    if planet.industry < HIGHEST_LEVEL and planet != survey.planets[0]:
        return growing
    for wish in wishes(survey):
        if wish == TECH and growing:
            return growing
        if wish not in (TECH, FUNDS, GIFT, TRADE_GOODS) and decision.allows(("build", name, wish)):
            return ("build", name, wish)
    return None


def _standard(survey: Survey, planet: Planet, decision: Decision) -> Option | None:
    stage = survey.state.sheet(planet.name).stage
    if stage == PURCHASE and (purchase := _purchase(survey, planet, decision)):
        return purchase
    track = growth.next_investment(survey, planet) if stage != CONVERSION else None
    if track and decision.allows(("raise", planet.name, track)):
        return ("raise", planet.name, track)
    return conversion(survey, planet, decision)


def _purchase(survey: Survey, planet: Planet, decision: Decision) -> Option | None:
    """The first wish that the planet can meet, unless it must save for an earlier one."""
    gift: Option = ("buy_vp", planet.name)
    if decision.allows(gift) and _own_vp(survey) + objectives.GIFT >= survey.state.settings.goal:
        return gift
    guard: Option = ("buy", planet.name, "patrol_boat")
    if decision.allows(guard) and _needs_guards(survey, planet):
        return guard
    is_home, ious = planet == survey.planets[0], planet.stock.get(IOUS, 0)
    if not (is_home or ious >= survey.row(BOAT).cost):
        return None
    # Investing ends a planet's purchases, so tech is paid for here and raised after them.
    set_aside: list[Wish] = []
    for wish in wishes(survey):
        if wish in set_aside or not _can_make(survey, planet, wish):
            continue
        cost = _cost(survey, planet, wish)
        if cost > ious:
            break
        if wish in (TECH, FUNDS):
            set_aside.append(wish)
            ious -= cost
            continue
        option: Option = gift if wish == GIFT else ("buy", planet.name, wish)
        if decision.allows(option) and _can_spare(survey, planet, wish):
            return option
    return _first_legal([("raise", planet.name, TECH)], decision) if TECH in set_aside else None


def _own_vp(survey: Survey) -> int:
    """With what this phase has added so far."""
    progress = objectives.objective_progress(survey.state, survey.seat)
    return progress.vp if progress else survey.scores[survey.seat]


def _can_spare(survey: Survey, planet: Planet, item: Wish) -> bool:
    growth_lost = -growth.gain_from(survey, planet, -_cost(survey, planet, item))
    if item == "system_station" and survey.card == "researchers":
        return growth_lost <= WORTH_A_STUDY
    return growth_lost <= WORTH_SOME_GROWTH.get(item, 0)


def _needs_guards(survey: Survey, planet: Planet) -> bool:
    if survey.doctrine.fights and finds.paradise_needs_guards(survey, planet):
        return True
    threats = defence.threats(survey) if survey.doctrine.fights else []
    lacking = sum(defence.guards_lacking(survey, threat) for threat in threats if threat.planet == planet)
    limit, cost = survey.doctrine.guarding_growth, lacking * survey.row("patrol_boat").cost
    if not lacking or limit is None:
        return lacking > 0
    # Half a garrison only adds to the conqueror's bill.
    return cost <= planet.stock.get(IOUS, 0) and -growth.gain_from(survey, planet, -cost) <= limit


def _can_make(survey: Survey, planet: Planet, wish: Wish) -> bool:
    if wish == TECH and planet.tech == HIGHEST_LEVEL:
        return False
    if wish == TECH and survey.doctrine.levies and survey.level >= survey.doctrine.early_tech:
        return planet == tribute.treasury(survey)
    if wish in (TECH, FUNDS, GIFT, TRADE_GOODS):
        return planet == survey.planets[0] and (wish != GIFT or gift_price(survey, planet) is not None)
    if wish == "colony_ship" and survey.card == "parasites" and survey.seat not in planet.strains:
        return False
    if wish in WARSHIPS and _owes_tribute(survey, planet):
        return False
    return survey.row(wish).tech <= planet.tech


def _owes_tribute(survey: Survey, planet: Planet) -> bool:
    """Then it builds for war only with what the transports have failed to collect."""
    return (
        survey.doctrine.levies
        and finds.garrisons_lacking(survey) <= 0
        and planet.stock.get(IOUS, 0) < growth.TRIBUTE
    )


def gift_price(survey: Survey, planet: Planet) -> int | None:
    """Only the first home world can buy them."""
    gifts = (offer.cost for offer in offers(survey.state, planet.name) if offer.option[0] == "buy_vp")
    return next(gifts, None)


def _cost(survey: Survey, planet: Planet, wish: Wish) -> int:
    if wish == TECH:
        return investment_cost(survey.state, survey.seat, planet, TECH)
    if wish == GIFT:
        return gift_price(survey, planet) or 0
    if wish == FUNDS:
        return shipping.SHIPMENT
    return tables.TRADE_GOOD_COST if wish == TRADE_GOODS else survey.row(wish).cost


def conversion(survey: Survey, planet: Planet, decision: Decision) -> Option | None:
    """Goods first, since they help to pay for refining. Its own are cashed only for want of a market."""
    if decision.allows(("sell_crystal", planet.name)):
        return ("sell_crystal", planet.name)
    sales = [option for option in decision.options if option[0] == "convert" and option[1] == planet.name]
    own = goods_of(survey.seat)
    if any(sale[2] == own for sale in sales) and (trade.market(survey) or trade.awaits_the_trader(survey)):
        sales = [sale for sale in sales if sale[2] != own]
    if sales:
        return max(sales, key=lambda option: option[3])
    if not (survey.doctrine.colonies_refine or planet == survey.planets[0]):
        return None
    # Refining takes IOUs and gives more back on average, in time for a transport to load them.
    refining = [option for option in decision.options if option[0] == "refine" and option[1] == planet.name]
    return max(refining, key=lambda option: option[2], default=None)
