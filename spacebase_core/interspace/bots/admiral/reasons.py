"""Why admiral chooses as it does, for whoever must put that into words."""

from typing import Literal, NamedTuple

from ...vocabulary.options import Option
from ...vocabulary.values import Hex

Purpose = Literal[
    "explore", "settle", "invade", "muster", "bombard", "hunt", "guard", "support", "mine", "haul", "grow",
    "research", "refine", "evade", "recall", "errand", "scrap", "parley",
]  # fmt: skip


class Reason(NamedTuple):
    purpose: Purpose
    place: Hex | None = None
    chance: int | None = None  # in percent: of success, or for a guard the risk without it


Answer = tuple[Option, Reason | None]


def percent(chance: float) -> int:
    return round(100 * chance)
