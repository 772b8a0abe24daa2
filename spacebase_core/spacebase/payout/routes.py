"""Spots and routes as numbers, for the odds and the bots, which weigh a console without playing a roll."""

from collections.abc import Iterable

from ..cards.model import DEPLOYED, STATION, Effect
from ..vocabulary.values import SideName
from .rewards import LOW_SECTORS, route_targets

OFFSET = {STATION: 0, DEPLOYED: 13}
"""A spot is numbered by its sector plus its side's offset."""
SPOTS = 26
ANY_SECTOR = tuple(LOW_SECTORS)
"""The targets of 'any ... of 1-6', and of no arrow."""

Route = tuple[int, tuple[int, ...]]
"""How many spots a route pays, and those it may choose from."""
Routes = dict[int, tuple[Route, ...]]
"""By spot."""


def read_routes(printed: Iterable[Effect], side: SideName, sector: int) -> tuple[Route, ...]:
    """One spot's routes, less those whose targets the earlier ones are sure to have paid."""
    kept = []
    picked: dict[tuple[int, ...], int] = {}
    for route in printed:
        picks, targets = route.values[0], ANY_SECTOR
        if route.kind != "any":
            picks = 2 if route.kind == "arrows" else 1
            targets = tuple(OFFSET[to_side] + to for to_side, to in route_targets(route, side, sector))
        if picked.setdefault(targets, 0) < len(targets):
            kept.append((picks, targets))
        picked[targets] += picks
    return tuple(kept)


def for_second_matching_die(routes: Iterable[Route]) -> tuple[Route, ...]:
    """In 2022 an arrow fires once a roll, and 'any ... of 1-6' is no arrow."""
    return tuple(route for route in routes if route[1] == ANY_SECTOR)
