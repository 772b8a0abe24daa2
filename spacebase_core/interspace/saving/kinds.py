"""How each of the game's own kinds of value is checked in a save."""

from collections.abc import Callable
from functools import cache
from typing import Any

from ...table import checks
from ...table.checks import Check
from ...table.codec import Reader
from ...table.errors import GameError
from ..advanced.cards import CARDS
from ..map.geometry import SIDES, coordinates, hex_at
from ..map.terrain import HOME_WORLDS, PLANETS
from ..model.factions import FACTIONS, TRADER
from ..model.resources import IOUS, ORE, goods_of
from ..model.state import State
from ..vocabulary import values
from ..vocabulary.events import Event
from ..vocabulary.values import Hex

FURTHEST = 1000
ADDED_KEYS = ("yard_strains",)  # saves from earlier releases lack them


@cache
def reader_for(players: int) -> Reader:
    seats = range(players)
    kinds: dict[object, Check] = {
        "seat": checks.between(0, players - 1),
        "side": checks.among(*seats, *FACTIONS),
        "card": checks.among(*CARDS),
        "level": checks.between(0, values.HIGHEST_LEVEL),
        "die": checks.between(1, 6),
        "zone": checks.between(0, 2),
        "turns": checks.between(0, SIDES - 1),
        Hex: check_hex,
        "planet": checks.among(*HOME_WORLDS[:players], *PLANETS),
        "resource": checks.among(IOUS, ORE, *map(goods_of, (*seats, TRADER))),
        "cause": checks.among(*values.CAUSES, *CARDS),
    }
    return Reader(kinds, ADDED_KEYS)


@cache
def _event_check(players: int) -> Callable[[object, str], Any]:
    return reader_for(players).check(Event)


def check_event(state: State, event: object) -> Event:
    checked: Event = _event_check(state.settings.players)(event, "An event")
    return checked


def check_hex(value: object, what: str) -> Hex:
    place = Hex(checks.text(value, what, 20))
    try:
        region, q, r = coordinates(place)
        if hex_at(region, q, r) == place and region >= 0 and max(abs(q), abs(r)) <= FURTHEST:
            return place
    except ValueError:
        pass
    raise GameError(f"{what} must be a hex written like '0:1,-2', not {checks.shown(value)}.")
