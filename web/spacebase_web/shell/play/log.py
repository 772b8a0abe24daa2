"""A game's events by turn, and the log that tells them."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from spacebase_core import Event, Game
from spacebase_core.table.story import Line

from ...kit.markup import Node, el
from ...kit.widgets import emblem


class Mark(NamedTuple):
    """A move that the page made for a person."""

    start: int  # among its turn's events
    end: int
    seat: int
    deed: str  # words for a move that has no event of its own, such as a pass


class Log:
    def __init__(self, game: Game[Any], unasked: Mapping[str, str] | None = None) -> None:
        """`unasked` has the deed of each move that the page made for a person, by its number."""
        self._game = game
        self.turns: list[list[Event]] = [[]]  # the first holds the setup
        self._marks: dict[int, list[Mark]] = {}  # by turn
        self._drawn: dict[int, tuple[object, Node]] = {}  # by turn: how much it held, and its entry
        events, moves = game.events, game.moves()
        self.add(events[: len(events) - sum(len(move.events) for move in moves)])
        for number, move in enumerate(moves):
            if unasked and str(number) in unasked:
                self.mark(move.seat, unasked[str(number)], move.events)
            self.add(move.events)

    @property
    def this_turn(self) -> list[Event]:
        return self.turns[-1]

    def add(self, events: Sequence[Event]) -> None:
        for event in events:
            if event[0] == "turn":
                self.turns.append([])
            self.turns[-1].append(event)

    def mark(self, seat: int, deed: str, events: Sequence[Event]) -> None:
        """Before the move's events are added. A deed that is repeated within a turn is told once."""
        marks, start = self._marks.setdefault(len(self.turns) - 1, []), len(self.this_turn)
        if not deed or all((mark.seat, mark.deed) != (seat, deed) for mark in marks):
            marks.append(Mark(start, start + len(events) * (not deed), seat, deed))

    def view(self, latest: int | None = None) -> Node:
        """The newest turn first."""
        numbers = range(len(self.turns))[::-1][:latest]
        # The setup of a game that began at a position may have nothing to tell.
        return el("div.log", [self._entry(number) for number in numbers if number or any(self.lines(0))])

    def lines(self, number: int) -> Iterator[tuple[Line, bool]]:
        """A turn's story, each line with whether it tells what the page did for a person."""
        events, story, told = self.turns[number], self._game.story, 0
        for mark in self._marks.get(number, ()):
            own = story(events[mark.start : mark.end])
            if mark.deed:
                assert self._game.seating is not None
                own = [Line(mark.seat, f"{self._game.seating.shown_names[mark.seat]} {mark.deed}.")]
            if own:
                yield from ((line, False) for line in story(events[told : mark.start]))
                yield from ((line, index == 0) for index, line in enumerate(own))
                told = mark.end
        yield from ((line, False) for line in story(events[told:]))

    def _entry(self, number: int) -> Node:
        held = len(self.turns[number]), len(self._marks.get(number, ()))
        if self._drawn.get(number, (None,))[0] != held:
            lines = list(self.lines(number))
            heading = next((line for line, _ in lines if line.heading), None)
            entry = el(
                "div.log-turn",
                el("h3", heading.text if heading else "Setup"),
                [
                    _paragraph(line, is_unasked=is_unasked)
                    for line, is_unasked in lines
                    if line is not heading
                ],
                key=number,
            )
            self._drawn[number] = held, entry
        return self._drawn[number][1]


def _paragraph(line: Line, *, is_unasked: bool) -> Node:
    text = el("span", line.text, is_unasked and [" ", el("small.chip", "automatic")])
    return el("p", line.seat is not None and emblem(line.seat), text)
