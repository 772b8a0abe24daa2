"""Why a turn link is not opened."""

from typing import Literal

from ...table.errors import GameError

Reason = Literal[
    "cut short", "damaged", "too long", "newer release", "other rules",
    "other game", "forked", "own", "opened before", "old", "finished", "for someone else",
]  # fmt: skip

_ASK_AGAIN = "Ask for it again, and copy all of it."
_MESSAGES: dict[Reason, str] = {
    "cut short": f"This link is cut short: its end is missing. {_ASK_AGAIN}",
    "damaged": f"This link is damaged. {{}}{_ASK_AGAIN}",
    "too long": "This game is too long for a turn link: {}.",
    "newer release": "This link is from a newer release, and this one cannot read it.",
    "other rules": (
        "This link is from a release with other rules, so its game does not play out the same here. {}"
    ),
    "other game": "This link is for another game than the one that is saved here under its id.",
    "forked": (
        "This link is from a forked history: a turn was played twice, in different ways. Your game is"
        " unchanged. To follow the link instead, delete the game under Saved games first."
    ),
    "own": "This is your own link. It is for {} to open.",
    "opened before": "You have already opened this link. Here is the game as it stands.",
    "old": "This link is old: the game has moved on since. Here is the game as it stands.",
    "finished": "This link is from a game that is already over.",
    "for someone else": "This link is meant for {}. Yours will come when the game waits for you.",
}


class LinkError(GameError):
    def __init__(self, reason: Reason, detail: str = "") -> None:
        super().__init__(_MESSAGES[reason].format(detail).strip())
        self.reason = reason
