"""Ore, from colonies and from asteroids."""

from itertools import product

from .. import hooks
from ..model import dice
from ..model.factions import is_faction
from ..model.losses import destroy
from ..model.planets import pay_in
from ..model.resources import ORE, added
from ..model.state import STEPS, State, Unit
from ..movement.cargo import room_in
from ..vocabulary.options import Decision, Lose, Option
from ..vocabulary.values import Hex, Seat, UnitId
from . import tables
from .standard_offers import opening_industry


def can_run_out(industry: int) -> bool:
    return industry >= tables.DEPLETION_DICE


def is_at_risk(state: State, name: str) -> bool:
    """Whether producing ore now could exhaust the colony."""
    return hooks.ORE_AT_RISK.apply(state, can_run_out(opening_industry(state, name)), state.planets[name])


def depletion_chance(industry: int) -> float:
    rolls = list(product(range(1, dice.FACES + 1), repeat=tables.DEPLETION_DICE))
    return sum(sum(roll) <= industry for roll in rolls) / len(rolls)


def extract(state: State, seat: int, name: str) -> None:
    industry = opening_industry(state, name)
    rolled = dice.roll_many(state, f"ore/{name}", tables.DEPLETION_DICE if is_at_risk(state, name) else 0)
    pay_in(state, name, ORE, tables.half_up(industry))
    state.change_sheet(name, extracted=True)
    state.emit(("ore", seat, name, tables.half_up(industry), rolled))
    hooks.ORE_PRODUCED.notify(state, state.planets[name])
    if rolled and sum(rolled) <= industry:
        state.change_planet(name, has_ore=False)
        state.emit(("depleted", seat, name))


def mining_options(state: State, seat: int) -> list[Option]:
    return [
        ("mine", unit.hex, unit.id)
        for unit in state.units_of(seat)
        if unit.kind == "transport"
        and state.board.has(unit.hex, "asteroids")
        and f"mine {unit.hex}" not in state.used
    ]


def mining_modifier(state: State, seat: int, place: Hex) -> int:
    """The seat's transports there now, less one for each rival who had any there as the phase began."""
    units = (state.opening or state).units.values()
    owners = [unit.seat for unit in units if unit.hex == place and unit.kind == "transport"]
    rivals = {owner for owner in owners if owner != seat and not is_faction(owner)}
    return hooks.MINING_BONUS.apply(state, len(_miners(state, seat, place)) - len(rivals), seat, place)


def mine(state: State, seat: int, place: Hex, first: UnitId) -> None:
    state.used += (f"mine {place}",)
    die = dice.roll(state, f"mine/{seat}/{place}")
    total = die + mining_modifier(state, seat, place)
    left = tables.ore_mined(total)
    # The chosen transport is loaded first, then the fullest, so that one is soon ready to leave.
    for unit in sorted(
        _miners(state, seat, place), key=lambda unit: (unit.id != first, room_in(state, unit))
    ):
        loaded = min(left, room_in(state, unit))
        state.change_unit(unit.id, cargo=added(unit.cargo, ORE, loaded))
        left -= loaded
    state.emit(("mined", seat, place, die, tables.ore_mined(total) - left, left))
    hooks.MINED.notify(state, seat, place)
    if total <= tables.ACCIDENT:
        state.then(("accident", seat, place))


@STEPS.step("accident")
def ask_which_is_wrecked(state: State, seat: Seat, place: Hex) -> Decision | None:
    miners = _miners(state, seat, place)
    if any((unit.cargo, unit.cards) != (miners[0].cargo, miners[0].cards) for unit in miners):
        return Decision(seat, "accident", [("lose", unit.id) for unit in miners], place)
    destroy(state, miners[-1], "accident")
    return None


@STEPS.answer("accident")
def wreck(state: State, option: Lose, seat: Seat, place: Hex) -> None:
    destroy(state, state.units[option[1]], "accident")


def _miners(state: State, seat: int, place: Hex) -> list[Unit]:
    return [unit for unit in state.stack_of(seat, place) if unit.kind == "transport"]
