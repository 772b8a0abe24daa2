"""Admiral: prices every plan in IOUs, and builds and moves its fleets for those that pay best."""

from typing import TYPE_CHECKING

from ....table.importing import name_in
from .policy import SEASONED, Policy
from .reasons import Reason

if TYPE_CHECKING:
    from .player import Admiral

__all__ = ["SEASONED", "Admiral", "Policy", "Reason"]


def __getattr__(name: str) -> object:
    return name_in(__name__, {"Admiral": "player"}, name)
