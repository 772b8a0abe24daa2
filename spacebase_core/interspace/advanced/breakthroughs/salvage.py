"""Grapple Beams and Repair Robots, which bring wrecks back after a victory."""

from ...model import ratings
from ...model.factions import is_faction
from ...model.resources import NOTHING
from ...model.state import STEPS, Battle, State, Unit
from ...model.units import CIVILIANS
from ...vocabulary.options import Decision, Option
from ...vocabulary.values import Hex, Side, UnitId
from ..common import capture, has, has_counters, holds, is_even, patron, restore, roll, took_effect


def keep_wreck(state: State, unit: Unit, side: int) -> None:
    if state.battle and state.settings.breakthroughs:
        state.wrecks += (unit,)


def search_the_field(state: State, battle: Battle) -> None:
    if not state.wrecks:
        return
    state.then(("clear_wrecks",))
    left = [unit.seat for unit in state.units_at(battle.hex)]
    for side in (battle.attackers, battle.defenders):
        if left and all(owner in side for owner in left):
            # An ally with nothing left repairs nothing, and its wrecks are not prizes.
            state.wrecks = tuple(
                wreck for wreck in state.wrecks if wreck.seat in left or wreck.seat not in side
            )
            winners = [owner for owner in side if owner in left]
            state.then(
                *(("grapple", owner, battle.hex) for owner in winners),
                *(("repair", owner) for owner in winners),
            )


@STEPS.step("clear_wrecks")
def clear_wrecks(state: State) -> None:
    state.wrecks = ()


@STEPS.step("grapple")
def grapple(state: State, seat: Side, place: Hex) -> None:
    units = [unit for unit in state.stack_of(seat, place) if unit.kind not in CIVILIANS]
    units = [unit for unit in units if has(state, unit, "grapple_beams") and _prizes(state, unit)]
    rolled = roll(state, seat, "grapple_beams", len(units))
    lucky = [unit for unit, die in zip(units, rolled, strict=True) if is_even(die)]
    # The smallest chooses first, so that a large unit never takes the one prize it could have had.
    state.then(*(("capture", unit.id) for unit in sorted(lucky, key=lambda unit: _cost(state, unit))))


@STEPS.step("capture")
def ask_what_to_capture(state: State, number: UnitId) -> Decision | None:
    unit = state.units[number]
    options: list[Option] = [("capture", wreck.id, wreck.kind) for wreck in _prizes(state, unit)]
    if options and is_faction(unit.seat):
        take_prize(state, options[0], number)
        return None
    return Decision(unit.seat, "capture", [*options, ("pass",)], unit.hex) if options else None


@STEPS.answer("capture")
def take_prize(state: State, option: Option, number: UnitId) -> None:
    if option[0] == "capture":
        seat, prize = state.units[number].seat, next(wreck for wreck in state.wrecks if wreck.id == option[1])
        state.wrecks = tuple(wreck for wreck in state.wrecks if wreck != prize)
        took_effect(state, seat, "grapple_beams")
        capture(state, seat, prize._replace(cards=()), "grapple_beams", patron(state.units[number]))


@STEPS.step("repair")
def repair_after_battle(state: State, seat: Side) -> None:
    own = [wreck for wreck in state.wrecks if wreck.seat == seat]
    _repair(state, seat, [wreck for wreck in own if has(state, wreck, "repair_robots")])


def repair_after_conquest(state: State, name: str, lost: list[Unit]) -> None:
    if holds(state, state.active, "repair_robots"):
        _repair(state, state.active, lost)


def _repair(state: State, seat: int, wrecks: list[Unit]) -> None:
    repaired = 0
    for wreck, die in zip(wrecks, roll(state, seat, "repair_robots", len(wrecks)), strict=True):
        if is_even(die) and has_counters(state, seat, wreck.kind):
            kept = ("upgrade",) if "upgrade" in wreck.cards else ()
            restore(state, wreck._replace(cargo=NOTHING, cards=kept), "repair_robots")
            repaired += 1
    if repaired:
        took_effect(state, seat, "repair_robots", repaired)


def _prizes(state: State, unit: Unit) -> list[Unit]:
    """The enemy wrecks that a unit could take, dearest first."""
    friends = [other.seat for other in state.units_at(unit.hex)]
    found = [
        wreck
        for wreck in state.wrecks
        if wreck.seat not in friends
        and _cost(state, wreck) <= _cost(state, unit)
        and has_counters(state, unit.seat, wreck.kind)
    ]
    return sorted(found, key=lambda wreck: -_cost(state, wreck))


def _cost(state: State, unit: Unit) -> int:
    return ratings.numbers(state, unit).cost
