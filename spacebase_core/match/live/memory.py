"""What a host remembers of live play. It is saved with the match."""

from dataclasses import dataclass

from ...table import checks


@dataclass
class Live:
    guests: list[int]  # their seats, even while a bot or the host's screen plays one
    has_begun: bool = False  # every seat has been filled once

    def check(self, seats: int) -> None:
        for seat in self.guests:
            checks.whole(seat, "A guest's seat", high=seats - 1)
