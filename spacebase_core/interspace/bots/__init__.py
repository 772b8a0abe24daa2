"""The bots that know InterSpace."""

from collections.abc import Callable

from ...table.game import Bot
from .captain import Captain

BOTS: dict[str, Callable[[int], Bot]] = {"captain": Captain}
