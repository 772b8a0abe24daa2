"""One decision as the deciding seat sees it. Each part is worked out only if it is needed."""

from functools import cached_property

from ..cards.model import RESOURCES, VACANT, Card
from ..effects.worth import Changes, Prices
from ..state import State
from ..turn.phases import buy_is_open
from ..turn.shipyard import cards_on_sale
from ..vocabulary.options import Decision
from .appraisal import Appraisal, appraise
from .horizon import Horizon, horizon_of
from .purse import Purse
from .weights import Weights


class Weighing:
    """This is the `Appraiser` that effects are lent."""

    def __init__(self, state: State, decision: Decision, weights: Weights) -> None:
        self.state = state
        self.decision = decision
        self.options = decision.options
        self.seat = decision.seat
        self.console = state.consoles[decision.seat]
        self.weights = weights

    @cached_property
    def horizon(self) -> Horizon:
        return horizon_of(self.state, self.seat, self.weights)

    @cached_property
    def now(self) -> Appraisal:
        """The console at the prices of this roll."""
        return appraise(self.console, self.horizon, self.weights, later=False)

    @cached_property
    def later(self) -> Appraisal:
        """The console at the prices of the rolls to come."""
        return appraise(self.console, self.horizon, self.weights, later=True)

    @cached_property
    def purse(self) -> Purse:
        # Cards far beyond reach cannot change the plan, and each costs time to weigh.
        reach = self.console.credits + 2 * self.horizon.credit_flow + 7
        cards = [card for card in cards_on_sale(self.state) if card is not VACANT and card.cost <= reach]
        offers = [(card, self.best_gain(card)) for card in cards]
        return Purse(offers, self.console.income, self.horizon, self.prices.credit, self.weights)

    @cached_property
    def buy_is_to_come(self) -> bool:
        """Whether this is the seat's own turn, with its normal buy still open."""
        return self.seat == self.state.active and buy_is_open(self.state)

    @property
    def prices(self) -> Prices:
        return self.now.prices

    def credits_worth(self, credits: int, without: Card | None = None) -> float:
        """The worth of holding so many credits: by the shipyard just before a buy, otherwise by the rate."""
        if self.buy_is_to_come:
            return self.purse.before_buy(credits, without)
        return credits * self.prices.credit

    def card(self, card_id: str) -> Card:
        return self.state.settings.cards.by_id[card_id]

    def gain(self, card_id: str, sector: int) -> float:
        return self.later.gain_from(self.card(card_id), sector)

    def gain_from_changing(self, changes: Changes) -> float:
        return self.later.gain_from_changing(changes)

    def best_gain(self, card: Card) -> float:
        sectors = [sector for sector in card.sectors if not self.console.is_closed(sector)]
        return max([self.later.gain_from(card, sector) for sector in sectors], default=0.0)

    @cached_property
    def usable(self) -> list[str]:
        """The cards whose abilities are on offer."""
        return [option[1] for option in self.options if option[0] == "use"]

    def reserve(self, card_id: str) -> float:
        """What a roll ability must gain now to beat keeping its charge, less what it pays by itself."""
        ability = self.console.ability_of(card_id)
        by_itself = self.now.effects_worth(part for part in ability.parts if part.kind in RESOURCES)
        rolls_left = self.horizon.own_rolls + self.horizon.other_rolls * (ability.colour != "blue")
        on_the_roll = self.now.effects_worth(ability.parts) - by_itself
        keeping = on_the_roll * self.weights.reserve * min(1.0, rolls_left / 4)
        return keeping - by_itself * (not self.console.empty_squares(card_id))

    def charge_gain(self, card_id: str, room: int) -> float:
        """The worth of a charge on a card with so many empty squares. Linked ones gain as they fill."""
        if room <= 0:
            return 0.0
        side, ability = self.console.squared[card_id], self.console.ability_of(card_id)
        worth = self.now.charge_worth(side)
        if side.linked:
            return max(worth, self.now.effects_worth(ability.parts) / (room * room + (room > 1)))
        return worth
