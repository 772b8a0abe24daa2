"""The bots' fixed ratings, as `python -m benchmarks.bot_ratings` measures them, and whom to play next."""

from collections.abc import Collection, Sequence
from math import log

SCALE = 400 / log(10)
"""As in chess: 400 points more make the odds of finishing ahead ten to one."""
CAPTAIN = 1500
BOT_RATINGS = {
    "spacebase": {"random": 290, "cadet": 1330, "captain": CAPTAIN, "admiral": 1660},
    "interspace": {"random": 380, "cadet": 1210, "captain": CAPTAIN, "admiral": 1900},
}
STRETCH = 30
"""A rival who is a little stronger teaches more than one who is a little weaker."""


def places(scores: Sequence[int], winners: Collection[int]) -> list[int]:
    """By seat, from 1. The winners come first whatever their score, and equals share a place."""
    merits = [(True, 0) if seat in winners else (False, score) for seat, score in enumerate(scores)]
    return [1 + sum(other > merit for other in merits) for merit in merits]


def next_opponent(game: str, rating: float) -> str:
    ratings = BOT_RATINGS[game]
    rivals = [name for name in ratings if name != "random"]
    return min(rivals, key=lambda name: abs(ratings[name] - rating - STRETCH))
