"""What puzzles need from a game: how to search its positions, and how to put an answer into words."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from typing import NamedTuple, Protocol

from .decision import Option
from .game import Game
from .rules import S


class Theme(NamedTuple):
    title: str
    blurb: str


class Remark(NamedTuple):
    """About some options in a row, which a player would think of as one move."""

    length: int
    text: str  # empty if the move is not worth a step of its own


class Puzzling(Protocol[S]):
    """The module `puzzling` of a game."""

    @property
    def THEMES(self) -> Mapping[str, Theme]: ...  # noqa: N802

    @property
    def HOW_TO_WIN(self) -> str:  # noqa: N802
        """A few words on what makes a win possible in one turn, in all of the game's puzzles."""

    def key(self, state: S, /) -> Hashable:
        """Equal only for positions of one puzzle that go on alike."""

    def outcomes(self, state: S, option: Option, /) -> Iterable[S | None]:
        """Copies after the option, one for each way that chance can go. None stands for ways not listed."""

    def is_out_of_time(self, state: S, seat: int, last_turn: int, /) -> bool:
        """Whether the seat can do no more towards a goal that must be met by that turn."""

    def in_order(self, state: S, /) -> Sequence[Option]:
        """All the options, those that most often matter first."""

    def replies(self, state: S, /) -> Sequence[Option]:
        """The options that a rival weighs, the most natural first."""

    def remark(self, game: Game[S], seat: int, line: Sequence[Option], /) -> Remark:
        """What the first move of a seat's answer does, and why. `line` is all the rest of that answer."""

    def summary(self, game: Game[S], seat: int, line: Sequence[Option], /) -> str:
        """The seat's own part in a line, as a clause: 'take the sum of 7 and buy Hicks Base'."""
