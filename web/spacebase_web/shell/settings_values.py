"""Which settings there are, and which values will do for each."""

from collections.abc import Callable, Mapping
from typing import Any

from spacebase_core import BOTS, GameError
from spacebase_core.table.seating import LONGEST_NAME, tidy_name

PACES = {"slow": 1700, "normal": 950, "fast": 400, "instant": 0}
"""Milliseconds that a roll or a buy stays on show before a bot goes on."""
THEMES = ("system", "dark", "light")

DEFAULTS: dict[str, Any] = {
    "theme": "system",
    "pace": "normal",
    "sound": False,
    "shortcuts": True,
    "take_dice": True,
    "odds": False,
    "warnings": True,
    "always_ask": [],  # card ids
    "lessons_done": [],
    "name": "You",
    "setups": {},  # by game: the table last set up
    "rivals": {},  # by game: the bot that Play now seats
    "draft": "",  # the position in the editor
    "own_cards": "",  # a card table
    "ice_servers": "",  # STUN and TURN servers, one to a line
}
_BLANK_BY_DEFAULT = ("name", "draft", "own_cards", "ice_servers")


def _all_text(values: list[object]) -> bool:
    return all(isinstance(value, str) for value in values)


def _is_setup(setup: object) -> bool:
    match setup:
        case {"seats": list(seats), "options": dict(options)}:
            pairs = all(isinstance(seat, list) and len(seat) == 2 and _all_text(seat) for seat in seats)
            return pairs and all(isinstance(value, str | int) for value in options.values())
    return False


def _names_servers(text: str) -> bool:
    from spacebase_core.match.ice_servers import read_servers

    try:
        read_servers(text)
    except GameError:
        return False
    return True


_FURTHER_CHECKS: dict[str, Callable[[Any], bool]] = {
    "theme": lambda value: value in THEMES,
    "pace": lambda value: value in PACES,
    "name": lambda value: len(value) <= LONGEST_NAME and tidy_name(value) != "",
    "always_ask": _all_text,
    "lessons_done": _all_text,
    "rivals": lambda value: all(name in BOTS for name in value.values()),
    "ice_servers": _names_servers,
    "setups": lambda value: all(map(_is_setup, value.values())),
}


def is_usable(name: str, value: object) -> bool:
    if name not in DEFAULTS:
        return True  # a later release's
    return type(value) is type(DEFAULTS[name]) and _FURTHER_CHECKS.get(name, lambda _: True)(value)


def merged(chosen: Mapping[str, Any], incoming: Mapping[str, Any]) -> tuple[dict[str, Any], list[str]]:
    """What has been chosen here, filled in from another copy's settings; and the names where they clash."""
    values, clashes = dict(chosen), []
    for name, theirs in incoming.items():
        ours = chosen.get(name)
        if theirs in (ours, DEFAULTS[name]):
            continue
        if ours is None or (name in _BLANK_BY_DEFAULT and ours == DEFAULTS[name]):
            values[name] = theirs
        elif isinstance(ours, list):
            values[name] = list(dict.fromkeys([*ours, *theirs]))
        elif isinstance(ours, dict):
            values[name] = theirs | ours
            if values[name] != ours | theirs:
                clashes.append(name)
        else:
            clashes.append(name)
    return values, clashes
