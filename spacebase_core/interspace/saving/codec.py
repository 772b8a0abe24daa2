"""Records to and from JSON data. Their type hints say how to check what is read."""

from dataclasses import is_dataclass
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Union, get_args, get_origin, get_type_hints

from ...table import checks
from ...table.checks import Check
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
_SCALARS: dict[Any, Check] = {
    int: checks.whole,
    bool: checks.flag,
    str: checks.text,
    NoneType: checks.among(None),
}


@cache
def hints_of(record: type) -> dict[str, Any]:
    return get_type_hints(record, include_extras=True)


def write(value: Any) -> Any:
    if value is None or isinstance(value, int | str):
        return value
    if isinstance(value, dict):
        return {str(key): write(entry) for key, entry in value.items()}
    if _is_record(type(value)):
        return {name: write(getattr(value, name)) for name in hints_of(value.__class__)}
    return [write(entry) for entry in value]


class Reader:
    def __init__(self, players: int) -> None:
        seats = range(players)
        self.kinds: dict[str, Check] = {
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
            "holder": lambda value, what: self.read(values.PlanetName | int, value, what),
            "count": checks.whole,
            "flag": checks.flag,
            "text": checks.text,
        }

    def read(self, hint: Any, data: object, what: str) -> Any:
        origin, parts = get_origin(hint), get_args(hint)
        if origin is Annotated:
            return self.kinds[parts[1]](data, what)
        if origin in (Union, UnionType):
            return self._either(parts, data, what)
        if origin in (list, tuple):
            return origin(
                self.read(parts[0], entry, f"An entry of {_lower(what)}")
                for entry in checks.listed(data, what)
            )
        if origin is dict:
            return {
                self._key(parts[0], key, what): self.read(parts[1], entry, f"An entry of {_lower(what)}")
                for key, entry in checks.mapping(data, what).items()
            }
        if _is_record(hint):
            hints = hints_of(hint)
            required = [name for name in hints if name not in ADDED_KEYS]
            found = checks.record(data, what, required=required, allowed=hints.keys() & ADDED_KEYS)
            return hint(**{name: self.read(hints[name], found[name], f"'{name}'") for name in found})
        return _SCALARS[hint](data, what)

    def _either(self, hints: tuple[Any, ...], data: object, what: str) -> Any:
        complaints = []
        for hint in hints:
            try:
                return self.read(hint, data, what)
            except GameError as error:
                complaints.append(error)
        raise complaints[0]

    def _key(self, hint: Any, key: str, what: str) -> Any:
        numeric = hint is int and key.isascii() and key.isdigit() and len(key) < 10
        return self.read(hint, int(key) if numeric else key, f"A key of {_lower(what)}")


@cache
def reader_for(players: int) -> Reader:
    return Reader(players)


def check_hex(value: object, what: str) -> str:
    place = checks.text(value, what, 20)
    try:
        region, q, r = coordinates(place)
        if hex_at(region, q, r) == place and region >= 0 and max(abs(q), abs(r)) <= FURTHEST:
            return place
    except ValueError:
        pass
    raise GameError(f"{what} must be a hex written like '0:1,-2', not {checks.shown(value)}.")


def _is_record(kind: type) -> bool:
    return hasattr(kind, "_fields") or is_dataclass(kind)


def _lower(what: str) -> str:
    return what[0].lower() + what[1:]
