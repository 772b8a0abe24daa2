"""What a host remembers of live play. It is saved with the match."""

from dataclasses import dataclass, field
from typing import NamedTuple

from ...table import checks


class EarlyAnswer(NamedTuple):
    """An answer that was given before the rules came to its question."""

    seat: int
    question: str  # as `early.describe` has it
    option: int  # its place among the question's options


@dataclass
class Live:
    guests: list[int]  # their seats, even while a bot or the host's screen plays one
    has_begun: bool = False  # every seat has been filled once
    early: list[EarlyAnswer] = field(default_factory=list)  # in the order given

    def early_of(self, seat: int) -> list[EarlyAnswer]:
        return [answer for answer in self.early if answer.seat == seat]

    def drop_early(self, seat: int) -> None:
        self.early = [answer for answer in self.early if answer.seat != seat]

    def check(self, seats: int) -> None:
        for seat in (*self.guests, *(answer.seat for answer in self.early)):
            checks.whole(seat, "A seat in live play", high=seats - 1)
