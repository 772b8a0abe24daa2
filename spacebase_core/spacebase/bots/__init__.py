"""The bots that know Space Base."""

from collections.abc import Callable

from ...table.game import Bot
from .cadet import Cadet
from .captain import Captain


def _admiral(_seed: int) -> Bot:
    from ..admiral.player import Admiral  # only a table with an admiral waits for it

    return Admiral()


BOTS: dict[str, Callable[[int], Bot]] = {"cadet": Cadet, "captain": Captain, "admiral": _admiral}
_ADMIRAL = ("certainty.wins", "certainty.ranking", "admiral.fleet", "admiral.foresight", "admiral.player")
MODULES = {"admiral": tuple(f"spacebase.{module}" for module in _ADMIRAL)}
"""An order in which each module brings only a few others with it."""
