"""The Unit Table and the Variable Movement Rate Table."""

from typing import NamedTuple, get_args

from ..vocabulary.values import Guise, Kind

WARSHIP, CIVILIAN, STATION = "warship", "civilian", "station"


class UnitType(NamedTuple):
    name: str
    mark: str  # the letters on the counter
    role: str
    tech: int
    cost: int
    combat: int  # only warships may attack with it
    shields: int
    movement: str
    support: int = 0  # its support range
    capacity: int = 0  # the resources it can carry
    explores: bool = False
    needs_support: bool = True
    settles: bool = False


Rows = tuple[tuple[Kind, UnitType], ...]  # those of the Unit Table that cards have changed for a seat

UNITS: dict[Kind, UnitType] = {
    "scout": UnitType("scout", "Sct", CIVILIAN, 1, 6, 1, 0, "V", explores=True),
    "transport": UnitType("transport", "Trn", CIVILIAN, 1, 4, 1, 0, "V", capacity=6),
    "colony_ship": UnitType("colony ship", "Col", CIVILIAN, 2, 8, 0, 0, "V/2", settles=True),
    "patrol_boat": UnitType("patrol boat", "PB", WARSHIP, 2, 2, 1, 0, "V+1"),
    "system_station": UnitType("system station", "SS", STATION, 3, 6, 2, 2, "V/2", 4, needs_support=False),
    "assault_boat": UnitType("assault boat", "AB", WARSHIP, 4, 6, 2, 1, "V"),
    "destroyer": UnitType("destroyer", "DD", WARSHIP, 5, 10, 3, 2, "V"),
    "region_station": UnitType("region station", "RS", STATION, 5, 12, 4, 4, "V/2", 6, needs_support=False),
    "cruiser": UnitType("cruiser", "CA", WARSHIP, 6, 14, 4, 3, "V", explores=True, needs_support=False),
    "battleship": UnitType("battleship", "BB", WARSHIP, 7, 18, 5, 4, "V"),
    "galaxy_station": UnitType("galaxy station", "GS", STATION, 8, 24, 6, 6, "V/2", 8, needs_support=False),
}
WARSHIPS: frozenset[Kind] = frozenset(kind for kind, unit in UNITS.items() if unit.role == WARSHIP)
CIVILIANS: frozenset[Kind] = frozenset(kind for kind, unit in UNITS.items() if unit.role == CIVILIAN)
STATIONS: frozenset[Kind] = frozenset(kind for kind, unit in UNITS.items() if unit.role == STATION)

# What a unit is called: its kind, unless a card has given its counter another use.
GUISES: dict[Guise, str] = {guise: guise.replace("_", " ") for guise in get_args(Guise)}

STARTING_UNITS: tuple[Kind, ...] = ("scout", "scout", "scout", "transport", "transport", "system_station")

# By civilization level, from 1.
MOVEMENT_RATES = {
    "V": (1, 1, 2, 2, 3, 3, 4, 4),
    "V+1": (2, 2, 3, 3, 4, 4, 5, 5),
    "V/2": (1, 1, 1, 1, 2, 2, 2, 2),
}
