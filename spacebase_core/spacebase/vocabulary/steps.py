"""What may remain of a turn. Each step is its name and the arguments of the function registered for it."""

from typing import Literal, Union

from .values import Cause, Resource, Seat, Sector, SideName, Window

_OfTheTurn = Literal["begin_turn", "roll", "after_rewards", "normal_buy", "after_buy", "end_turn"]
_OfASeat = Literal[
    "first_ship", "draft", "mine", "keep_dice", "take", "offer_double", "pay_doubles", "settle", "peek_buy"
]
# A card's effect is a step of the same name. These are grouped by the values that follow the card.
_OnDiceOrConsole = Literal["set_die", "reroll", "double", "exchange", "place_charge", "move_charge"]
_Effect = Literal[_OnDiceOrConsole, "win", "bonus_roll", "peek", "bonus_or_peek"]
_EffectWithCount = Literal["any", "buy", "attack"]
_EffectWithSectors = Literal["swap", "buy_into"]
_EffectStep = Literal[_Effect, _EffectWithCount, _EffectWithSectors, "shift", "claim"]

EffectKind = Literal[_EffectStep, Resource, "arrow", "arrows", "diagonal"]
StepName = Literal[_OfTheTurn, _OfASeat, _EffectStep, "gain", "turn_order", "abilities", "chain", "route"]
Step = Union[  # noqa: UP007 - so long a chain of | is slow to build
    tuple[_OfTheTurn],
    tuple[_OfASeat, Seat],
    tuple[_Effect, Seat, Cause],
    tuple[_EffectWithCount, Seat, Cause, int],
    tuple[_EffectWithSectors, Seat, Cause, Sector, Sector],
    tuple[Literal["shift"], Seat, Cause, int, int],  # the nearer distance, and the farther or 0
    tuple[Literal["claim"], Seat, Cause, int, int, int],  # the levels left to claim, or 0
    tuple[Literal["gain"], Seat, Resource, int],
    tuple[Literal["turn_order"], bool],  # whether the start was at light speed
    tuple[Literal["abilities"], Seat, Window],
    tuple[Literal["chain"], Seat, SideName, Sector],
    tuple[Literal["route"], Seat, SideName, Sector, int],  # the card's place in the stack
]
