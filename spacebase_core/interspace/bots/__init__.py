"""The bots that know InterSpace. Each is imported when it is first made."""

from collections.abc import Callable
from functools import partial
from typing import Any

from ...table.game import Bot
from ...table.importing import name_in

_HOMES = {"Cadet": "cadet", "Captain": "captain", "Admiral": "admiral.player"}
_CAPTAIN = (
    "survey", "fleet.campaign", "fleet.shipping", "advanced.finds", "economy.wishes", "economy.spending",
    "advanced.answers", "cadet",
)  # fmt: skip
_ADMIRAL = ("admiral.invasions", "admiral.moving.stages", "admiral.buying.shopping", "admiral.player")
MODULES = {
    name: tuple(f"interspace.bots.{module}" for module in modules)
    for name, modules in {"cadet": _CAPTAIN, "captain": _CAPTAIN, "admiral": _CAPTAIN + _ADMIRAL}.items()
}
"""For each bot, an order in which each module brings only a few others with it."""


def __getattr__(name: str) -> Any:
    return name_in(__name__, _HOMES, name)


def _make(name: str, *arguments: Any, **named: Any) -> Bot:
    made: Bot = __getattr__(name)(*arguments, **named)
    return made


BOTS: dict[str, Callable[[int], Bot]] = {name.lower(): partial(_make, name) for name in _HOMES}
