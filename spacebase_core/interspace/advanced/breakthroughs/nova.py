"""Nova Bombs."""

from typing import Any

from ...map.terrain import Tile
from ...model.factions import PLAGUE
from ...model.planets import depopulate
from ...model.state import STEPS, State, Unit
from ...model.units import UNITS, Rows, UnitType
from ...movement.routes import Trip
from ...vocabulary.events import Event
from ...vocabulary.options import DONE, Decision, Option
from ...vocabulary.values import Hex, Kind, Seat, UnitId
from ..common import has, holds, remove, took_effect
from . import grid

CARD = "nova_bombs"
SHIP: Kind = "colony_ship"
BOMB = UNITS[SHIP]._replace(name="nova bomb", mark="NB", tech=8, settles=False)


def arm_colony_ships(state: State, rows: Rows, side: int) -> Rows:
    return (*rows, (SHIP, BOMB)) if holds(state, side, CARD) else rows


def stay_armed(state: State, row: UnitType, unit: Unit) -> UnitType:
    is_bomb = unit.seat == PLAGUE and unit.kind == SHIP and has(state, unit, CARD)
    return BOMB._replace(combat=row.combat) if is_bomb else row


def call_them_bombs(state: State, events: list[Event]) -> list[Event]:
    """Done as the events happen, since the log must go on calling earlier ones colony ships."""
    return [
        _renamed(event) if event[1] is not None and holds(state, event[1], CARD) else event
        for event in events
    ]


def _renamed(values: tuple[Any, ...]) -> tuple[Any, ...]:
    return tuple(
        _renamed(value) if isinstance(value, tuple) else "nova_bomb" if value == SHIP else value
        for value in values
    )


def _live_bombs(state: State, seat: int) -> list[Unit]:
    """Those of the seat's that could go off now."""
    if not holds(state, seat, CARD):
        return []
    return [
        unit
        for unit, *others in state.stacks().values()
        if not others
        and (unit.seat, unit.kind) == (seat, SHIP)
        and unit.hex in state.board.tiles
        and grid.keeper(state, unit.hex) is None
    ]


def offer_detonation(state: State, options: list[Option], seat: int) -> list[Option]:
    return options + [("detonate", bomb.id) for bomb in _live_bombs(state, seat)]


def detonate(state: State, seat: int, number: UnitId) -> None:
    place = state.units[number].hex
    tile, planet = state.board.tiles[place], state.planet_at(place)
    took_effect(state, seat, CARD)
    remove(state, state.units[number], CARD)
    if planet and planet.owner is not None:
        depopulate(state, planet.name)
    state.planets.pop(tile.name, None)
    state.emit(("razed", seat, place, state.board.label(place)))
    state.razed += (tile,)
    # The name stays, because retreats and wormholes are still placed by where a home world was.
    state.board = state.board.with_tile(place, Tile("null_space", tile.name))


# Out of turn: after each rival's turn, and at the last moment before a rival enters the hex.


def pause_between_turns(state: State) -> None:
    state.then(*(("nova", seat) for seat in state.rivals_of(state.active) if holds(state, seat, CARD)))


@STEPS.step("nova")
def ask_between_turns(state: State, seat: Seat) -> Decision | None:
    options = offer_detonation(state, [], seat)
    return Decision(seat, "nova", [DONE, *options]) if options else None


@STEPS.answer("nova")
def answer_between_turns(state: State, option: Option, seat: Seat) -> None:
    if option[0] == "detonate":
        state.then(("nova", seat))
        detonate(state, seat, option[1])


def warn_of_intruders(state: State, group: list[Unit], goal: Hex) -> None:
    bombs = {bomb.hex: bomb for seat in state.rivals_of(state.active) for bomb in _live_bombs(state, seat)}
    if bombs:
        path = Trip(state, group).routes(until=goal)[goal].path
        state.then(*(("intruder", bombs[place].id) for place in path if place in bombs))


@STEPS.step("intruder")
def ask_before_entry(state: State, number: UnitId) -> Decision:
    bomb = state.units[number]
    return Decision(bomb.seat, "nova", [DONE, ("detonate", number)], bomb.hex)


@STEPS.answer("intruder")
def answer_before_entry(state: State, option: Option, number: UnitId) -> None:
    if option[0] == "detonate":
        while state.pending.pop()[0] != "travel":
            pass  # the group has not left, and chooses its way again
        detonate(state, state.units[number].seat, number)
