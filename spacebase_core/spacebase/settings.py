"""The options of a game of Space Base."""

import json
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from ..table import checks
from ..table.errors import GameError
from ..table.game import LARGEST_SEED
from ..table.rules import Json
from . import state
from .cards.model import ALL_SEATS
from .cards.sets import card_set

FEWEST_PLAYERS, MOST_PLAYERS = 2, len(ALL_SEATS)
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
    lasting = {key: value for key, value in entries if key not in MID_TURN_KEYS}
    kept = checks.plain_copy(lasting, "The position")
    if len(json.dumps(kept)) > LONGEST_POSITION:
        raise GameError(f"The position is longer than {LONGEST_POSITION:,} characters.")
    return kept


def settings_of(options: Json) -> state.Settings:
    players, miners, custom = options["players"], options["miners"], options["cards"]
    turn_limit = options["turn_limit"]
    if turn_limit is None and custom is not None:
        turn_limit = ROUND_LIMIT_WITH_OWN_CARDS
    relays, frontier = players >= COMMAND_STATION_PLAYERS, options["frontier"] or miners
    cards = card_set(relays=relays, frontier=frontier, tokens=miners, custom=custom)
    return _shared(players, options["edition"], miners, turn_limit, cards)


# A guest restores one game again and again, and what is cached for its settings should last.
_shared = lru_cache(maxsize=1)(state.Settings)
