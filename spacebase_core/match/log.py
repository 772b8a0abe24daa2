"""A game's events by turn. They are gathered from the end, so the latest cost the same in any game."""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from itertools import islice, tee
from typing import NamedTuple

from ..table.decision import Event
from ..table.journal import Journal
from ..table.story import Line
from .memory import Unasked


class Turn(NamedTuple):
    number: int  # 0 for what came before the first turn
    events: list[Event]
    unasked: list[tuple[int, int, Unasked]]  # each after the start and the end of its events


class Log:
    def __init__(
        self,
        batches: Journal[Sequence[Event]],
        unasked: Journal[Unasked],
        story: Callable[[Sequence[Event]], list[Line]],
        names: Sequence[str],
    ) -> None:
        """`batches` has the events of the deal, and then those of each move."""
        self._batches = batches.copy()
        self._story, self._names = story, names
        self._turns = _turns_back(self._batches, unasked.copy())

    @cached_property
    def this_turn(self) -> list[Event]:
        return next(self.turns_back()).events

    def latest(self, count: int) -> list[Turn]:
        """So many turns, or as many as there are, in order. The last is under way."""
        return list(islice(self.turns_back(), count))[::-1]

    def turns_back(self) -> Iterator[Turn]:
        """From the turn under way to the setup."""
        self._turns, turns = tee(self._turns)  # so that each turn is gathered once
        return turns

    def since(self, move: int) -> list[Event]:
        """The events that came after so many moves."""
        return [event for batch in self._batches.since(move + 1) for event in batch]

    def lines(self, turn: Turn) -> Iterator[tuple[Line, bool]]:
        """A turn's story, each line with whether it tells what the assistant did for a person."""
        events, story, told, deeds = turn.events, self._story, 0, set()
        for start, end, (_, seat, deed) in turn.unasked:
            own = [Line(seat, f"{self._names[seat]} {deed}.")] if deed else story(events[start:end])
            if own and (seat, deed) not in deeds:  # a deed that is repeated within a turn is told once
                yield from ((line, False) for line in story(events[told:start]))
                yield from ((line, index == 0) for index, line in enumerate(own))
                told = start if deed else end
                deeds |= {(seat, deed)} if deed else set()
        yield from ((line, False) for line in story(events[told:]))


def _turns_back(batches: Journal[Sequence[Event]], made: Journal[Unasked]) -> Iterator[Turn]:
    backwards: list[Event] = []
    unasked: list[tuple[int, int, Unasked]] = []  # counted from the turn's end
    marks = made.backwards()
    mark = next(marks, None)

    def turn(number: int) -> Turn:
        size = len(backwards)
        return Turn(number, backwards[::-1], [(size - a, size - b, it) for a, b, it in reversed(unasked)])

    for move, batch in zip(reversed(range(-1, len(batches) - 1)), batches.backwards(), strict=True):
        end = len(backwards)
        for event in reversed(batch):
            backwards.append(event)
            if event[0] == "turn":
                yield turn(event[2])
                backwards, unasked, end = [], [], 0
        if mark and mark.move == move:
            unasked.append((len(backwards), end, mark))
            mark = next(marks, None)
    yield turn(0)
