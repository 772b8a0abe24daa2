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
from ..cards.model import WINNING_VP, Card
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
Odds = dict[Plan, float]
"""The chance that a plan is taken, or that its card is left on sale."""
Purses = list[tuple[int, float]]
"""Each number of credits with its chance, the fewest first."""


class Breadth(NamedTuple):
    cards: int
    savings: tuple[float, ...]  # quantiles of the credits


OWN, RIVALS = Breadth(5, (0.25, 0.8)), Breadth(3, (0.25, 0.8))
# Rough worths in log-odds, for choosing plans and for filling the gaps between them.
SAVED_CREDIT, SPARE_CREDIT, ABILITY_WEIGHT, EARLY_VP, EARLY_INCOME = 0.075, 0.05, 0.014, 0.08, 0.25
GUESSED_RIGHT = 0.7
"""How often a rival takes the ship that the appraiser likes best for it."""
_A_GOOD_ROUND, _NEAR_THE_END = 10, 32  # in credits, and in VP
_RANK_SHARES = (1, 0.5, 0.25)
_LEAST_APPEAL = 0.006
_FEWEST_CREDITS_FOR_A_COLONY = 12


class _Turn:
    """One seat's turn in the coming round, after so many turns of the others."""

    def __init__(self, network: Network, state: State, seat: int, place: int) -> None:
        self._seat, console = seat, state.consoles[seat]
        ships = fleet_of(console, state.settings.edition)
        waits = place - (state.dice is not None)  # the first turn's roll may have been paid already
        paid, self._haul = takings(ships, waits) if waits >= 0 else ([(0, 1.0)], 0)
        # A rival is also paid for the rest of the round. Its mean takings are near enough.
        later = ships.early.all_rolls(BELOW) * (len(state.consoles) - 1 - place)
        self._credits_after = round(amounts(later)[0] / PER_ROLL)
        self._purses = [(console.credits + credits, share) for credits, share in paid]
        self._lead = max([console.vp for console in state.consoles])
        gain = network.appraiser.gains(ships)
        ranked = sorted(filter(gain, shipyard.ships_on_sale(state)), key=gain, reverse=True)
        self._gains = {card: gain(card) / (1 << GAIN_BITS) for card in ranked}
        colonies = [colony for colony in state.colonies if not console.is_closed(colony.sector)]
        self._colonies = sorted(colonies, key=lambda colony: -colony.colony_vp)

    def plans(self, breadth: Breadth, left: Odds) -> list[Plan]:
        appeal: dict[Card, float] = {}
        for card, share in self._wishes():
            appeal[card] = appeal.get(card, 0) + share * left.get(card, 1)
        wanted = sorted(appeal, key=lambda card: -appeal[card])[: breadth.cards]
        savings = sorted({self._quantile(share) for share in breadth.savings})
        return [*savings, *[card for card in wanted if appeal[card] > _LEAST_APPEAL]]

    def guess(self, avoiding: Sequence[Plan]) -> Plan:
        """With middling dice, and by the appraiser alone."""
        credits = self._quantile(0.5)
        for card, gain in self._gains.items():
            if card.cost <= credits and gain > SAVED_CREDIT * credits and card not in avoiding:
                return card
        return credits

    def appraised(self, plans: list[Plan]) -> dict[Plan, float]:
        return {
            plan: self._gains.get(plan, 0) if isinstance(plan, Card) else SAVED_CREDIT * plan
            for plan in plans
        }

    def played(self, state: State, plan: Plan) -> State:
        twin = state.copy()
        twin.dice, console = None, twin.consoles[self._seat]
        if isinstance(plan, Card):
            if plan in shipyard.cards_on_sale(twin):  # a rival may take what the seat after it planned to
                shipyard.take_from_sale(twin, plan.id)
            console.station(plan, plan.sector)
            console.vp += plan.colony_vp
        console.credits = max(0 if isinstance(plan, Card) else plan, console.income) + self._credits_after
        return twin

    def outlook(self, worth: dict[Plan, float], left: Odds) -> tuple[float, Odds]:
        """The mean worth of the best plan that is within reach and `left`, and how often each is that one."""
        saved = [(plan, worth[plan]) for plan in worth if not isinstance(plan, Card)]
        cards = sorted([plan for plan in worth if isinstance(plan, Card)], key=lambda card: -worth[card])
        mean, taken = 0.0, dict.fromkeys(worth, 0.0)
        for credits, share in self._purses:
            of_saving, rest = _interpolated(saved, credits), share
            for card in cards:
                if card.cost <= credits and worth[card] > of_saving:
                    part = rest * left.get(card, 1)
                    mean += part * worth[card]
                    taken[card] += part
                    rest -= part
            mean += rest * of_saving
            taken[saved[0 if 2 * credits <= saved[0][0] + saved[-1][0] else -1][0]] += rest
        return mean, taken

    def worth_of_the_rest(self) -> float:
        """The plans count only credits. This is what else the dice pay."""
        credits, income, vp = amounts(self._haul)[:3]
        resources = (
            credits * KINDS["credits"][EARLY] + income * KINDS["income"][EARLY] + vp * KINDS["vp"][EARLY]
        )
        progress = min(self._lead / WINNING_VP, 1)
        of_abilities = (weight(self._haul) - resources) * ABILITY_WEIGHT
        of_income, of_vp = income * EARLY_INCOME * (1 - progress), vp * EARLY_VP * (1 + 2 * progress)
        return (of_abilities + of_income + of_vp) / PER_ROLL

    def _quantile(self, below: float) -> int:
        for credits, share in self._purses:
            below -= share
            if below <= 0:
                return credits
        return self._purses[-1][0]

    def _wishes(self) -> Iterator[tuple[Card, float]]:
        """For each purse: the best ships that it buys and the dearest colony, and how much each matters."""
        for credits, share in self._purses:
            affordable = (card for card in self._gains if card.cost <= credits)
            for part, card in zip(_RANK_SHARES, affordable, strict=False):
                yield card, share * part * (self._gains[card] + 0.1)
            for colony in self._colonies if credits >= _FEWEST_CREDITS_FOR_A_COLONY else ():
                if colony.cost <= credits:
                    yield colony, share * colony.colony_vp * (self._lead + 4) / 200
                    break


