"""Rival warships, and stations on wormholes, holding units in a hex."""

from collections.abc import Collection

from .. import hooks
from ..model.state import State, Unit
from ..model.units import STATIONS, WARSHIPS
from ..turn import consent
from ..vocabulary.values import Hex, UnitId


def blockers(state: State, seat: int, stack: list[Unit], *, by_wormhole: bool) -> list[Unit]:
    """The units of a stack that bar the seat's way out, less those whose owner lets it pass."""
    found = [
        unit
        for unit in stack
        if unit.seat != seat
        and (unit.kind in WARSHIPS or (by_wormhole and unit.kind in STATIONS))
        and not (state.settings.standard and consent.verdict(state, unit.seat, seat, "leave", unit.hex))
    ]
    return hooks.BLOCKERS.apply(state, found, seat, by_wormhole)


def screen_needed(
    state: State, group: list[Unit], place: Hex, stack: list[Unit], *, by_wormhole: bool, began_here: bool
) -> int:
    """How many of its own warships a group must leave behind in a hex."""
    seat, fresh = group[0].seat, 0
    if not (began_here and state.settings.standard):
        fresh = len(blockers(state, seat, stack, by_wormhole=by_wormhole))
    if place not in state.screens:
        return fresh
    # Warships that covered an earlier departure stay, even if they could otherwise go.
    return max(fresh, min(state.screens[place], len(blockers(state, seat, stack, by_wormhole=True))))


def screen_left(seat: int, stack: list[Unit], leaving: Collection[UnitId]) -> int:
    return sum(unit.seat == seat and unit.kind in WARSHIPS and unit.id not in leaving for unit in stack)


def rivals_to_ask(state: State, seat: int, place: Hex, stack: list[Unit] | None = None) -> list[int]:
    """Blockers' owners who have not yet said whether the seat may leave."""
    stack = state.units_at(place) if stack is None else stack
    found = blockers(state, seat, stack, by_wormhole=place in state.board.partners)
    owners = dict.fromkeys(unit.seat for unit in found)
    return [rival for rival in owners if consent.verdict(state, rival, seat, "leave", place) is None]
