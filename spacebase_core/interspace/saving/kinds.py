"""How each of the game's own kinds of value is checked in a save."""

from functools import cache

from ...table import checks
from ...table.checks import Check
from ...table.codec import Reader
from ...table.errors import GameError
from ..advanced.cards import CARDS
from ..map.geometry import SIDES, coordinates, hex_at
from ..map.terrain import HOME_WORLDS, PLANETS, TERRAINS
from ..model import values
from ..model.factions import FACTIONS, TRADER
from ..model.resources import IOUS, ORE, TRADE_GOODS, goods_of
from ..model.units import GUISES, UNITS

FURTHEST = 1000
ADDED_KEYS = ("yard_strains",)  # saves from earlier releases lack them


@cache
def reader_for(players: int) -> Reader:
    seats = range(players)
    kinds: dict[str, Check] = {
        "seat": checks.between(0, players - 1),
        "side": checks.among(*seats, *FACTIONS),
        "card": checks.among(*CARDS),
        "level": checks.between(0, values.HIGHEST_LEVEL),
        "die": checks.between(1, 6),
        "zone": checks.between(0, 2),
        "turns": checks.between(0, SIDES - 1),
        "hex": check_hex,
        "kind": checks.among(*UNITS),
        "guise": checks.among(*GUISES),
        "item": checks.among(*GUISES, TRADE_GOODS),
        "terrain": checks.among(*TERRAINS),
        "planet": checks.among(*HOME_WORLDS[:players], *PLANETS),
        "resource": checks.among(IOUS, ORE, *map(goods_of, (*seats, TRADER))),
        "topic": checks.among(*values.DEFAULT_STANCES),
        "stance": checks.among(*values.STANCES),
        "track": checks.among(*values.TRACKS),
        "cause": checks.among(*values.CAUSES, *CARDS),
        "obstacle": checks.among(*values.OBSTACLES),
        "outcome": checks.among(*values.OUTCOMES),
        "victory": checks.among(*values.VICTORIES),
        "holder": lambda value, what: reader.read(values.PlanetName | int, value, what),
        "count": checks.whole,
        "flag": checks.flag,
        "text": checks.text,
    }
    reader: Reader = Reader(kinds, ADDED_KEYS)
    return reader


def check_hex(value: object, what: str) -> str:
    place = checks.text(value, what, 20)
    try:
        region, q, r = coordinates(place)
        if hex_at(region, q, r) == place and region >= 0 and max(abs(q), abs(r)) <= FURTHEST:
            return place
    except ValueError:
        pass
    raise GameError(f"{what} must be a hex written like '0:1,-2', not {checks.shown(value)}.")
