"""A game's events by turn, and the log that tells them."""

from collections.abc import Sequence
from typing import Any

from spacebase_core import Event, Game

from ..kit.markup import Node, el
from ..kit.widgets import emblem


class Log:
    def __init__(self, game: Game[Any]) -> None:
        self._game = game
        self.turns: list[list[Event]] = [[]]  # the first holds the setup
        self._drawn: dict[int, tuple[int, Node]] = {}  # by turn: how many events it had, and its entry
        self.add(game.events)

    @property
    def this_turn(self) -> list[Event]:
        return self.turns[-1]

    def add(self, events: Sequence[Event]) -> None:
        for event in events:
            if event[0] == "turn":
                self.turns.append([])
            self.turns[-1].append(event)

    def view(self, latest: int | None = None) -> Node:
        """The newest turn first."""
        numbers = range(len(self.turns))[::-1][:latest]
        return el("div.log", [self._entry(number) for number in numbers if self.turns[number]])

    def _entry(self, number: int) -> Node:
        events = self.turns[number]
        if self._drawn.get(number, (0,))[0] != len(events):
            lines = self._game.story(events)
            heading = next((line for line in lines if line.heading), None)
            entry = el(
                "div.log-turn",
                el("h3", heading.text if heading else "Setup"),
                [
                    el("p", line.seat is not None and emblem(line.seat), el("span", line.text))
                    for line in lines
                    if line is not heading
                ],
                key=number,
            )
            self._drawn[number] = len(events), entry
        return self._drawn[number][1]
