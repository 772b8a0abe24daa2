"""What Home says of the puzzles. It loads none of them."""

from spacebase_core.puzzles.ledgers import PUZZLES

from ..storage.logbook import Logbook

FIRST_PUZZLE = ("Next puzzle", "Find the best turn")


def next_puzzle(logbook: Logbook) -> tuple[str, str]:
    """A title and a detail."""
    solved = sum(not met.is_unsolved for met in logbook.entries(PUZZLES).values())
    return (FIRST_PUZZLE[0], f"{solved} solved") if solved else FIRST_PUZZLE
