"""What a device remembers of a game by turn links. It is saved with the match."""

from dataclasses import dataclass


@dataclass
class Links:
    received: int = 0  # how many moves the latest link held

    def check(self, seats: int) -> None:
        """What the types alone do not settle."""
