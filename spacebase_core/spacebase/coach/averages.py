"""What dice and consoles pay on average, and over how many rolls, for the coach's reasons."""

from collections.abc import Iterable
from typing import NamedTuple

from ...table.thinking import finished
from ..advice.endgame import is_last_round, lead_is_tied
from ..bots.horizon import horizon_of
from ..bots.weights import TUNED
from ..cards.model import RESOURCES
from ..certainty.payouts import Payouts
from ..payout import odds
from ..state import State
from ..turn import miners
from ..vocabulary.values import Dice

Amounts = list[float]
"""In the order of RESOURCES."""


class TimeLeft(NamedTuple):
    own_rolls: float
    other_rolls: float

    @property
    def rolls(self) -> float:
        return self.own_rolls + self.other_rolls


def time_left(state: State, seat: int) -> TimeLeft:
    """Captain's estimate. In the last round it is exact, with one round more while the lead is tied."""
    if state.decision is None:
        return TimeLeft(0, 0)
    horizon = horizon_of(state, seat, TUNED)
    overtime = is_last_round(state) and lead_is_tied(state)
    return TimeLeft(horizon.own_rolls + overtime, horizon.other_rolls + overtime * (horizon.players - 1))


def mean_roll(state: State, seat: int, *, own: bool) -> odds.Expected:
    return odds.expected_gain(state.consoles[seat], own_roll=own, edition=state.settings.edition)


def change_by_the_end(before: State, after: State, seat: int, left: TimeLeft) -> Amounts:
    """What a change to the console adds up to over so many rolls."""
    totals = [0.0] * len(RESOURCES)
    for own, rolls in ((True, left.own_rolls), (False, left.other_rolls)):
        means = zip(totals, mean_roll(after, seat, own=own), mean_roll(before, seat, own=own), strict=True)
        totals = [total + rolls * (new - old) for total, new, old in means]
    return totals


def credits_a_round(state: State, seat: int) -> float:
    """From the sectors and from mining."""
    console, rivals = state.consoles[seat], state.settings.players - 1
    own, others = mean_roll(state, seat, own=True), mean_roll(state, seat, own=False)
    a_hit = sum(miners.DICE[die].reward.credits for die in console.dice)
    return own.credits + rivals * others.credits + a_hit * mining_hits(state, TimeLeft(1, rivals))


def mining_hits(state: State, left: TimeLeft) -> float:
    """How often one Shy Plutonium die pays."""
    own_rolls = left.own_rolls * miners.rolls_dice(state.settings.players, own_turn=True)
    return (own_rolls + left.other_rolls) / miners.FACES


def mean_of_dice(state: State, seat: int, rolls: Iterable[Dice]) -> Amounts:
    """What the roller's sectors pay, with no charge spent."""
    bare = state.copy()
    console = bare.consoles[seat]
    console.credits = console.income = console.vp = console.tokens = 0
    console.charges, console.ready = {}, {}
    payouts, payments = Payouts(bare, seat), []
    for dice in rolls:
        ends = finished(payouts.with_dice(dice))
        free = [end.amounts[:4] for end, path in ends.items() if all(option[0] != "use" for option in path)]
        payments.append(max(free, key=lambda paid: odds.haul(*paid), default=(0, 0, 0, 0)))
    return [sum(amounts) / len(payments) for amounts in zip(*payments, strict=True)]
