"""What the game asks. docs/api.md says which options each kind of decision offers."""

from typing import Final, Literal

from ...table import decision
from .values import CardId, Chain, Face, Level, Sector, SideName, Window

_OfTheTurn = Literal["first_ship", "draft", "roll", "take", "arrow", "any", "buy"]
_WhetherToUse = Literal[Window, "keep_dice", "offer_double"]
_HowToUse = Literal["set_die", "reroll", "shift", "double", "exchange", "place_charge", "move_charge"]
_ToAcquire = Literal["extra_buy", "buy_into", "claim", "peek", "bonus_or_peek", "peek_buy"]
DecisionKind = Literal[_OfTheTurn, _WhetherToUse, _HowToUse, _ToAcquire]
Kinds = tuple[DecisionKind, ...]

Pass = tuple[Literal["pass"]]
Roll = tuple[Literal["roll"]]
Use = tuple[Literal["use"], CardId]
Take = tuple[Literal["dice"], Face, Face] | tuple[Literal["sum"], Sector]
Follow = tuple[Literal["follow"], SideName, Sector]
Buy = tuple[Literal["buy"], CardId, Sector]
BuyDie = tuple[Literal["buy_die"], int]  # its space in the market
Claim = tuple[Literal["claim"], CardId, Sector]
SetDie = tuple[Literal["set"], Face]
Reroll = tuple[Literal["reroll"], Face] | tuple[Literal["reroll"], Face, Face]
Shift = tuple[Literal["shift"], int]
Double = tuple[Literal["double"], Chain, Sector]
Exchange = tuple[Literal["exchange"], CardId, SideName, Sector]
Charge = tuple[Literal["charge"], CardId]
MoveCharge = tuple[Literal["move_charge"], CardId, CardId]  # from, to
Peek = tuple[Literal["peek"], Level]
BonusRoll = tuple[Literal["bonus_roll"]]

Option = (Pass | Roll | Use | Take | Follow | Buy | BuyDie | Claim) | (
    SetDie | Reroll | Shift | Double | Exchange | Charge | MoveCharge | Peek | BonusRoll
)
Decision = decision.Decision[DecisionKind, Option]

PASS: Final[Pass] = ("pass",)
ROLL: Final[Roll] = ("roll",)
