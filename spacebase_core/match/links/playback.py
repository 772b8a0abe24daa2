"""What happened while the game was away, played again for the people at this device."""

from typing import Any

from ...table.decision import Event
from ..match import Match


class Playback:
    def __init__(self, match: Match[Any], seen: int) -> None:
        self.moment = match.at(seen)  # it moves on, and nobody is asked in it
        self._coming = match.game.moves(seen)[::-1]
        marks = match.memory.unasked
        self._unasked = {mark.move for mark in marks.since(len(self.moment.memory.unasked))}

    @property
    def is_over(self) -> bool:
        return not self._coming

    def step(self) -> list[Event]:
        """On to the next move with events. To stop at others would tell how many secret ones there were."""
        events: list[Event] = []
        while self._coming and not events:
            is_unasked = self.moment.game.move_count in self._unasked
            events = self.moment.follow(self._coming.pop().option, unasked=is_unasked)
        return events
