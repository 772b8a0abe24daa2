"""Planets changing level and changing hands."""

from .. import hooks
from ..map.board import Board
from ..map.terrain import HOME_WORLDS, Tile
from ..vocabulary.values import Hex, PlanetName, Track
from .resources import added
from .state import Planet, State


def lay_tile(state: State, place: Hex, tile: Tile) -> None:
    state.board = state.board.with_tile(place, tile)
    if tile.terrain == "planet":
        state.planets = dict(sorted([*state.planets.items(), (tile.name, Planet(tile.name))]))


def uninhabited_planets(board: Board) -> dict[PlanetName, Planet]:
    """A blank data card for each planet on the board. Home worlds yield no ore."""
    tiles = sorted((tile.name, tile.terrain) for tile in board.tiles.values())
    return {
        name: Planet(name, has_ore=terrain == "planet")
        for name, terrain in tiles
        if terrain in ("planet", "home")
    }


def pay_in(state: State, name: PlanetName, resource: str, amount: int) -> None:
    state.change_planet(name, stock=added(state.planets[name].stock, resource, amount))


def change_level(state: State, name: PlanetName, track: Track, step: int) -> int:
    """Returns the new level."""
    level = state.planets[name].level(track) + step
    if track == "industry":
        state.change_planet(name, industry=level)
    else:
        state.change_planet(name, tech=level)
    return level


def advance_civilization(state: State, seat: int, tech: int) -> bool:
    """Raise the civilization to a planet's tech level, and say whether it rose."""
    if tech <= state.civilizations[seat].level:
        return False
    state.change_civilization(seat, level=tech)
    state.emit(("civilization", seat, tech))
    hooks.CIVILIZATION_ROSE.notify(state, seat)
    return True


def depopulate(state: State, name: PlanetName) -> None:
    planet = state.planets[name]
    assert planet.owner is not None
    state.planets[name] = Planet(name, has_ore=planet.has_ore)
    state.emit(("depopulated", planet.owner, name))


def take_over(state: State, seat: int, name: PlanetName) -> None:
    """Give a planet, as it stands, to a new owner."""
    state.change_planet(name, owner=seat, yard=(), yard_strains=(), resting=0)
    for other, civilization in enumerate(state.civilizations):
        # The old owner's offer of support does not bind the new one.
        friendly = tuple(base for base in civilization.friendly if base != name)
        state.change_civilization(other, friendly=friendly)
    if name == HOME_WORLDS[seat]:
        state.change_civilization(seat, capital=name)
    advance_civilization(state, seat, state.planets[name].tech)
