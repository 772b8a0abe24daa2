"""The bots that know InterSpace."""

from collections.abc import Callable

from ...table.game import Bot
from .admiral import Admiral
from .cadet import Cadet
from .captain import Captain

BOTS: dict[str, Callable[[int], Bot]] = {"cadet": Cadet, "captain": Captain, "admiral": Admiral}
