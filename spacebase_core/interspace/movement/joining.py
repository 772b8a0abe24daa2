"""The Another Region procedure: finding where a neighbour's region lies, and joining the two."""

from collections.abc import Callable
from functools import partial

from ..map import geometry
from ..map.board import Board
from ..map.geometry import SIDES, region_of
from ..model import dice
from ..model.state import State
from ..vocabulary.values import Hex


def join_another_region(state: State, place: Hex) -> None:
    """Follow the procedure for a ship that has just had empty space laid under it."""
    seat = state.active
    host = _host(state, place)
    rivals = [] if host is None else _unconnected_neighbours(state, host, place)
    if host is None or not rivals:
        state.emit(("not_joined", seat, "connected"))
        return
    rival = rivals[dice.roll_among(state, f"region/{seat}", len(rivals))]
    facings = geometry.directions_away(state.home_hex(host), place)
    facing = facings[dice.roll_among(state, f"facing/{seat}", len(facings))]
    if _furthest_along(state.board, place, facing):
        state.emit(("not_joined", seat, "facing"))
        return

    side = dice.roll(state, f"side/{seat}")
    old_home, outward = state.home_hex(rival), side_direction(state, rival, side)
    new_home = geometry.shifted(place, facing, _furthest_along(state.board, old_home, outward) + 1)
    turns = (facing + SIDES // 2 - outward) % SIDES
    carried = partial(geometry.carried, old_pivot=old_home, new_pivot=new_home, turns=turns)

    tiles = {carried(at): tile for at, tile in state.board.tiles.items()}
    if len(tiles) < len(state.board.tiles):
        state.emit(("not_joined", seat, "overlap"))
        return
    for other, civilization in enumerate(state.civilizations):
        if region_of(state.home_hex(other)) == region_of(old_home):
            state.change_civilization(other, facing=(civilization.facing + turns) % SIDES)
    _carry_pieces(state, carried)
    state.board = Board(tiles)
    state.emit(("joined", seat, rival, side, old_home, new_home, turns))


def side_direction(state: State, seat: int, side: int) -> int:
    """Where a numbered side of a home world points. The numbers turn with the region."""
    return (state.civilizations[seat].facing + side - 1) % SIDES


def _host(state: State, place: Hex) -> int | None:
    """Whose home world the ship faces away from: its own, or after a wormhole the nearest."""
    homes = [
        (seat != state.active, distance, seat)
        for seat in range(state.settings.players)
        if (distance := geometry.distance(state.home_hex(seat), place))
    ]
    return min(homes)[2] if homes else None


def _unconnected_neighbours(state: State, host: int, place: Hex) -> list[int]:
    around = state.settings.seats_from[host]
    left_and_right = dict.fromkeys((around[1], around[-1]))
    return [seat for seat in left_and_right if region_of(state.home_hex(seat)) != region_of(place)]


def _furthest_along(board: Board, start: Hex, direction: int) -> int:
    return max(geometry.steps_along(start, direction, place) for place in board.tiles)


def _carry_pieces(state: State, carried: Callable[[Hex], Hex]) -> None:
    for unit in list(state.units.values()):
        state.change_unit(unit.id, hex=carried(unit.hex))
    agents = state.agents.items()
    state.agents = {card: agent._replace(hex=agent.hex and carried(agent.hex)) for card, agent in agents}
    state.adrift = tuple(lost.moved_to(carried(lost.unit.hex)) for lost in state.adrift)
    state.unexplored = tuple(dict.fromkeys(map(carried, state.unexplored)))
