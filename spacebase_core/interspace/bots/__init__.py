"""The bots that know InterSpace."""

from collections.abc import Callable

from ...table.game import Bot
from .cadet import Cadet
from .captain import Captain


def _admiral(seed: int) -> Bot:
    from .admiral import Admiral  # only a table with an admiral waits for it

    return Admiral(seed)


BOTS: dict[str, Callable[[int], Bot]] = {"cadet": Cadet, "captain": Captain, "admiral": _admiral}
