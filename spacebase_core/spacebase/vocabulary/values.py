"""The kinds of plain value in an option, an event or a step. A label names the check in `saving/kinds.py`."""

from typing import Annotated, Literal

Seat = Annotated[int, "seat"]
Sector = Annotated[int, "sector"]
Face = Annotated[int, "face"]
Level = Annotated[int, "level"]
Chain = Annotated[int, "chain"]  # 0 for what the first die or the sum pays, 1 for the second die
CardId = Annotated[str, "card"]
Cause = Annotated[str, "cause"]  # the card whose effect is carried out, or "" for a Shy Plutonium die
DieName = Annotated[str, "die"]  # a Shy Plutonium die

SideName = Literal["station", "deployed"]
Resource = Literal["credits", "income", "vp", "tokens"]
Window = Literal["before_roll", "before_buy", "after_buy"]  # when a free ability may be used
Source = Literal["setup", "ability", "mine"]  # of a gain from outside the sectors
Victory = Literal["vp", "ability", "turn_limit"]

Dice = tuple[Face, Face]
Spot = tuple[SideName, Sector]
"""The station card of a sector, or its whole deployed stack."""
