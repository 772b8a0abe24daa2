"""Who sits at the table. The rules never look at this; saves carry it."""

from typing import NamedTuple

from . import checks
from .errors import GameError
from .rules import Json

HUMAN = "human"
LONGEST_NAME = 40


class Seating(NamedTuple):
    names: tuple[str, ...]
    players: tuple[str, ...]  # HUMAN or a bot's name, by seat
    take_backs: bool = False  # undo may go back past rolls and reveals

    @classmethod
    def unnamed(cls, seats: int) -> "Seating":
        return cls(tuple(f"Player {seat + 1}" for seat in range(seats)), (HUMAN,) * seats)

    @classmethod
    def from_json(cls, data: object, seats: int) -> "Seating":
        found = checks.record(data, "The seating", required=cls._fields)
        names = checks.listed(found["names"], "The list of names", seats)
        players = checks.listed(found["players"], "The list of players", seats)
        return cls(
            tuple(_checked_name(name) for name in names),
            tuple(checks.text(player, "A seat's player", LONGEST_NAME) for player in players),
            checks.flag(found["take_backs"], "take_backs"),
        )

    @property
    def people(self) -> list[int]:
        return [seat for seat, player in enumerate(self.players) if player == HUMAN]

    def to_json(self) -> Json:
        return self._asdict()


def tidy_name(typed: str) -> str:
    """A name on one line, without the control characters that a terminal would obey."""
    kept = (" " if _is_unsafe(letter) else letter for letter in typed)
    return " ".join("".join(kept).split())[:LONGEST_NAME]


def _is_unsafe(letter: str) -> bool:
    return letter < " " or "\x7f" <= letter <= "\x9f" or "\ud800" <= letter <= "\udfff"


def _checked_name(value: object) -> str:
    name = tidy_name(checks.text(value, "A player's name", LONGEST_NAME))
    if not name:
        raise GameError("A player's name is empty.")
    return name
