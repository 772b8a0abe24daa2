"""The order in which admiral's plans get their IOUs, and the choices of its economics."""

from .....table.thinking import Thought
from ....model.resources import ORE
from ....vocabulary.options import DONE, Decision
from ....vocabulary.values import HIGHEST_LEVEL
from ...advanced import refits
from ...economy import growth, spending
from ...fleet import settling, shipping
from ...forces import BOAT
from .. import invasions
from ..appraisal import Appraisal
from ..moving import hauling
from ..muster import Invasion
from ..reasons import Answer, Reason
from . import arms, cards, expansion
from .purse import LAST_INVESTMENT, Choice, Purse


def shopping_list(view: Appraisal) -> Thought[list[Choice]]:
    """The purchases, and the tech that is raised for more than a planet's own growth."""
    if not view.planets:
        return []
    purse, policy = Purse(view), view.policy
    yield
    _what_cannot_wait(purse)
    yield
    free = invasions.whole_fleet(view) + (arms.match_the_neighbours(purse) if view.is_great_war else [])
    yield
    expansion.buy_colony_ships(
        purse, policy.settle_least + 1 if view.card == "parasites" else policy.settle_first
    )
    if view.is_long_race:
        expansion.buy_explorers(purse)
    if view.level < policy.early_tech and policy.early_tech > view.row(BOAT).tech:
        purse.study(purse.home, saves=True)
    yield
    first = yield from invasions.best(view, free, purse.spare)
    arms.buy_for(purse, first)
    expansion.buy_colony_ships(purse, policy.settle_least)
    if purse.home.tech < view.row(BOAT).tech:
        purse.study(purse.home, saves=True)
    if not (view.is_long_race or view.is_at_war):
        expansion.buy_explorers(purse)
    purse.spare[purse.home.name] -= hauling.funds_wanted(view)
    cards.buy_vp(purse, policy.dearest_vp)
    if first:
        second = yield from invasions.best(view, free, purse.spare, [first.planet.name], is_first=False)
        arms.buy_for(purse, second)
    _surplus(purse, first)
    return purse.choices()


def next_choice(view: Appraisal, decision: Decision, wanted: list[Choice]) -> Answer:
    """Ore first, then what is left of the shopping list, and then each planet invests and converts."""
    for option in decision.options:
        if option[0] in ("extract", "mine"):
            return option, Reason("mine", option[1] if option[0] == "mine" else view.board.named[option[1]])
    while wanted:
        if decision.allows((choice := wanted.pop(0)).option):
            return choice
    for planet in view.planets:
        track = growth.next_investment(view, planet) if planet.industry < HIGHEST_LEVEL else None
        if track and decision.allows(("raise", planet.name, track)):
            return ("raise", planet.name, track), Reason("grow", view.hex_of(planet))
        if (sale := expansion.scrap(view, planet)) and decision.allows(sale.option):
            return sale
        if conversion := spending.conversion(view, planet, decision):
            return conversion, Reason("refine", view.hex_of(planet))
    return refits.begin(view, decision.options) or DONE, None


def _what_cannot_wait(purse: Purse) -> None:
    view = purse.view
    cards.buy_vp(purse, 0)
    if view.is_closing:
        purse.spare[purse.home.name] -= hauling.funds_wanted(view)
    arms.buy_guards(purse)
    cards.buy_for_errands(purse)
    cards.buy_vp(purse, view.vp_price)
    if view.turns_left < LAST_INVESTMENT or view.level < view.row(BOAT).tech:
        return
    # A grown planet that spent all it had every turn would never turn its ore into IOUs.
    for planet in view.planets:
        if planet.industry == HIGHEST_LEVEL and planet.stock.get(ORE, 0) >= view.policy.refines_first:
            kept = min(planet.industry, purse.cash[planet.name])
            purse.spare[planet.name] -= kept
            purse.cash[planet.name] -= kept


def _surplus(purse: Purse, invasion: Invasion | None) -> None:
    view, has_time = purse.view, purse.view.turns_left > LAST_INVESTMENT
    if has_time and not (invasion or purse.owned["colony_ship"]) and settling.wants_a_spare(view):
        purse.buy_or_save(purse.home, "colony_ship", Reason("settle"))
    if has_time and purse.owned["transport"] < shipping.SAFE_CREW:
        purse.buy_or_save(purse.home, "transport", Reason("mine"))
    for planet in view.planets:
        is_grown = planet.industry == HIGHEST_LEVEL
        # Catching up in tech is cheap, and lets a planet build larger ships.
        if is_grown and has_time and planet.tech < min(view.level, view.row("battleship").tech):
            purse.study(planet, saves=False)
        purse.spare[planet.name] -= purse.working_capital(planet)
        if invasion:
            arms.spend_the_rest(purse, planet, invasion.reason(view))
        elif view.level >= view.row("destroyer").tech and view.has_rivals_in_reach:
            arms.spend_the_rest(purse, planet, Reason("guard", view.hex_of(planet)))
        if is_grown and not invasion and planet.tech == view.level:
            purse.study(planet, saves=False)
