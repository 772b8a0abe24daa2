"""The bots that know Space Base."""

from collections.abc import Callable

from ...table.game import Bot
from ...table.random_bot import RandomBot

BOTS: dict[str, Callable[[int], Bot]] = {"captain": RandomBot}
