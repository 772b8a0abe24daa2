"""The options of a game of InterSpace."""

import json
from collections.abc import Mapping
from typing import Any

from ..table import checks
from ..table.errors import GameError
from ..table.game import LARGEST_SEED
from ..table.rules import Json
from .map.terrain import HOME_WORLDS
from .resources import TRADE_GOODS
from .units import UNITS
from .values import DEFAULT_STANCES

FEWEST_PLAYERS, MOST_PLAYERS = 2, len(HOME_WORLDS)
RULE_SETS = ("basic", "standard")
ITEMS = (*UNITS, TRADE_GOODS)
COUNTER_LIMITS = {"galaxy_station": 2}  # the only limit that the rulebook gives a number for
DEFAULTS: Json = {"rules": "standard", "turn_limit": None, "secrecy": False, "limits": {}, "position": None}


def check_options(given: Mapping[str, Any]) -> Json:
    checks.record(dict(given), "The game", required=("players", "seed"), allowed=DEFAULTS)
    options = {"players": given["players"], "seed": given["seed"], **DEFAULTS, **given}
    checks.whole(options["players"], "players", FEWEST_PLAYERS, MOST_PLAYERS)
    checks.whole(options["seed"], "seed", -LARGEST_SEED, LARGEST_SEED)
    if options["rules"] == "advanced":
        raise GameError("The Advanced rules are not available. Choose basic or standard.")
    checks.one_of(options["rules"], "rules", RULE_SETS)
    if checks.flag(options["secrecy"], "secrecy") and options["rules"] == "basic":
        raise GameError("secrecy is an option of the Standard rules, not of the Basic rules.")
    if options["turn_limit"] is not None:
        checks.whole(options["turn_limit"], "turn_limit", 1, 10_000)
    options["limits"] = {**COUNTER_LIMITS, **checks.record(options["limits"], "limits", allowed=ITEMS)}
    for item, limit in options["limits"].items():
        checks.optional(checks.whole)(limit, f"The limit on {item}")
    if options["position"] is not None:
        options["position"] = _plain_copy(checks.mapping(options["position"], "The position"))
    return options


def _plain_copy(position: Json) -> Json:
    """As a save will hold it, and safe from later changes by the caller."""
    try:
        return dict(json.loads(json.dumps(position)))
    except (TypeError, ValueError, RecursionError):
        raise GameError("The position may hold only text, numbers, lists and objects.") from None


class Settings:
    """What the options fix for the whole game. Every copy shares it."""

    __slots__ = ("limits", "players", "rules", "seats_from", "secrecy", "standard", "topics", "turn_limit")

    def __init__(self, options: Json) -> None:
        self.players: int = options["players"]
        self.rules: str = options["rules"]
        self.standard = self.rules != "basic"
        self.secrecy: bool = options["secrecy"]
        self.turn_limit: int | None = options["turn_limit"]
        limits = options["limits"]
        self.limits: dict[str, int] = {item: limits[item] for item in ITEMS if limits.get(item) is not None}
        self.topics = tuple(DEFAULT_STANCES) if self.standard else ("trade",)
        seats = range(self.players)
        # seats_from[seat]: everyone going to the left, that seat first
        self.seats_from = [tuple((first + step) % self.players for step in seats) for first in seats]
