"""What a device remembers of a game by turn links. It is saved with the match."""

from dataclasses import dataclass, field

from ...table import checks
from ...table.seating import Seating


@dataclass
class Links:
    """A device goes by the number of its first seat."""

    devices: list[int]  # by seat; a bot has its own number
    orders: list[str]  # by seat: how its choices are made in its absence; empty for the game's default
    left_at: list[int | None]  # by device: how many moves there were when it last passed the game on
    picks: list[int] = field(default_factory=list)  # each move, as the index of its option
    received: int = 0  # how many moves the latest link to come here held
    sender: int | None = None  # the device that it came from
    sent: int | None = None  # how many moves the latest link to leave here held

    @classmethod
    def begun(cls, seating: Seating) -> "Links":
        """The people here share a device, and everyone else has their own."""
        here, seats = seating.people, range(len(seating.players))
        devices = [here[0] if seat in here else seat for seat in seats]
        return cls(devices, [""] * len(seats), [None] * len(seats))

    def afresh(self) -> "Links":
        """For a rematch."""
        return Links(self.devices, [*self.orders], [None] * len(self.devices))

    def note(self, move: int, pick: int) -> None:
        """Picks that were undone give way."""
        if move <= len(self.picks):
            self.picks[move:] = [pick]

    def seats_on(self, device: int) -> list[int]:
        return [seat for seat, found in enumerate(self.devices) if found == device]

    def check(self, seats: int) -> None:
        """What the types alone do not settle."""
        for values in (self.devices, self.orders, self.left_at):
            checks.listed(values, "A list by seat", seats)
        for device in (*self.devices, self.sender or 0):
            checks.whole(device, "A device's number", high=seats - 1)
