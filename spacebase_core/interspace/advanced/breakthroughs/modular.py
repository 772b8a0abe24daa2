"""Modular Units: rebuilding units as others, in the Economic Phase and in battle."""

from collections.abc import Iterable

from ...combat.sides import current, fleet
from ...combat.zones import FRONT, MIDDLE
from ...model import ratings
from ...model.state import STEPS, State, Unit
from ...model.units import UNITS, WARSHIPS
from ...vocabulary.options import DONE, Decision, Option
from ...vocabulary.values import Hex, Kind, Seat, UnitId
from ..cards import ARTIFACTS
from ..common import gain, has_counters, holds, kinds_within, remove, stow, took_effect

CARD = "modular_units"
BOAT: Kind = "patrol_boat"
BOAT_VALUE = SHIELD_VALUE = UNITS[BOAT].cost


def _is_spare(unit: Unit) -> bool:
    return unit.kind != "colony_ship" and "stasis" not in unit.cards and "wonder" not in unit.cards


def _artifacts(units: Iterable[Unit]) -> tuple[str, ...]:
    return tuple(card for unit in units for card in unit.cards if card in ARTIFACTS)


def _kinds(state: State, seat: int) -> list[Kind]:
    return [
        kind for kind in kinds_within(state, seat, state.civilizations[seat].level) if kind != "colony_ship"
    ]


# The Economic Phase


def offer_refits(state: State, options: list[Option], seat: int) -> list[Option]:
    if not holds(state, seat, CARD):
        return options
    places = dict.fromkeys(unit.hex for unit in state.units_of(seat) if _is_spare(unit))
    return options + [("refit", place) for place in places if f"refit {place}" not in state.used]


def use_at_once(state: State, seat: int, card: str) -> None:
    """Cards earned in an Economic Phase are taken last, but still within it."""
    if card == CARD and state.phase == "economy":
        state.then(("late_refit", seat))


@STEPS.step("late_refit")
def ask_where_to_refit(state: State, seat: Seat) -> Decision:
    return Decision(seat, "late_refit", [DONE, *offer_refits(state, [], seat)])


@STEPS.answer("late_refit")
def choose_where(state: State, option: Option, seat: Seat) -> None:
    if option[0] == "refit":
        state.then(("late_refit", seat))
        begin_refit(state, seat, option[1])
    else:
        state.used = ()


def begin_refit(state: State, seat: int, place: Hex) -> None:
    state.used += (f"refit {place}",)
    state.then(("refit", seat, place, 0))


@STEPS.step("refit")
def ask_to_refit(state: State, seat: Seat, place: Hex, parts: int) -> Decision:
    """`parts` is the IOU value of what has been taken apart and not yet used."""
    builds: list[Option] = [
        ("assemble", kind)
        for kind in _kinds(state, seat)
        if ratings.unit_type(state, seat, kind).cost <= parts
    ]
    units = [unit for unit in state.stack_of(seat, place) if f"new {unit.id}" not in state.used]
    dismantles: list[Option] = [("dismantle", unit.id) for unit in units if _is_spare(unit)]
    return Decision(seat, "refit", [*builds, DONE, *dismantles], f"{place} {parts}")


@STEPS.answer("refit")
def refit(state: State, option: Option, seat: Seat, place: Hex, parts: int) -> None:
    match option:
        case ("dismantle", number):
            state.then(("refit", seat, place, parts + ratings.numbers(state, state.units[number]).cost))
            state.wrecks += (state.units[number],)
            remove(state, state.units[number], CARD)
        case ("assemble", kind):
            state.then(("refit", seat, place, parts - ratings.unit_type(state, seat, kind).cost))
            took_effect(state, seat, CARD)
            made = gain(state, seat, kind, place, CARD)
            state.used += (f"new {made}",)
            state.change_unit(made, cards=_artifacts(state.wrecks))
            state.wrecks = tuple(
                old._replace(cargo=stow(state, made, old.cargo), cards=()) for old in state.wrecks
            )
        case _:
            state.wrecks = ()


# Battle


def offer_regrouping(state: State, options: list[Option], seat: int) -> list[Option]:
    if not holds(state, seat, CARD):
        return options
    used, behind = current(state).used, _behind_the_front(state, seat)
    boats = sum(unit.kind == BOAT for unit in behind)
    splits: list[Option] = [
        ("split", unit.id)
        for unit in behind
        if unit.kind != BOAT and has_counters(state, seat, BOAT, _boats_in(state, unit))
    ]
    merges: list[Option] = [
        ("merge", kind, count)
        for kind in _kinds(state, seat)
        if kind in WARSHIPS and kind != BOAT
        for count in range(boats, 0, -1)
        if 0 <= _shields_from(state, seat, kind, count) <= UNITS[kind].shields
    ]
    # A seat may split or merge in a round, but not both.
    return options + splits * (f"merge {seat}" not in used) + merges * (f"split {seat}" not in used)


def split(state: State, number: UnitId) -> None:
    unit = state.units[number]
    _regroup(state, "split", [unit], [BOAT] * _boats_in(state, unit), 0)


def merge(state: State, seat: int, kind: Kind, count: int) -> None:
    boats = [unit for unit in _behind_the_front(state, seat) if unit.kind == BOAT]
    _regroup(state, "merge", boats[:count], [kind], _shields_from(state, seat, kind, count))


def _regroup(state: State, way: str, old: list[Unit], kinds: list[Kind], shields: int) -> None:
    battle, seat = current(state), old[0].seat
    battle.used += (f"{way} {seat}",)
    took_effect(state, seat, CARD)
    for unit in old:
        remove(state, unit, CARD)
    made = [gain(state, seat, kind, battle.hex, CARD) for kind in kinds]
    state.change_unit(made[0], cards=_artifacts(old))
    battle.shields = battle.shields | dict.fromkeys(made, shields)
    battle.zones = battle.zones | dict.fromkeys(made, MIDDLE)


def _behind_the_front(state: State, seat: int) -> list[Unit]:
    battle = current(state)
    return [
        unit
        for unit in fleet(state, (seat,))
        if unit.kind in WARSHIPS and battle.zone_of(unit) != FRONT and _is_spare(unit)
    ]


def _boats_in(state: State, unit: Unit) -> int:
    row = ratings.numbers(state, unit)
    missing = max(0, row.shields - current(state).shields[unit.id])
    return (row.cost - SHIELD_VALUE * missing) // BOAT_VALUE


def _shields_from(state: State, seat: int, kind: Kind, boats: int) -> int:
    row = ratings.unit_type(state, seat, kind)
    return row.shields - (row.cost - boats * BOAT_VALUE) // SHIELD_VALUE
