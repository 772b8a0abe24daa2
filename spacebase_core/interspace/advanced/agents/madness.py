"""Madness. A mad ship is adrift rather than a unit, since whatever it meets ends it before any battle."""

from ...model import dice, ratings
from ...model.losses import destroy
from ...model.state import State, Unit
from ...vocabulary.values import Hex, UnitId
from ..breakthroughs import grid
from ..common import took_effect
from ..decks.drawing import when_drawn
from ..decks.strays import set_adrift
from .pursuit import Pursuit, pursues
from .turns import depart

CARD = "madness"


@when_drawn(CARD)
def go_mad(state: State, place: Hex) -> None:
    set_adrift(state, place, CARD)


def mad_ships(state: State) -> list[Unit]:
    return [lost.unit for lost in state.adrift if lost.card == CARD]


def _company(state: State, start: Hex) -> list[Hex]:
    return [place for place in state.stacks() if grid.exposed_units(state, place)]


def _speed(state: State, number: UnitId) -> int:
    return next(ratings.movement_rate(state, ship) for ship in mad_ships(state) if ship.id == number)


def _make_pact(state: State, number: UnitId, place: Hex) -> None:
    if units := grid.exposed_units(state, place):
        took_effect(state, None, CARD)
        destroy(state, units[dice.roll_among(state, CARD, len(units))], CARD)
        depart(state, CARD, number, destroyed=True)


pursues(CARD, Pursuit(_company, _make_pact, speed=_speed, gives_up=False))


def greet(state: State, group: list[Unit], trail: tuple[Hex, ...]) -> None:
    for ship in mad_ships(state):
        if ship.hex == trail[-1]:
            _make_pact(state, ship.id, ship.hex)


def warn(state: State, waypoints: dict[Hex, float]) -> dict[Hex, float]:
    return waypoints | {ship.hex: 1.0 for ship in mad_ships(state)}
