"""What is printed on a card."""

from typing import NamedTuple


class CardInfo(NamedTuple):
    name: str
    text: str  # the rule, for a player to read
    effect: str  # the template of the story's line when it takes effect, with {who} and the amount {n}
    copies: int = 1  # 0 if they never run out
    level: int = 0  # the civilization level that a breakthrough needs
