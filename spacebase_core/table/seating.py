"""Who sits at the table. The rules never look at this; saves carry it."""

import unicodedata
from collections.abc import Iterable, Sequence
from itertools import chain, count
from typing import NamedTuple

from . import checks
from .errors import GameError
from .rules import Json

HUMAN, GUEST, LINK = PEOPLE = ("human", "guest", "link")
"""A person at this screen, one who plays live on another device, and one who plays by turn links."""
LONGEST_NAME = 40
_DIRECTION_CONTROLS = dict.fromkeys((0x61C, 0x200E, 0x200F, *range(0x202A, 0x202F), *range(0x2066, 0x206A)))
_RIGHT_TO_LEFT = ("R", "AL", "AN")


class Seating(NamedTuple):
    names: tuple[str, ...]
    players: tuple[str, ...]  # one of PEOPLE or a bot's name, by seat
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
            tuple(_checked_name(name, seat) for seat, name in enumerate(names)),
            tuple(checks.text(player, "A seat's player", LONGEST_NAME) for player in players),
            checks.flag(found["take_backs"], "take_backs"),
        )

    @property
    def people(self) -> list[int]:
        """The seats of the people at this screen."""
        return self.seats_of(HUMAN)

    @property
    def shown_names(self) -> tuple[str, ...]:
        """The names as a sentence should hold them."""
        return tuple(map(isolated, self.names))

    def seats_of(self, *players: str) -> list[int]:
        return [seat for seat, player in enumerate(self.players) if player in players]

    def is_bot(self, seat: int) -> bool:
        return self.players[seat] not in PEOPLE

    def with_player(self, seat: int, player: str) -> "Seating":
        return self._replace(players=(*self.players[:seat], player, *self.players[seat + 1 :]))

    def with_name(self, seat: int, name: str) -> "Seating":
        return self._replace(names=(*self.names[:seat], name, *self.names[seat + 1 :]))

    def with_people_as(self, kind: str) -> "Seating":
        """Every person, on whichever device, as that one of PEOPLE."""
        return self._replace(players=tuple(kind if player in PEOPLE else player for player in self.players))

    def check_devices(self) -> None:
        if GUEST in self.players and LINK in self.players:
            raise GameError("A table plays either live or by links. Choose one way for all other devices.")
        if LINK in self.players and not self.people:
            raise GameError("A game by links needs a person at this device, to send the first link.")

    def to_json(self) -> Json:
        return self._asdict()


def tidy_name(typed: str) -> str:
    """A name on one line, without the control characters that a terminal or a browser would obey."""
    return _on_one_line(typed.translate(_DIRECTION_CONTROLS))


def free_name(choices: Sequence[str], others: Iterable[str]) -> str:
    """The first choice that nobody else has, or else the first with a number."""
    taken = {name.casefold() for name in others}
    numbered = (f"{choices[0][: LONGEST_NAME - 3]} {number}" for number in count(2))
    return next(name for name in chain(choices, numbered) if name.casefold() not in taken)


def isolated(name: str) -> str:
    """A name that runs from right to left is fenced in, or it would take its neighbours along."""
    if name.isascii():
        return name
    name = name.translate(_DIRECTION_CONTROLS)
    runs_back = any(unicodedata.bidirectional(letter) in _RIGHT_TO_LEFT for letter in name)
    return f"\N{FIRST STRONG ISOLATE}{name}\N{POP DIRECTIONAL ISOLATE}" if runs_back else name


def _on_one_line(typed: str) -> str:
    kept = (" " if _is_unsafe(letter) else letter for letter in typed)
    return " ".join("".join(kept).split())[:LONGEST_NAME]


def _is_unsafe(letter: str) -> bool:
    return letter < " " or "\x7f" <= letter <= "\x9f" or "\ud800" <= letter <= "\udfff"


def _checked_name(value: object, seat: int) -> str:
    name = _on_one_line(checks.text(value, "A player's name", LONGEST_NAME))
    if not name:
        raise GameError("A player's name is empty.")
    return tidy_name(name) or f"Player {seat + 1}"  # an older save's may be nothing but direction controls
