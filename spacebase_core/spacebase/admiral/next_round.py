"""A look one round past a buy, as far as the seat's next one.

The network is weakest at who will afford which ship, and when. Playing out every roll of a round would take
thousands of positions, so each seat's turn is boiled down to a few plans: to buy one of the likeliest cards,
or to save a sum. The network judges each plan once, and the dice decide which of them are within reach.
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from ...table.caches import game_cache
from ...table.thinking import Thought
from ..cards.model import Card
from ..payout.board import BELOW, ROLLS
from ..state import State
from ..turn import shipyard
from .appraiser import GAIN_BITS
from .features import PER_ROLL
from .fleet import Fleet, fleet_of
from .hauls import EARLY, KINDS, UNIT, amounts, weight
from .market import MOST_CREDITS, colonies_on_sale
from .network import Network, exponential

Plan = Card | int
"""A card to buy, or the credits to keep."""
Purses = list[tuple[int, float]]
"""Each number of credits with its chance, the fewest first."""


class Breadth(NamedTuple):
    cards: int
    savings: tuple[float, ...]  # quantiles of the credits


OWN, RIVALS = Breadth(4, (0.15, 0.5, 0.87)), Breadth(3, (0.25, 0.8))
# Rough worths in log-odds, for choosing plans and for filling the gaps between them.
SAVED_CREDIT, SPARE_CREDIT, ABILITY_WEIGHT = 0.08, 0.05, 0.014
_A_GOOD_ROUND, _NEAR_THE_END = 10, 32  # in credits, and in VP
_RANK_SHARES = (1, 0.5, 0.25)
_FEWEST_CREDITS_FOR_A_COLONY = 12


class _Turn:
    """One seat's turn in the coming round, after so many rolls by the others."""

    def __init__(self, network: Network, state: State, seat: int, waits: int, breadth: Breadth) -> None:
        self.seat, console = seat, state.consoles[seat]
        ships = fleet_of(console, state.settings.edition)
        paid, self.haul = takings(ships, waits)
        # A rival is also paid for the rest of the round. Its mean takings are near enough.
        later = ships.early.all_rolls(BELOW) * (len(state.consoles) - 1 - waits)
        self._credits_after = round(amounts(later)[0] / PER_ROLL)
        self._vp = round(amounts(self.haul + later)[2] / PER_ROLL) if waits < len(state.consoles) - 1 else 0
        self.purses = [(console.credits + credits, share) for credits, share in paid]
        self.median = self._quantile(0.5)
        self.savings = sorted({self._quantile(share) for share in breadth.savings})
        gain = network.appraiser.gains(ships)
        offers = [(gain(card) / (1 << GAIN_BITS), card) for card in shipyard.ships_on_sale(state)]
        offers = sorted([offer for offer in offers if offer[0]], key=lambda offer: -offer[0])
        appeal: dict[Card, float] = {}
        for card, share in self._wishes(state, offers):
            appeal[card] = appeal.get(card, 0) + share
        wanted = sorted(appeal, key=lambda card: -appeal[card])[: breadth.cards]
        self.cards = [card for card in wanted if appeal[card] > 0.01]
        self.plans: list[Plan] = [*self.savings, *self.cards]
        worth_buying = [card for worth, card in offers if worth > SAVED_CREDIT * self.median]
        self.guess: Plan = next((card for card in worth_buying if card.cost <= self.median), self.median)

    def _quantile(self, below: float) -> int:
        for credits, share in self.purses:
            below -= share
            if below <= 0:
                return credits
        return self.purses[-1][0]

    def _wishes(self, state: State, offers: list[tuple[float, Card]]) -> Iterator[tuple[Card, float]]:
        """For each purse: the best ships that it buys and the dearest colony, and how much each matters."""
        console, lead = state.consoles[self.seat], max([console.vp for console in state.consoles])
        colonies = [colony for colony in state.colonies if not console.is_closed(colony.sector)]
        colonies.sort(key=lambda colony: -colony.colony_vp)
        for credits, share in self.purses:
            affordable = (offer for offer in offers if offer[1].cost <= credits)
            for part, (worth, card) in zip(_RANK_SHARES, affordable, strict=False):
                yield card, share * part * (worth + 0.1)
            for colony in colonies if credits >= _FEWEST_CREDITS_FOR_A_COLONY else ():
                if colony.cost <= credits:
                    yield colony, share * colony.colony_vp * (lead + 4) / 200
                    break

    def played(self, state: State, plan: Plan) -> State:
        twin = state.copy()
        console = twin.consoles[self.seat]
        if isinstance(plan, Card):
            if plan in shipyard.cards_on_sale(twin):  # a rival may take what the seat after it planned to
                shipyard.take_from_sale(twin, plan.id)
            console.station(plan, plan.sector)
            console.vp += plan.colony_vp
        console.credits = max(0 if isinstance(plan, Card) else plan, console.income) + self._credits_after
        console.vp += self._vp
        return twin

    def expected(self, worth: dict[Plan, float]) -> float:
        """The mean worth of the best plan within reach."""
        saved = [(credits, worth[credits]) for credits in self.savings]
        total = 0.0
        for credits, share in self.purses:
            bought = [worth[card] for card in self.cards if card.cost <= credits]
            total += share * max([_interpolated(saved, credits), *bought])
        return total


