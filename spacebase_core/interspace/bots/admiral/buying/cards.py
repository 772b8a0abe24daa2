"""What the Advanced cards make worth buying."""

from ....advanced.decks.objectives import GIFT, VP_EACH
from ....vocabulary.values import HIGHEST_LEVEL
from ...advanced import finds, gates, raiding, research
from ...economy import spending
from ...forces import BOAT
from ..reasons import Reason
from .purse import Choice, Purse

ERRAND = Reason("errand")


def buy_for_errands(purse: Purse) -> None:
    view = purse.view
    for _ in range(max(research.stations_lacking(view), gates.stations_lacking(view))):
        purse.buy_or_save(purse.home, "system_station", ERRAND)
    if finds.garrisons_lacking(view) > 0:
        purse.buy_or_save(purse.home, BOAT, ERRAND)
    for _ in range(raiding.boats_lacking(view) if view.card == "warriors" else 0):
        purse.buy_or_save(purse.home, "patrol_boat", ERRAND)


def buy_vp(purse: Purse, dearest: float) -> None:
    """The VP that an objective sells: at up to a price for each, or at any price if they win."""
    view = purse.view
    lacking = view.goal - view.projected(view.seat, 1)
    if view.card == "techies" and view.level < HIGHEST_LEVEL and not purse.raised:
        foremost = [planet for planet in view.planets if planet.tech == view.level]
        planet, vp = min(foremost, key=purse.tech_cost, default=None), VP_EACH["techies"]
        if planet and (purse.tech_cost(planet) <= dearest * vp or lacking <= vp):
            purse.study(planet, saves=True)
    if view.card == "royalists":
        _buy_gifts(purse, dearest, lacking)


def _buy_gifts(purse: Purse, dearest: float, lacking: int) -> None:
    home, first = purse.home, spending.gift_price(purse.view, purse.home)
    if first is None:
        return
    given = sum(choice.option[0] == "buy_vp" for choice in purse.bought)
    prices = [first + GIFT * count for count in range(given, given + purse.room[home.name] // GIFT)]
    needed = -(-lacking // GIFT) - given
    wins = 0 < needed <= len(prices) and sum(prices[:needed]) <= purse.cash[home.name]
    for price in prices:
        if price <= min(purse.cash[home.name], purse.spare[home.name]) and (wins or price <= dearest * GIFT):
            purse.pay(home, price, GIFT, Choice(("buy_vp", home.name), ERRAND))
            purse.spare[home.name] -= price
