"""A seat's chance of winning within a few turns, by trying every move in the engine.

It shares no code with the assistant. Rivals do their worst, and every throw is one of a few equally likely
pairs, which keeps the search small without telling it which will come.
"""

from fractions import Fraction

from spacebase_core.spacebase.state import STEPS


class TooLargeError(Exception):
    pass


class WinSearch:
    def __init__(self, seat, throws, last_turn, most_moves):
        self.seat, self.throws, self.last_turn, self.moves_left = seat, throws, last_turn, most_moves
        self._known = {}

    def results(self, state, option):
        """The equally likely states after an option."""
        found = []
        for dice in self.throws:
            self.moves_left -= 1
            if self.moves_left < 0:
                raise TooLargeError
            after = state.copy()
            after.rolls = (dice,)
            STEPS.apply(after, option)
            found.append(after)
            if after.rolls:  # nothing was thrown
                break
        return found

    def is_beyond(self, state):
        return state.decision is None or state.turn > self.last_turn

    def chance_after(self, state, option):
        results = self.results(state, option)
        if len(results) == 1:
            return self.chance(results[0])
        return Fraction(sum(map(self.chance, results)), len(results))

    def chance(self, state):
        if self.is_beyond(state):
            return Fraction(1, len(state.winners)) if self.seat in state.winners else 0
        key = _key(state)
        if key not in self._known:
            pick, unbeatable = (max, 1) if state.decision.seat == self.seat else (min, 0)
            best = 1 - unbeatable
            for option in state.decision.options:
                best = pick(best, self.chance_after(state, option))
                if best == unbeatable:
                    break
            self._known[key] = best
        return self._known[key]


def _key(state):
    payout = state.payout and tuple(getattr(state.payout, name) for name in state.payout.__slots__)
    # Uses are counted only to stop an endless loop, and would keep equal positions apart.
    tally = frozenset(item for item in state.tally.items() if item[1] > 2 or not item[0].startswith("use"))
    dice = (state.dice, state.bonus_dice) if ("after_rewards",) in state.pending else state.bonus_dice
    return (
        (state.turn, state.ending, state.overtime, tuple(state.pending), tally),
        (dice, state.set_dice, state.shift, payout),
        (*state.rows.values(), *state.decks.values(), *state.hands.items(), state.colonies, state.market),
        *(
            (
                c.credits,
                c.income,
                c.vp,
                c.tokens,
                *c.stationed,
                *c.deployed,
                c.dice,
                *sorted(c.charges.items()),
            )
            for c in state.consoles
        ),
    )
