"""Where an answer can lead by the seat's own choices, found by playing them out on a copy."""

from collections import Counter
from typing import NamedTuple

from ..cards.model import RESOURCES
from ..effects import effect_of
from ..payout.trials import PAYING_KINDS, after, this_payout
from ..state import State
from ..vocabulary.events import REVEALS
from ..vocabulary.options import Option
from .endgame import is_last_round

MOST_TRIALS = 400
"""For one decision. Many charged cards together allow more plans than there is time to play out."""


class TooManyOutcomesError(Exception):
    pass


class Outcome(NamedTuple):
    """A position at the end of a payout or of a pause for abilities, or just before chance has its say."""

    state: State
    seat: int
    cards_used: frozenset[str] = frozenset()

    @property
    def owed(self) -> Counter[object]:
        """Claims, bonus rolls and the like that are still to come, whichever cards gave them."""
        return Counter(effect_of(step) or step[0] for step in self.state.pending)

    @property
    def layout(self) -> object:
        console = self.state.consoles[self.seat]
        return tuple(console.stationed), tuple(console.deployed)

    @property
    def on_sale(self) -> object:
        return tuple(self.state.rows.values()), self.state.colonies, self.state.market

    @property
    def race(self) -> object:
        """How the game stands, apart from the seat's own VP. To bring on the end is not always a gain."""
        state = self.state
        rivals = tuple(state.consoles[rival].vp for rival in state.settings.seats_from[self.seat][1:])
        return rivals, tuple(state.winners), is_last_round(state)

    def covers(self, other: "Outcome") -> bool:
        """Whether this has at least as much of everything, and is otherwise the same."""
        mine, theirs = self.state.consoles[self.seat], other.state.consoles[self.seat]
        return (
            all(getattr(mine, resource) >= getattr(theirs, resource) for resource in RESOURCES)
            and all(mine.charges.get(card, 0) >= count for card, count in theirs.charges.items())
            and self.owed >= other.owed
            and (self.layout, self.on_sale, self.race) == (other.layout, other.on_sale, other.race)
        )


def present(state: State) -> Outcome:
    """The position as it stands, with nothing to come."""
    twin = state.copy()
    twin.pending = []
    return Outcome(twin, state.asked.seat)


def outcomes(state: State) -> dict[Option, list[Outcome]]:
    """By option of the open decision. None of them depends on a die or a card that is still to be seen."""
    is_payout = state.asked.kind in PAYING_KINDS
    start = present(state)
    start.state.pending = this_payout(state).pending if is_payout else state.pending[-1:]
    found: dict[Option, list[Outcome]] = {option: [] for option in state.asked.options}
    waiting = [(option, start, option) for option in found]
    seen = set()
    for _ in range(MOST_TRIALS):
        first, before, option = waiting.pop()
        trial = _after(before, option)
        decision = trial.state.decision
        met_chance = any(event[0] in REVEALS for event in trial.state.events)
        if decision is None or met_chance or (is_payout and decision.kind not in PAYING_KINDS):
            found[first].append(trial)
        elif (key := (first, _identity(trial))) not in seen:
            seen.add(key)
            waiting += [(first, trial, following) for following in decision.options]
        if not waiting:
            return found
    raise TooManyOutcomesError


def _after(trial: Outcome, option: Option) -> Outcome:
    used = trial.cards_used | {option[1]} if option[0] == "use" else trial.cards_used
    return Outcome(after(trial.state, option), trial.seat, used)


def _identity(trial: Outcome) -> object:
    """The same for trials that used the same abilities in another order. Payouts are never merged."""
    state, console = trial.state, trial.state.consoles[trial.seat]
    held = *(getattr(console, resource) for resource in RESOURCES), frozenset(console.charges.items())
    progress = tuple(state.pending), state.shift, state.payout, trial.cards_used
    return held, progress, trial.layout, trial.on_sale, trial.race
