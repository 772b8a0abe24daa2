"""Patrol boats, which must be back at a friendly planet or station every other turn."""

from ..model.state import State, Unit
from ..vocabulary.values import Hex
from .support import bases


def havens(state: State, seat: int) -> list[Hex]:
    return list(dict.fromkeys(place for place, _ in bases(state, seat)))


def note_who_is_away(state: State) -> None:
    safe = havens(state, state.active)
    # Every kind of unit is noted, so that the list gives nothing away under the secrecy rule.
    state.away = tuple(unit.id for unit in state.units_of(state.active) if unit.hex not in safe)


def overdue(state: State) -> list[Unit]:
    """The patrol boats that are lost if the Movement Step ends now."""
    safe = havens(state, state.active)
    boats = [
        unit for unit in state.group(state.away) if (unit.seat, unit.kind) == (state.active, "patrol_boat")
    ]
    return [boat for boat in boats if boat.hex not in safe]
