"""All the checks on the coach's hints at some positions."""

from collections import Counter
from random import Random

from spacebase_core.spacebase.coach import hint
from tests.spacebase.coach import order, sentences
from tests.spacebase.coach.engine import TooLargeError


class ErraticJudge:
    """Rates at random, so the order is right only if the coach sees to it whatever the judge says."""

    def rate_in_steps(self, game):
        yield
        random = Random(f"{game.scores}{game.decision.options}")
        rated = [(option, random.choice((1, random.random()))) for option in game.decision.options]
        return sorted(rated, key=lambda rating: -rating[1])


class Sweep:
    def __init__(self, judge=None, *, lines_a_hint=3, most_positions=3_000):
        self.seen = Counter()
        self.faults = []  # each a description, and the save in which it was found
        self._judge = judge
        self._lines_a_hint = lines_a_hint
        self._most_positions = most_positions

    def check(self, game):
        ranked, state = hint(game, self._judge), game.state
        self.seen["hints"] += 1
        self._note(game, "compared", order.beaten_options(state, ranked))
        if order.could_be_won(state):
            self._note(game, "searched", order.wrong_wins(state, ranked, self.seen, self._most_positions))
        self._note(game, "checked for close calls", sentences.untold_close_calls(ranked))
        # The coach's own copy, since what it says of the time left rests on imagined first ships.
        imagined = game.redeal(state.decision.seat, 0).state
        random = Random(game.move_count)
        for advice in random.sample(ranked, min(self._lines_a_hint, len(ranked))):
            self._note(game, "reasons read", sentences.untrue_sentences(imagined, ranked, advice))

    def _note(self, game, what, faults):
        try:
            for fault in faults:
                self.faults.append((fault, game.dumps()))
        except TooLargeError:
            what = f"too large to be {what}"
        self.seen[what] += 1
