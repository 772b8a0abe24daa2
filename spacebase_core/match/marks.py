"""Whether a match is a fair test of its players, and if it is not, why."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal

from ..table.seating import HUMAN, PEOPLE

Mark = Literal["fresh", "unknown", "seed", "branch", "retry", "hint", "take_back", "failed_bot"]

REASONS: Mapping[Mark, str] = {
    "fresh": "",
    "unknown": "It is not known to be a fresh deal.",
    "seed": "Its seed was chosen, so the dice could be known.",
    "branch": "It began from a position, and not from a fresh deal.",
    "retry": "Its deal was played before.",
    "hint": "The coach was asked for a hint.",
    "take_back": "A move was taken back after its outcome was seen.",
    "failed_bot": "A bot failed, and a simpler one played in its place.",
}
FIRST_ATTEMPTS: tuple[Mark, ...] = ("fresh", "hint", "take_back", "failed_bot")


def worse(mark: Mark, other: Mark) -> Mark:
    """The one that says more. That a deal was not new says more than how it was then played."""
    return min(mark, other, key=lambda each: (each == "fresh", each in FIRST_ATTEMPTS, each))


def table_obstacle(players: Sequence[str], options: Mapping[str, Any]) -> str:
    """Why even a fresh deal at this table is not rated; empty if it is."""
    if [player for player in players if player in PEOPLE] != [HUMAN]:
        return "A rating is for one person against bots."
    if options.get("turn_limit"):
        return "It has a limit on its length."
    return "It is played with your own cards." if options.get("cards") else ""
