"""What the planets have left to spend, as one plan after another takes its share."""

from typing import NamedTuple

from ....advanced.common import has_counters
from ....economy.standard_offers import PURCHASE, investment_cost
from ....economy.tables import REFINING_COST
from ....model.resources import IOUS, ORE
from ....model.state import Planet
from ....vocabulary.options import Option
from ....vocabulary.values import TECH, Kind
from .. import invasions
from ..appraisal import Appraisal
from ..reasons import Reason

LAST_INVESTMENT = 4  # in turns before the expected end: for what takes long to pay


class Choice(NamedTuple):
    option: Option
    reason: Reason


class Purse:
    def __init__(self, view: Appraisal) -> None:
        self.view, self.home = view, view.planets[0]
        self.cash = {planet.name: planet.stock.get(IOUS, 0) for planet in view.planets}
        self.spare = invasions.spare_funds(view)  # the cash that neither growth nor an earlier plan wants
        self.room = {planet.name: self._purchases_left(planet) for planet in view.planets}
        self.owned = view.owned.copy()  # with those on this list
        self.bought: list[Choice] = []
        self.raised: dict[str, Choice] = {}

    def choices(self) -> list[Choice]:
        """Investing ends a planet's purchases, so tech comes last."""
        return [*self.bought, *self.raised.values()]

    def can_build(self, planet: Planet, kind: Kind) -> bool:
        view = self.view
        return (
            self.room[planet.name] > 0
            and view.row(kind).tech <= planet.tech
            and kind not in view.policy.barred
            and has_counters(view.state, view.seat, kind, 1 + self.owned[kind] - view.owned[kind])
        )

    def pay(self, planet: Planet, cost: int, purchases: int, choice: Choice) -> None:
        self.cash[planet.name] -= cost
        self.room[planet.name] -= purchases
        self.bought.append(choice)

    def buy(self, planet: Planet, kind: Kind, reason: Reason) -> bool:
        """With IOUs that the plan has already taken out of `spare`, or will."""
        cost = self.view.row(kind).cost
        if not self.can_build(planet, kind) or cost > self.cash[planet.name]:
            return False
        self.pay(planet, cost, 1, Choice(("buy", planet.name, kind), reason))
        self.owned[kind] += 1
        return True

    def buy_or_save(self, planet: Planet, kind: Kind, reason: Reason) -> bool:
        """Whether it was bought. If it cannot be yet, later plans go without the IOUs."""
        if not self.can_build(planet, kind):
            return False
        self.spare[planet.name] -= self.view.row(kind).cost
        return self.spare[planet.name] >= 0 and self.buy(planet, kind, reason)

    def tech_cost(self, planet: Planet) -> int:
        return investment_cost(self.view.state, self.view.seat, planet, TECH)

    def raise_tech(self, planet: Planet) -> None:
        """As `buy`."""
        if (cost := self.tech_cost(planet)) <= self.cash[planet.name]:
            self.cash[planet.name] -= cost
            reason = Reason("research", self.view.hex_of(planet))
            self.raised[planet.name] = Choice(("raise", planet.name, TECH), reason)

    def study(self, planet: Planet, *, saves: bool) -> None:
        if planet.tech >= self.view.policy.highest_tech or planet.name in self.raised:
            return
        cost = self.tech_cost(planet)
        is_affordable = cost <= self.spare[planet.name]
        if is_affordable:
            self.raise_tech(planet)
        self.spare[planet.name] -= cost * (is_affordable or saves)

    def working_capital(self, planet: Planet) -> int:
        """What it takes to refine the planet's ore, which gives back three quarters more by next turn."""
        return planet.stock.get(ORE, 0) * REFINING_COST * (self.view.turns_left >= LAST_INVESTMENT)

    def _purchases_left(self, planet: Planet) -> int:
        sheet = self.view.state.sheet(planet.name)
        return (planet.industry - sheet.purchases) * (sheet.stage == PURCHASE)
