"""Organizing a fleet into the three battle intensity zones.

Everyone starts at the front and units are moved back one at a time, so the line is legal at every moment.
"""

from .. import hooks
from ..model.state import STEPS, State, Unit
from ..model.units import CIVILIANS
from ..vocabulary.options import DONE, Decision, Option
from ..vocabulary.values import Seat, UnitId
from .sides import current, fleet, side_of

FRONT, MIDDLE, REAR = ZONES = (0, 1, 2)


def reset_zones(state: State) -> None:
    battle = current(state)
    battle.former_zones = battle.zones
    battle.zones = {
        unit.id: REAR if _must_hide(state, unit) else FRONT for unit in state.units_at(battle.hex)
    }


@STEPS.step("organize")
def ask_to_organize(state: State, seat: Seat) -> Decision | None:
    battle = current(state)
    line = _line(state, seat)
    zones = [battle.zones[unit.id] for unit in line]
    front, middle, rear = (zones.count(zone) for zone in ZONES)
    room = {MIDDLE: _is_legal(front - 1, middle + 1, rear), REAR: _is_legal(front - 1, middle, rear + 1)}
    options: list[Option] = [
        ("zone", unit.id, zone)
        for unit in line
        if unit.seat == seat and battle.zones[unit.id] == FRONT
        for zone in (MIDDLE, REAR)
        if (
            _is_legal(front - 1, middle, rear)
            if zone == REAR and _is_civilian_attacker(state, unit)
            else room[zone]
        )
    ]
    if not options:
        _announce(state, seat)
        return None
    before = _as_before(state, seat)
    former = [
        before[unit.id] for unit in line if before[unit.id] != REAR or not _is_civilian_attacker(state, unit)
    ]
    if before != battle.zones and _is_legal(*map(former.count, ZONES)):
        options.insert(0, ("as_before",))
    return Decision(seat, "organize", [DONE, *options], battle.hex)


@STEPS.answer("organize")
def organize(state: State, option: Option, seat: Seat) -> None:
    battle = current(state)
    if option[0] == "zone":
        battle.zones = {**battle.zones, option[1]: option[2]}
        state.then(("organize", seat))
        return
    if option[0] == "as_before":
        battle.zones = _as_before(state, seat)
    _announce(state, seat)


def _is_legal(front: int, middle: int, rear: int) -> bool:
    return (not middle or middle < front) and (not rear or rear < middle)


def _must_hide(state: State, unit: Unit) -> bool:
    return _is_civilian_attacker(state, unit) and hooks.KEPT_BACK.apply(state, True, unit)


def _is_civilian_attacker(state: State, unit: Unit) -> bool:
    return unit.kind in CIVILIANS and unit.seat in current(state).attackers


def _line(state: State, seat: int) -> list[Unit]:
    """The units of the seat's side that count for the rule of fewer units."""
    battle = current(state)
    side = fleet(state, side_of(battle, seat))
    return [unit for unit in side if battle.zones[unit.id] != REAR or not _is_civilian_attacker(state, unit)]


def _as_before(state: State, seat: int) -> dict[UnitId, int]:
    battle = current(state)
    own = [unit.id for unit in _line(state, seat) if unit.seat == seat]
    return {**battle.zones, **{number: battle.former_zones.get(number, FRONT) for number in own}}


def _announce(state: State, seat: int) -> None:
    zones = [current(state).zones[unit.id] for unit in fleet(state, (seat,))]
    if any(zones):
        state.emit(("organized", seat, zones.count(FRONT), zones.count(MIDDLE), zones.count(REAR)))
