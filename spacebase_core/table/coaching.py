"""What the coach of any game hands back: advice, and the review of a game."""

from collections.abc import Generator, Sequence
from typing import Any, NamedTuple, TypeAlias, TypeVar, cast

from .decision import Move, Option
from .errors import GameError
from .game import Game

T = TypeVar("T")

Work: TypeAlias = Generator[float, None, T]
"""Yields the share that is done, after each small step, and returns the outcome."""

MISTAKES_A_SEAT = 3
CLOSE_TO_THE_FIRST = "Too close to call: it may be as good as the first."
CLOSE_TO_ANOTHER = "Too close to call: another option may be as good."


class Advice(NamedTuple):
    path: tuple[Option, ...]  # to apply in order
    chance: float  # of winning, for the seat that decides
    title: str
    reason: str

    @property
    def too_close(self) -> bool:
        """Whether this is one of several at the top that the judge cannot tell apart."""
        # Not a field, since programs unpack the four.
        return self.reason.endswith((CLOSE_TO_THE_FIRST, CLOSE_TO_ANOTHER))


class Moment(NamedTuple):
    move: int  # `game.at(move)` is this position
    time: float  # 3.5 is half way through the third time that play goes round the table
    chances: list[float]  # by seat


class Mistake(NamedTuple):
    moment: Moment  # just before the choice
    played: Advice
    better: Advice

    @property
    def cost(self) -> float:
        return self.better.chance - self.played.chance


class Account(NamedTuple):
    """One seat's chance of winning: start + choices + rivals + luck = end."""

    start: float
    choices: float  # never above 0: what its own choices lost against the best ones
    rivals: float  # never below 0: its share of what the others' choices lost
    luck: float  # the rest, which is what dice and cards moved
    end: float

    def in_points(self) -> tuple[int, ...]:
        """As whole percentage points that still add up."""
        start, choices, rivals, _, end = (round(100 * part) for part in self)
        return start, choices, rivals, end - start - choices - rivals, end


class Review(NamedTuple):
    timeline: list[Moment]  # the first position, the start of each turn, and the last position
    accounts: list[Account]  # by seat
    mistakes: list[list[Mistake]]  # by seat, the costliest first


class Loss(NamedTuple):
    """The chance of winning that one choice gave up."""

    cost: float
    moment: Moment


def moves_to_review(game: Game[Any]) -> list[Move]:
    """Those that can be replayed: all of them, unless play went on from a save's snapshot."""
    moves = game.moves(game.earliest_move)
    if not moves:
        raise GameError(
            "This game's moves were made under rules that have since changed, so they cannot be gone over."
            if game.earliest_move
            else "No move has been made in this game."
        )
    return moves


def accounts(timeline: Sequence[Moment], losses: Sequence[Sequence[Loss]]) -> list[Account]:
    """`losses` are by seat. What one throws away goes to the others in proportion to their chances."""
    gifts = [0.0 for _ in losses]
    for loser, own in enumerate(losses):
        for cost, moment in own:
            others = {seat: chance + 1e-9 for seat, chance in enumerate(moment.chances) if seat != loser}
            for seat, chance in others.items():
                gifts[seat] += cost * chance / sum(others.values())
    found = []
    for start, own, gift, end in zip(timeline[0].chances, losses, gifts, timeline[-1].chances, strict=True):
        choices = -sum(loss.cost for loss in own)
        found.append(Account(start, choices, gift, end - start - choices - gift, end))
    return found


def at_a_standstill(work: Generator[Any, None, T], done: float) -> Work[T]:
    """The same work, with its progress told as one fixed share."""
    while True:
        try:
            next(work)
        except StopIteration as end:
            return cast("T", end.value)
        yield done
