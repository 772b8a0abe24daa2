"""Encounters that hold a ship or take it away: Wonder, Stasis, Vanished, Lost & Found, Unstable Wormhole."""

from collections.abc import Callable
from functools import partial

from ...map.terrain import NULL_ENDS, Tile
from ...model.factions import is_faction
from ...model.state import STEPS, Adrift, State, Unit
from ...movement import hazards
from ...movement.exploring import explorers_at
from ...vocabulary.options import Decision, Option
from ...vocabulary.values import Hex, Seat
from ..common import capture, displace, has_counters, remove, restore, roll, without
from .drawing import when_drawn
from .objectives import count_bounty

WORMHOLES = tuple(name for pair in NULL_ENDS.items() for name in pair)  # by the die, from 1


def set_adrift(state: State, place: Hex, card: str, awaiting: str = "") -> None:
    for unit in explorers_at(state, place):
        remove(state, unit, card)
        state.adrift += (Adrift(card, unit, awaiting),)


def take_in(state: State, wanted: Callable[[Adrift], bool]) -> list[Adrift]:
    found = [lost for lost in state.adrift if wanted(lost)]
    state.adrift = without(state.adrift, *found)
    return found


def _bring_back(state: State, found: list[Adrift], place: Hex) -> None:
    for card, unit, _ in found:
        if not state.civilizations[unit.seat].out:
            restore(state, unit._replace(hex=place), card)
    if group := state.group(lost.unit.id for lost in found):
        hazards.arrive(state, group, (place,))


# Wonder and Stasis


def _mark(card: str, state: State, place: Hex) -> None:
    for unit in explorers_at(state, place):
        state.change_unit(unit.id, cards=(*unit.cards, card))


for _card in ("wonder", "stasis"):
    when_drawn(_card, told=True)(partial(_mark, _card))


def hold_still(state: State) -> None:
    for unit in state.units_of(state.active):
        if "wonder" in unit.cards or "stasis" in unit.cards:
            state.change_unit(unit.id, halted=True, cards=without(unit.cards, "wonder"))


def is_frozen(state: State, pinned: bool, unit: Unit) -> bool:
    return pinned or "stasis" in unit.cards


def find_the_frozen(state: State, group: list[Unit], trail: tuple[Hex, ...]) -> None:
    seat, place = group[0].seat, trail[-1]
    owners = [unit.seat for unit in state.units_at(place) if "stasis" in unit.cards]
    if seat in owners:
        _release(state, place)
    elif owners and not is_faction(seat):
        state.then(("release", seat, place))


@STEPS.step("release")
def ask_to_release(state: State, seat: Seat, place: Hex) -> Decision:
    return Decision(seat, "release", [("pass",), ("release",)], place)


@STEPS.answer("release")
def release(state: State, option: Option, seat: Seat, place: Hex) -> None:
    if option[0] == "release":
        _release(state, place)


def _release(state: State, place: Hex) -> None:
    for unit in state.units_at(place):
        if "stasis" in unit.cards:
            state.change_unit(unit.id, halted=False, cards=without(unit.cards, "stasis"))
            state.emit(("released", unit.seat, unit.id, unit.kind))


# Vanished


@when_drawn("vanished", told=True)
def vanished(state: State, place: Hex) -> None:
    set_adrift(state, place, "vanished")


def claim_derelicts(state: State, group: list[Unit], trail: tuple[Hex, ...]) -> None:
    seat = group[0].seat
    if is_faction(seat):
        return
    for lost in take_in(state, lambda lost: (lost.card, lost.unit.hex) == ("vanished", trail[-1])):
        if has_counters(state, seat, lost.unit.kind):
            capture(state, seat, lost.unit, "vanished")
            count_bounty(state, lost.unit, seat)
        else:
            state.adrift += (lost,)


def stop_for_strays(state: State, waypoints: dict[Hex, float]) -> dict[Hex, float]:
    places = [lost.unit.hex for lost in state.adrift if lost.card == "vanished"]
    places += [unit.hex for unit in state.units.values() if "stasis" in unit.cards]
    return dict.fromkeys(places, 0.0) | waypoints


# Lost & Found


@when_drawn("lost_and_found", told=True)
def lost_and_found(state: State, place: Hex) -> None:
    if found := take_in(state, lambda lost: lost.card == "lost_and_found"):
        _bring_back(state, found, place)
    else:
        set_adrift(state, place, "lost_and_found")


# Unstable Wormhole


@when_drawn("unstable_wormhole", told=True)
def unstable_wormhole(state: State, place: Hex) -> None:
    name = WORMHOLES[roll(state, state.active, "unstable_wormhole")[0] - 1]
    if name in state.board.named:
        displace(state, explorers_at(state, place), state.board.named[name])
    else:
        set_adrift(state, place, "unstable_wormhole", name)


def emerge(state: State, tile: Tile) -> None:
    if tile.terrain == "wormhole":
        found = take_in(state, lambda lost: lost.awaiting in state.board.named)
        for name in dict.fromkeys(lost.awaiting for lost in found):
            _bring_back(state, [lost for lost in found if lost.awaiting == name], state.board.named[name])
