"""The bots that know InterSpace."""

from collections.abc import Callable

from ...table.game import Bot
from .cadet import Cadet
from .captain import Captain


def _admiral(seed: int) -> Bot:
    from .admiral import Admiral  # only a table with an admiral waits for it

    return Admiral(seed)


BOTS: dict[str, Callable[[int], Bot]] = {"cadet": Cadet, "captain": Captain, "admiral": _admiral}


def __getattr__(name: str) -> object:
    if name != "Admiral":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from .admiral import Admiral

    return Admiral
