"""Holds an assistant's answers against the search, along lines of play from late positions."""

from bisect import bisect
from collections import Counter
from random import Random

from spacebase_core.spacebase.advice.assist import ALWAYS_ASKED
from spacebase_core.spacebase.payout.gains import watch_for_the_end
from spacebase_core.spacebase.vocabulary.options import PASS
from tests.spacebase.assistant.late_positions import PERSON, late_position
from tests.spacebase.assistant.win_search import TooLargeError, WinSearch

LINES = 8
VP_RANGE = range(28, 44)


def passes_whenever_it_can(state):
    """An unsound assistant, to show that the search can catch one."""
    return (PASS,) if PASS in state.decision.options and state.decision.kind not in ALWAYS_ASKED else ()


class Sweep:
    """`assistants` maps a name to a function from a state to the options that it applies unasked."""

    def __init__(self, assistants, most_moves):
        self.assistants, self.most_moves = assistants, most_moves
        self.counts = Counter()
        self.abilities = Counter()  # by kind: how often one was on offer where the answer mattered
        self.faults = {name: [] for name in assistants}

    def try_position(self, seed):
        random = Random(seed)
        throws = [(random.randint(1, 6), random.randint(1, 6)) for _ in range(2)]
        turns = random.choice((1, 2, 2, 3, 3))
        start = late_position(random, throws, turns)
        search = WinSearch(PERSON, throws, start.turn + turns - 1, self.most_moves)
        try:
            start = _on_a_knife_edge(search, start)
            met = {path: state for _ in range(LINES) for path, state in _line(search, start, random)}
            for path, state in met.items():
                self._judge(search, state, (seed, path))
            self.counts["positions"] += 1
        except TooLargeError:
            self.counts["more, too large to search whole"] += 1

    def _judge(self, search, state, where):
        chances = {option: search.chance_after(state, option) for option in state.decision.options}
        self.counts["decisions"] += 1
        best = max(chances.values())
        if best == min(chances.values()):
            return
        self.counts["decisions that change the chance"] += 1
        sides = [state.consoles[PERSON].squared[option[1]] for option in chances if option[0] == "use"]
        self.abilities.update({part.kind for side in sides for part in side.ability.parts})
        for name, assistant in self.assistants.items():
            if answer := assistant(state):
                self.counts[f"of those, answered by {name}"] += 1
                if chances[answer[0]] < best:
                    self.faults[name].append((*where, state.decision.kind, answer[0], chances))


def _on_a_knife_edge(search, state):
    """With the fewest VP that leave the person a chance, so that little can be spared."""

    def with_vp(vp):
        twin = state.copy()
        twin.consoles[PERSON].vp = vp
        if twin.settings.edition == 2018:
            watch_for_the_end(twin)
        return twin

    return with_vp(VP_RANGE[bisect(VP_RANGE[:-1], 0, key=lambda vp: search.chance(with_vp(vp)))])


def _line(search, state, random):
    """The person's decisions in one game where everyone mostly plays their best, each with its path."""
    path = ()
    while not search.is_beyond(state):
        decision = state.decision
        if decision.seat == PERSON and len(decision.options) > 1:
            yield path, state
        options = random.sample(decision.options, len(decision.options))
        if random.random() < 0.9:
            options = (
                option for option in options if search.chance_after(state, option) == search.chance(state)
            )
        option = next(iter(options))
        index, state = random.choice(list(enumerate(search.results(state, option))))
        path += (option, index)