def is_far_from_the_end(state: State) -> bool:
    """Plans take no account of the game's ending."""
    colony_vp = colonies_on_sale(state.colonies).best_vp
    limit = state.settings.turn_limit
    return not (state.ending or (limit and state.round + 2 > limit)) and all(
        console.vp + colony_vp[min(console.credits + _A_GOOD_ROUND, MOST_CREDITS)] < _NEAR_THE_END
        for console in state.consoles
    )


def over_the_next_round(network: Network, state: State, seat: int) -> Thought[float]:
    """The seat's chance of winning, when the seat after it is about to roll or to buy."""
    chances = network.judge(state)

    def lead(position: State) -> Thought[float]:
        """In log-odds. Each rival counts by its chance of winning."""
        yield
        scores, total = network.scores(position), 0.0
        for score, chance in zip(scores, chances, strict=True):
            total += chance * (scores[seat] - score)
        return total / (1 - chances[seat])

    rivals, change = state.settings.seats_from[seat][1:], -(yield from lead(state))
    own, others_done = _Turn(network, state, seat, len(rivals)), state
    left, gone = Odds(), list[Plan]()
    for place, rival in enumerate(rivals):
        turn = _Turn(network, state, rival, place)
        plans = turn.plans(RIVALS, left)
        if len(rivals) == 1:
            own_done, worth = own.played(state, own.guess(avoiding=plans)), {}
            for plan in plans:
                worth[plan] = -(yield from lead(turn.played(own_done, plan)))
            mean, taken = turn.outlook(worth, left)
            likeliest = max(taken, key=taken.__getitem__)
            change -= mean - worth[likeliest]
        else:  # at a larger table, no one rival's choice is worth the network's time
            yield
            tempting = {plan: GUESSED_RIGHT * left.get(plan, 1) for plan in plans}
            taken, likeliest = turn.outlook(turn.appraised(plans), tempting)[1], turn.guess(avoiding=gone)
        others_done = turn.played(others_done, likeliest)
        gone.append(likeliest)
        left |= {plan: left.get(plan, 1) * (1 - share) for plan, share in taken.items()}

    worth = {}
    for plan in own.plans(OWN, left):
        worth[plan] = yield from lead(own.played(others_done, plan))
    odds = chances[seat] * exponential(change + own.outlook(worth, left)[0] + own.worth_of_the_rest())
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
