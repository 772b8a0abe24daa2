"""The events of Space Base. Each is ``(kind, seat, *values)``."""

from typing import Literal, Union

from ...table.codec import shapes_of
from .values import CardId, DieName, Face, Level, Seat, Sector, SideName, Source, Victory

Took = tuple[Literal["take"], Seat, Literal["dice", "sum"], Sector, Sector]  # the sum's sector is given twice
Paid = tuple[Literal["paid"], Seat, SideName, Sector, int, int, int, int]  # credits, income, VP, tokens

_Revealing = Union[  # noqa: UP007 - so long a chain of | is slow to build
    tuple[Literal["first"], Seat],  # settled in the move that shows what the others began with
    tuple[Literal["roll", "reroll", "bonus_roll"], Seat, Face, Face],  # the dice as they now lie
    tuple[Literal["mine"], Seat, DieName],  # it showed its reward
    tuple[Literal["peek"], Seat, Level],
    tuple[Literal["refill"], None, CardId],
    tuple[Literal["restock"], None, DieName],
]
Event = Union[  # noqa: UP007 - so long a chain of | is slow to build
    _Revealing,
    Took,
    Paid,
    tuple[Literal["turn"], Seat, int, int],  # the turn and the round
    tuple[Literal["set_die"], Seat, Face],
    tuple[Literal["shift"], Seat, Sector],  # where the sum now points
    tuple[Literal["arrow"], Seat, Sector],
    tuple[Literal["double"], Seat, Sector],
    tuple[Literal["gain"], Seat, Source, int, int, int, int],  # credits, income, VP, tokens
    tuple[Literal["lose"], Seat, int],  # VP
    tuple[Literal["charge"], Seat, CardId, int],  # the charges it now holds
    tuple[Literal["uncharge"], Seat, CardId],
    tuple[Literal["use"], Seat, CardId],
    tuple[Literal["swap"], Seat, Sector, Sector],
    tuple[Literal["exchange"], Seat, CardId, Sector, CardId, Sector],  # each card and where it went
    tuple[Literal["buy"], Seat, CardId, Sector, int],  # the credits given up
    tuple[Literal["claim"], Seat, CardId, Sector],
    tuple[Literal["deploy"], Seat, CardId, Sector],
    tuple[Literal["colony"], Seat, Sector, int],  # VP
    tuple[Literal["buy_die"], Seat, DieName, int],  # patrol tokens paid
    tuple[Literal["income"], Seat, int],  # the credits gained
    tuple[Literal["last_round"], Seat],  # who reached 40 VP
    tuple[Literal["overtime"], None],
    tuple[Literal["won"], Seat, Victory, int],  # how many share the win
]

REVEALS = frozenset(shapes_of(_Revealing))
