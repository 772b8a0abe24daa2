"""What a player's logbook keeps of puzzles and practice. Home reads it, so it imports little."""

from typing import NamedTuple

from ..progress.ledger import Ledger, LongText, Moment


class Met(NamedTuple):
    """A puzzle that was solved, or whose answer was looked at. Solving outranks looking."""

    is_unsolved: bool
    at: Moment


class Blunder(NamedTuple):
    """A choice of the player's own that a review found costly."""

    at: Moment
    cost: int  # in thousandths of a win
    round: int
    played: str
    position: LongText  # a packed save, redealt so that it holds no secret
    is_mended: bool = False  # a good move has since been found


def _one_blunder(one: Blunder, other: Blunder) -> Blunder:
    return min(one, other)._replace(is_mended=one.is_mended or other.is_mended)


PUZZLES = Ledger("puzzles", Met)
PRACTICE = Ledger("practice", Blunder, _one_blunder, most=30)
