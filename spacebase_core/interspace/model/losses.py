"""Destroying a unit, whatever the cause."""

from .. import hooks
from .state import State, Unit


def destroy(state: State, unit: Unit, cause: str) -> None:
    del state.units[unit.id]
    state.emit(("lost", unit.seat, unit.id, unit.kind, unit.hex, cause))
    hooks.UNIT_DESTROYED.notify(state, unit)
