"""Admiral: prices every plan in IOUs, and builds and moves its fleets for those that pay best."""

from .player import Admiral
from .policy import SEASONED, Policy
from .reasons import Reason

__all__ = ["SEASONED", "Admiral", "Policy", "Reason"]
