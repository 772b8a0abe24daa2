"""Non-random exploration: a fair share of the planets and asteroids for each seat to discover."""

from ..map.terrain import Tile
from ..model.state import State
from ..vocabulary.values import TerrainName
from .common import add_to_tally, set_tally, tally

# By the number of players, from 2.
LIMITS: dict[TerrainName, tuple[int, ...]] = {
    "planet": (5, 3, 2, 2, 1, 1, 1),
    "asteroids": (2, 1, 1, 1, 1, 1, 1),
}
IDLE_TURNS = 3  # without exploring, after which a seat's share is no longer kept for it


def allowances(state: State, seat: int) -> dict[TerrainName, int]:
    """How many more of each the seat may discover for now."""
    if not state.settings.non_random_exploration:
        return {}
    left = {}
    for terrain in LIMITS:
        limit = _limit(state, terrain)
        fulfilled = all(tally(state, other, terrain) >= limit for other in state.seats_in_play())
        left[terrain] = max(0, limit + fulfilled - tally(state, seat, terrain))
    return left


def put_back_the_excess(state: State, pool: tuple[Tile, ...]) -> tuple[Tile, ...]:
    left = allowances(state, state.active)
    # The hex has been entered, so with nothing else in the box the limit must give way.
    return tuple(tile for tile in pool if left.get(tile.terrain, 1)) or pool


def start_the_clock(state: State, dealt: bool) -> None:
    for seat, civilization in enumerate(state.civilizations):
        if state.settings.non_random_exploration and "explored" not in civilization.tallies:
            set_tally(state, seat, "explored", max(0, state.turn - 1))


def count_discovery(state: State, tile: Tile) -> None:
    if state.settings.non_random_exploration:
        set_tally(state, state.active, "explored", state.turn)
        if tile.terrain in LIMITS:
            add_to_tally(state, state.active, tile.terrain, 1)


def forfeit(state: State) -> None:
    for seat in state.seats_in_play() if state.settings.non_random_exploration else ():
        if state.turn - tally(state, seat, "explored") >= IDLE_TURNS:
            for terrain in LIMITS:
                set_tally(state, seat, terrain, max(tally(state, seat, terrain), _limit(state, terrain)))


def _limit(state: State, terrain: TerrainName) -> int:
    return LIMITS[terrain][state.settings.players - 2]
