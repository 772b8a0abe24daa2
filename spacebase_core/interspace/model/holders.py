"""A holder of resources and artifacts is a planet, by its name, or a unit, by its id."""

from ..vocabulary.values import Hex, Holder, Stock
from .planets import pay_in
from .resources import added
from .state import State


def owner_of(state: State, holder: Holder) -> int:
    owner = state.units[holder].seat if isinstance(holder, int) else state.planets[holder].owner
    assert owner is not None
    return owner


def hex_of(state: State, holder: Holder) -> Hex:
    return state.units[holder].hex if isinstance(holder, int) else state.board.named[holder]


def stock_of(state: State, holder: Holder) -> Stock:
    return state.units[holder].cargo if isinstance(holder, int) else state.planets[holder].stock


def add(state: State, holder: Holder, resource: str, amount: int) -> None:
    if isinstance(holder, int):
        state.change_unit(holder, cargo=added(state.units[holder].cargo, resource, amount))
    else:
        pay_in(state, holder, resource, amount)