def is_far_from_the_end(state: State) -> bool:
    """Plans take no account of the game's ending."""
    colony_vp = colonies_on_sale(state.colonies).best_vp
    limit = state.settings.turn_limit
    return not (state.ending or (limit and state.round + 2 > limit)) and all(
        console.vp + colony_vp[min(console.credits + _A_GOOD_ROUND, MOST_CREDITS)] < _NEAR_THE_END
        for console in state.consoles
    )


def over_the_next_round(network: Network, state: State, seat: int) -> Thought[float]:
    """The seat's chance of winning, in a state that has just ended its turn."""
    chances = network.chances(state)

    def lead(position: State) -> Thought[float]:
        """In log-odds. Each rival counts by its chance of winning."""
        yield
        scores, total = network.scores(position), 0.0
        for score, chance in zip(scores, chances, strict=True):
            total += chance * (scores[seat] - score)
        return total / (1 - chances[seat])

    rivals, others_done = [], state
    for waits, rival in enumerate(state.settings.seats_from[seat][1:]):
        rivals.append(_Turn(network, others_done, rival, waits, RIVALS))
        others_done = rivals[-1].played(others_done, rivals[-1].guess)
        yield
    own = _Turn(network, others_done, seat, len(rivals), OWN)
    worth: dict[Plan, float] = {}
    for plan in own.plans:
        worth[plan] = yield from lead(own.played(others_done, plan))
    likely: list[Plan] = [own.median, *[card for card in own.cards if card.cost <= own.median]]
    usual = max(likely, key=worth.__getitem__)
    usual_lead, total = worth[usual], own.expected(worth)

    if len(rivals) == 1:  # at a larger table, no one rival's choice matters enough
        [turn], own_done = rivals, own.played(state, usual)
        for plan in turn.plans:
            worth[plan] = usual_lead - (yield from lead(turn.played(own_done, plan)))
        total -= turn.expected(worth)

    # The plans count only credits. What else the dice pay is added at its worth in the usual case.
    credits, income, vp = amounts(own.haul)[:3]
    resources = credits * KINDS["credits"][EARLY] + income * KINDS["income"][EARLY] + vp * KINDS["vp"][EARLY]
    added = (weight(own.haul) - resources) * ABILITY_WEIGHT
    if vp:
        scored, step = own.played(others_done, usual), vp // PER_ROLL + 2
        scored.consoles[seat].vp += step
        added += vp * ((yield from lead(scored)) - usual_lead) / step
    if income:
        richer = others_done.copy()
        richer.consoles[seat].income += 1
        added += income * ((yield from lead(own.played(richer, usual))) - usual_lead)
    odds = chances[seat] * exponential(total + added / PER_ROLL - (yield from lead(state)))
    return odds / (odds + 1 - chances[seat])


@game_cache(64)
def takings(ships: Fleet, waits: int) -> tuple[Purses, int]:
    """From so many rolls by others and one of its own: the credits, and the haul of 36 such rounds."""
    purses, haul = {0: 1.0}, 0
    for offset, times in ((BELOW, waits), (0, 1)):
        paid: dict[int, float] = {}
        for low, high, ways in ROLLS if times else ():
            taken = ships.early.roll(low, high, offset)
            credits = min(amounts(taken)[0] // UNIT, MOST_CREDITS // 2)
            paid[credits] = paid.get(credits, 0) + ways / 36
            haul += taken * ways * times
        for _ in range(times):
            held, purses = purses, {}
            for before, share in held.items():
                for credits, part in paid.items():
                    purses[before + credits] = purses.get(before + credits, 0) + share * part
    return sorted(purses.items()), haul


def _interpolated(known: Sequence[tuple[int, float]], credits: int) -> float:
    for (low, at_low), (high, at_high) in pairwise(known):
        if low <= credits <= high:
            return at_low + (at_high - at_low) * (credits - low) / (high - low)
    nearest, worth = known[0] if credits < known[0][0] else known[-1]
    return worth + SPARE_CREDIT * (credits - nearest)
