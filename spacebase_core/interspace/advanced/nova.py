"""Nova Bombs."""

from ...table.decision import Option
from .. import points
from ..map.terrain import Tile
from ..planets import depopulate
from ..state import State
from ..units import UNITS, UnitType
from . import grid
from .common import holds, remove, took_effect

CARD = "nova_bombs"
BOMB = UNITS["colony_ship"]._replace(name="nova bomb", mark="NB", tech=8, settles=False)


@points.UNIT_TABLE.attach
def arm_colony_ships(
    state: State, rows: tuple[tuple[str, UnitType], ...], side: int
) -> tuple[tuple[str, UnitType], ...]:
    return (*rows, ("colony_ship", BOMB)) if holds(state, side, CARD) else rows


@points.MOVE_OPTIONS.attach
@points.CONTACT_OPTIONS.attach
def offer_detonation(state: State, options: list[Option], seat: int) -> list[Option]:
    if not holds(state, seat, CARD):
        return options
    return options + [
        ("detonate", unit.id)
        for unit, *others in state.stacks().values()
        if not others
        and (unit.seat, unit.kind) == (seat, "colony_ship")
        and unit.hex in state.board.tiles
        and grid.keeper(state, unit.hex) is None
    ]


@points.action("detonate")
def detonate(state: State, seat: int, number: int) -> None:
    place = state.units[number].hex
    tile, planet = state.board.tiles[place], state.planet_at(place)
    took_effect(state, seat, CARD)
    remove(state, state.units[number], CARD)
    if planet and planet.owner is not None:
        depopulate(state, planet.name)
    state.planets.pop(tile.name, None)
    state.emit("razed", seat, place, state.board.label(place))
    state.razed += (tile,)
    # The name stays, because retreats and wormholes are still placed by where a home world was.
    state.board = state.board.with_tile(place, Tile("null_space", tile.name))
