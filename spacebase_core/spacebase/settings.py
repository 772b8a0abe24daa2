"""The options of a game of Space Base."""

import json
from collections.abc import Mapping
from typing import Any

from ..table import checks
from ..table.errors import GameError
from ..table.game import LARGEST_SEED
from ..table.rules import Json
from .cards.sets import card_set

FEWEST_PLAYERS, MOST_PLAYERS = 2, 7
COMMAND_STATION_PLAYERS = 6
EDITIONS = (2022, 2018)
ROUND_LIMIT_WITH_OWN_CARDS = 200
"""No check can prove that somebody will reach 40 VP with a home-made set, so its games stop here."""
MID_TURN_KEYS = ("rows", "decks", "dice", "set_dice", "bonus_dice", "shift", "hand", "decision", "winners")
"""A view has these and a position has not. They are passed over, so that a view serves as a position."""
LONGEST_POSITION = 2_000_000
"""Characters of JSON. A save holds the position up to three times, and must leave room for the game."""
DEFAULTS: Json = {
    "edition": 2022,
    "light_speed": False,
    "miners": False,
    "frontier": False,
    "turn_limit": None,
    "cards": None,
    "position": None,
}


def check_options(given: Mapping[str, Any]) -> Json:
    checks.record(dict(given), "The game", required=("players", "seed"), allowed=DEFAULTS)
    options = {"players": given["players"], "seed": given["seed"], **DEFAULTS, **given}
    checks.whole(options["players"], "players", FEWEST_PLAYERS, MOST_PLAYERS)
    checks.whole(options["seed"], "seed", -LARGEST_SEED, LARGEST_SEED)
    checks.one_of(options["edition"], "edition", EDITIONS)
    for name in ("light_speed", "miners", "frontier"):
        checks.flag(options[name], name)
    if options["turn_limit"] is not None:
        checks.whole(options["turn_limit"], "turn_limit", 1, 10_000)
    if options["cards"] is not None and not isinstance(options["cards"], str):
        raise GameError(f"cards must be the text of a card table, not {checks.shown(options['cards'])}.")
    if options["position"] is not None:
        options["position"] = _kept_position(options["position"])
    return options


def _kept_position(given: object) -> Json:
    entries = checks.mapping(given, "The position").items()
    kept = checks.plain_copy(
        {key: value for key, value in entries if key not in MID_TURN_KEYS}, "The position"
    )
    if len(json.dumps(kept)) > LONGEST_POSITION:
        raise GameError(f"The position is longer than {LONGEST_POSITION:,} characters.")
    return kept


class Settings:
    """What the options fix for the whole game. Every copy shares it."""

    __slots__ = ("cards", "edition", "miners", "players", "seats_from", "turn_limit")

    def __init__(self, options: Json) -> None:
        self.players: int = options["players"]
        self.edition: int = options["edition"]
        self.miners: bool = options["miners"]
        self.turn_limit: int | None = options["turn_limit"]
        if self.turn_limit is None and options["cards"] is not None:
            self.turn_limit = ROUND_LIMIT_WITH_OWN_CARDS
        self.cards = card_set(
            relays=self.players >= COMMAND_STATION_PLAYERS,
            frontier=options["frontier"] or self.miners,
            tokens=self.miners,
            custom=options["cards"],
        )
        seats = range(self.players)
        # seats_from[seat]: everyone in turn order, that seat first
        self.seats_from = [tuple((first + step) % self.players for step in seats) for first in seats]
