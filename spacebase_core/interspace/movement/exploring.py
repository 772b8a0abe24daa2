"""Which unknown hexes may be entered, and the Exploration Step that lays a hex under each."""

from ...table.caches import game_cache
from .. import hooks
from ..map import geometry
from ..map.board import Board
from ..map.terrain import EMPTY, LEADS_TO_ANOTHER_REGION, NULL_ENDS, Tile
from ..model import dice
from ..model.planets import lay_tile
from ..model.state import STEPS, State, Unit
from ..vocabulary.values import Hex, TerrainName
from .hazards import suffer_terrain
from .joining import join_another_region, side_direction

SHARED_SIDES = 2
NEAR_HOME = 2


def hexes_left(state: State) -> int:
    """The hexes in the box that can be laid."""
    return sum(tile.terrain not in LEADS_TO_ANOTHER_REGION for tile in state.box)


def explorations_left(state: State, seat: int) -> int:
    """How many more unknown hexes the seat may enter in its Movement Step."""
    entered = len(state.unexplored) if seat == state.active else 0
    return max(0, min(state.civilizations[seat].level, hexes_left(state)) - entered)


def is_well_placed(state: State, seat: int, start: Hex, unknown: Hex) -> bool:
    """The rule of shared sides, which keeps a region from growing in thin arms."""
    return _is_well_placed(state.board, state.home_hex(seat), start, unknown)


def is_open_from_any_side(state: State, seat: int, unknown: Hex) -> bool:
    return _is_open(state.board, state.home_hex(seat), unknown)


@game_cache(8)
def frontier(board: Board, home: Hex) -> frozenset[Hex]:
    """The unknown hexes that the rule lets the seat with that home enter from some side."""
    return frozenset(
        unknown
        for start in board.tiles
        for unknown in geometry.neighbours(start)
        if unknown not in board.tiles
        and not board.has(start, "null_space")
        and _is_well_placed(board, home, start, unknown)
    )


def _is_well_placed(board: Board, home: Hex, start: Hex, unknown: Hex) -> bool:
    others = (place for place in geometry.neighbours(start) if place not in board.tiles)
    return _is_open(board, home, unknown) or all(board.known_sides(place) < SHARED_SIDES for place in others)


def _is_open(board: Board, home: Hex, unknown: Hex) -> bool:
    if board.known_sides(unknown) >= SHARED_SIDES:
        return True
    from_home = geometry.distance(home, unknown)
    return from_home is not None and from_home <= NEAR_HOME


@STEPS.step("exploration")
def explore(state: State) -> None:
    state.phase = "exploration"
    if not state.unexplored:
        return
    state.then(("exploration",))
    # A joined region or a Null wormhole may have filled the hex in the meantime.
    if state.unexplored[0] in state.board.tiles:
        place, state.unexplored = state.unexplored[0], state.unexplored[1:]
        suffer_terrain(state, explorers_at(state, place))
        return
    tile = draw(state)
    state.then(("discover", *tile))
    hooks.HEX_DRAWN.notify(state, tile)


@STEPS.step("discover")
def discover(state: State, terrain: TerrainName, name: str) -> None:
    place, state.unexplored = state.unexplored[0], state.unexplored[1:]
    drawn = Tile(terrain, name)
    lay_from_box(state, place, drawn)
    suffer_terrain(state, explorers_at(state, place))
    hooks.EXPLORED.notify(state, place, drawn)


def explorers_at(state: State, place: Hex) -> list[Unit]:
    return state.stack_of(state.active, place)


def lay_from_box(state: State, place: Hex, drawn: Tile) -> None:
    tile = EMPTY if drawn.terrain in LEADS_TO_ANOTHER_REGION else drawn
    index = state.box.index(tile)
    state.box = state.box[:index] + state.box[index + 1 :]
    lay_tile(state, place, tile)
    if tile != drawn:
        state.emit(("discovered", state.active, place, "another_region", ""))
        join_another_region(state, place)
    else:
        state.emit(("discovered", state.active, place, *tile))
    if tile.terrain == "wormhole":
        _place_null_end(state, NULL_ENDS[tile.name])
    hooks.HEX_LAID.notify(state, tile)


def draw(state: State, *, another_region: bool = True) -> Tile:
    pool = state.box
    if EMPTY not in pool or not another_region:
        pool = tuple(tile for tile in pool if tile.terrain not in LEADS_TO_ANOTHER_REGION)
    pool = hooks.DRAWABLE.apply(state, pool)
    while state.next_tiles:
        tile, state.next_tiles = state.next_tiles[0], state.next_tiles[1:]
        if tile in pool:
            return tile
    return pool[dice.pick(state, f"box/{state.active}", len(pool))]


def _place_null_end(state: State, name: str) -> None:
    seat = state.active
    others = state.settings.seats_from[seat][1:]
    rival = others[dice.roll_among(state, f"wormhole/{seat}", len(others))]
    side = dice.roll(state, f"wormhole side/{seat}")
    place = state.home_hex(rival)
    while place in state.board.tiles:
        place = geometry.shifted(place, side_direction(state, rival, side))
    lay_tile(state, place, Tile("wormhole", name))
    state.emit(("wormhole", seat, place, name, rival, side))
