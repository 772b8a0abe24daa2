"""Getting started: each seat's region, the exploration box, and placing the first units."""

from collections import Counter

from ...table import chance
from ...table.errors import GameError
from .. import hooks
from ..map import geometry
from ..map.board import Board
from ..map.terrain import ASTEROIDS, EMPTY, HOME_WORLDS, PLANETS, Tile, is_set_aside
from ..model.planets import uninhabited_planets
from ..model.resources import IOUS
from ..model.state import STEPS, Civilization, State
from ..model.units import STARTING_UNITS
from ..scenarios import galaxy, great_powers
from ..vocabulary.options import Decision, Option
from ..vocabulary.values import DEFAULT_STANCES, Hex, Seat

HOME_INDUSTRY, HOME_TECH, COLONY_LEVEL = 8, 3, 2
CROWDED_TECH = 1  # with five or more players


def deal(state: State) -> None:
    seats = range(state.settings.players)
    state.then(("begin_turn",))
    if state.settings.deals_great_powers:
        _deal_great_powers(state)
    elif state.settings.crowded:
        lay_table(state, {place: tile for seat in seats for place, tile in region(seat, []).items()}, {})
    else:
        _deal_regions(state, seats)
    hooks.GAME_BEGUN.notify(state, True)


def _deal_regions(state: State, seats: range) -> None:
    colonies = dict(zip(seats, chance.shuffled(list(PLANETS), state.seed, "colonies"), strict=False))
    tiles: dict[Hex, Tile] = {}
    for seat in seats:
        tiles |= region(seat, chance.shuffled(ring(colonies[seat]), state.seed, f"region/{seat}"))
    lay_table(state, tiles, colonies)
    state.then(*(("deploy", seat) for seat in seats))


def _deal_great_powers(state: State) -> None:
    """Seats keep their order around the ring, and chance says where it starts, so no seat is favoured."""
    regions = galaxy.regions(state.settings.players)
    first = chance.draw(state.seed, "ring") % len(regions)
    regions = regions[first:] + regions[:first]
    lay_table(state, galaxy.tiles(regions, chance.shuffled(list(PLANETS), state.seed, "colonies")), {})
    for seat, (home, facing, colonies) in enumerate(regions):
        state.change_civilization(seat, level=great_powers.HOME.tech, facing=facing)
        holdings = [(home, great_powers.HOME, great_powers.HOME_UNITS)]
        holdings += [(colony, great_powers.COLONY, great_powers.COLONY_UNITS) for colony in colonies]
        for place, (industry, tech, ious), kinds in holdings:
            name, stock = state.board.tiles[place].name, {IOUS: ious} if ious else {}
            state.change_planet(name, owner=seat, industry=industry, tech=tech, stock=stock)
            for kind in kinds:
                state.add_unit(seat, kind, place)


def ring(colony: str) -> list[Tile]:
    """The six hexes around a home world."""
    return [Tile("planet", colony), EMPTY, EMPTY, ASTEROIDS, EMPTY, EMPTY]


def region(seat: int, around: list[Tile]) -> dict[Hex, Tile]:
    home = geometry.hex_at(seat, 0, 0)
    return {
        home: Tile("home", HOME_WORLDS[seat]),
        **dict(zip(geometry.neighbours(home), around, strict=False)),
    }


def lay_table(state: State, tiles: dict[Hex, Tile], colonies: dict[int, str]) -> None:
    """Lay the map, box the other hexes, and give each seat its home world and first colony."""
    players, tech = state.settings.players, CROWDED_TECH if state.settings.crowded else HOME_TECH
    state.board = Board(tiles)
    state.box = tuple(tile for tile in spare_tiles(state, list(tiles.values())) if not is_set_aside(tile))
    state.planets = uninhabited_planets(state.board)
    for seat in range(players):
        state.civilizations.append(Civilization(tech, HOME_WORLDS[seat], (DEFAULT_STANCES,) * players))
        state.change_planet(HOME_WORLDS[seat], owner=seat, industry=HOME_INDUSTRY, tech=tech)
    for seat, name in colonies.items():
        if name in state.planets:
            state.change_planet(name, owner=seat, industry=COLONY_LEVEL, tech=COLONY_LEVEL)


def spare_tiles(state: State, used: list[Tile]) -> list[Tile]:
    spare = Counter(state.settings.tiles)
    spare.subtract(used)
    for tile, count in spare.items():
        if count < 0:
            raise GameError(f"The game does not have that many hexes of {tile.name or tile.terrain}.")
    return sorted(spare.elements())


@STEPS.step("deploy")
def ask_to_deploy(state: State, seat: Seat) -> Decision | None:
    left = STARTING_UNITS[len(state.units_of(seat)) :]
    if not left:
        return None
    home = state.home_hex(seat)
    places: list[Option] = [("deploy", place) for place in (home, *geometry.neighbours(home))]
    return Decision(seat, "deploy", [("rest_at_home",), *places], left[0])


@STEPS.answer("deploy")
def deploy(state: State, option: Option, seat: Seat) -> None:
    left = STARTING_UNITS[len(state.units_of(seat)) :]
    place, kinds = (option[1], left[:1]) if option[0] == "deploy" else (state.home_hex(seat), left)
    for kind in kinds:
        state.add_unit(seat, kind, place)
        state.emit(("deployed", seat, kind, place, state.board.label(place)))
    state.then(("deploy", seat))
