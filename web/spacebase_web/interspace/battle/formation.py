"""Where each ship stands on the stage. Places are in hundredths of the field's width and height."""

from collections import Counter
from collections.abc import Callable, Hashable, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from spacebase_core.interspace.advice.beats import Ship
from spacebase_core.interspace.model.units import UNITS

MOST_APART = 12  # in a larger fleet, ships that are alike share a place
MOST_COLUMNS = 6  # a side, which keeps each 24 pixels wide on the narrowest phone
LINE_WIDTH, WIDEST_COLUMN = 46, 22
HEIGHT_TO_WIDTH = 0.7  # of the room that a side has on a phone, counted in ships
_PRICES: dict[str, int] = {kind: unit.cost for kind, unit in UNITS.items()}


class Squadron(NamedTuple):
    """One ship, or several that are alike."""

    key: str  # the same from beat to beat
    ships: tuple[Ship, ...]
    zone: int

    @property
    def leader(self) -> Ship:
        """The one that is drawn: a survivor, if there is any."""
        return min(self.ships, key=lambda ship: bool(ship.fate))


class Place(NamedTuple):
    squadron: Squadron
    x: float
    y: float


class Band(NamedTuple):
    """A zone that has ships in it."""

    zone: int
    x: float
    width: float


class Formation(NamedTuple):
    places: list[Place]
    bands: list[Band]
    rows: int
    column: float  # its width


def squadrons(
    fleet: Sequence[Ship], zones: Mapping[int, int], marks: Callable[[Ship], Hashable]
) -> list[Squadron]:
    """From front to rear, and in each zone from the cheapest to the dearest."""
    numerous = Counter(ship.guise for ship in fleet) if len(fleet) > MOST_APART else Counter[str]()
    alike: dict[str, list[Ship]] = {}
    for ship in fleet:
        looks = f"{ship.side} {ship.guise} {zones.get(ship.id, 0)} {ship.shields} {marks(ship)}"
        alike.setdefault(looks if numerous[ship.guise] > 3 else str(ship.id), []).append(ship)
    found = [Squadron(key, tuple(ships), zones.get(ships[0].id, 0)) for key, ships in alike.items()]
    return sorted(found, key=lambda each: (each.zone, _PRICES.get(each.ships[0].guise, 0), each.key))


def draw_up(left: Sequence[Squadron], right: Sequence[Squadron]) -> Formation:
    """The two lines face each other, in as many rows as lets the ships be largest."""
    lines = [[list(zone) for _, zone in groupby(line, lambda each: each.zone)] for line in (left, right)]

    def columns(rows: int) -> int:
        return max(1, *(sum(_columns(zone, rows) for zone in line) for line in lines))

    fitting = [rows for rows in range(1, len(left) + len(right) + 2) if columns(rows) <= MOST_COLUMNS]
    rows = max(fitting, key=lambda rows: min(1 / columns(rows), HEIGHT_TO_WIDTH / rows))
    width = min(WIDEST_COLUMN, LINE_WIDTH / columns(rows))
    formation = Formation([], [], rows, width)
    for line, outward in zip(lines, (-1, 1), strict=True):
        spare = LINE_WIDTH - width * sum(_columns(zone, rows) for zone in line)
        edge = 50 - LINE_WIDTH + spare / 2  # from the middle
        for zone in line:
            count = _columns(zone, rows)
            formation.bands.append(
                Band(zone[0].zone, 50 + outward * (edge + count * width / 2), count * width)
            )
            for number in range(count):
                column = zone[number * len(zone) // count : (number + 1) * len(zone) // count]
                x = 50 + outward * (edge + (number + 0.5) * width)
                top = 50 - 50 * (len(column) - 1) / rows
                formation.places.extend(Place(each, x, top + 100 * n / rows) for n, each in enumerate(column))
            edge += count * width
    return formation


def _columns(zone: Sequence[Squadron], rows: int) -> int:
    return -(-len(zone) // rows)
