"""Whether the pieces of a position or a snapshot could be on a real table together."""

from ...table.errors import GameError
from ..advanced.soundness import check_cards
from ..map.geometry import coordinates, region_of
from ..map.terrain import HOME_WORLDS, NULL_ENDS, Tile, is_set_aside
from ..model import ratings
from ..model.factions import is_faction
from ..model.planets import uninhabited_planets
from ..model.resources import size
from ..model.state import IDS_PER_SEAT, Battle, Civilization, Planet, State, Unit
from ..movement.exploring import hexes_left
from ..turn.setup import spare_tiles
from ..vocabulary.values import DEFAULT_STANCES, UnitId

MOST_SHIELDS = 30  # well above what any cards can give a unit


def check_table(state: State) -> None:
    _check_map(state)
    _check_pieces(state, state.civilizations, state.planets, state.units)
    check_cards(state)
    if state.picked:
        is_sound = state.is_one_stack(state.picked) and len(set(state.picked)) == len(state.picked)
        _require(is_sound, "The picked group is not made of one seat's units in one hex.")
    if state.battle:
        _check_battle(state, state.battle)
    if state.opening:
        _check_pieces(state, list(state.opening.civilizations), state.opening.planets, state.opening.units)


def _check_map(state: State) -> None:
    board, homes = state.board, HOME_WORLDS[: state.settings.players]
    on_map = list(board.tiles.values())
    for tile in state.razed:
        _require(Tile("null_space", tile.name) in on_map, "A hex has left the game, but not the map.")
        on_map[on_map.index(Tile("null_space", tile.name))] = tile
    spare_tiles(state, [*on_map, *state.box])
    _require(not any(map(is_set_aside, state.box)), "A Null wormhole is never in the box.")
    _require(all(name in board.named for name in homes), "Every seat's home world must be on the map.")
    for place, tile in board.tiles.items():
        laid = tile.name in homes if tile.terrain == "home" else tile.terrain != "another_region"
        _require(laid, f"The hex at {place} is one that is never laid on the map.")
        _require(coordinates(place)[0] < len(homes), f"The hex at {place} is in no seat's region.")
    for prime, null in NULL_ENDS.items():
        _require((prime in board.named) == (null in board.named), f"{prime} and {null} are laid together.")
    waiting = sum(place not in board.tiles for place in state.unexplored)
    _require(waiting <= hexes_left(state), "More unknown hexes have been entered than the box can fill.")


def _check_pieces(
    state: State, civilizations: list[Civilization], planets: dict[str, Planet], units: dict[UnitId, Unit]
) -> None:
    players = state.settings.players
    _require(len(civilizations) == players, "There must be one civilization for each seat.")
    _require(list(planets) == list(uninhabited_planets(state.board)), "The planets do not match the map.")
    for civilization in civilizations:
        answered = all(stances.keys() == DEFAULT_STANCES.keys() for stances in civilization.stances)
        _require(answered and len(civilization.stances) == players, "A seat lacks a standing answer.")
        _require(civilization.level >= 1, "A civilization level is at least 1.")
        _require(civilization.capital in state.board.named, f"{civilization.capital} is not on the map.")
    for name, planet in planets.items():
        _require(planet.name == name and all(planet.stock.values()), f"The card of {name} is in disorder.")
        if planet.owner is None:
            bare = not (planet.industry or planet.tech or planet.stock or planet.yard)
            _require(bare, f"{name} has no owner, so it can have no levels and hold nothing.")
        else:
            _require(min(planet.industry, planet.tech) > 0, f"{name} has an owner, so its levels start at 1.")
            is_in_step = is_faction(planet.owner) or planet.tech <= civilizations[planet.owner].level
            _require(is_in_step, f"{name} is ahead of its civilization.")
    for number, unit in units.items():
        maker, serial = divmod(number, IDS_PER_SEAT)
        used = civilizations[maker].numbered if maker < players else state.faction_units
        ours = maker == unit.seat or is_faction(unit.seat)
        _require(unit.id == number and ours and 0 < serial <= used, "A unit has a bad id.")
        tiles = state.board.tiles
        is_exploring = unit.hex in state.unexplored and region_of(unit.hex) in map(region_of, tiles)
        _require(unit.hex in tiles or is_exploring, f"A unit is at {unit.hex}, which is not on the map.")
        fits = size(unit.cargo) <= ratings.capacity(state, unit) and all(unit.cargo.values())
        _require(fits, f"A unit at {unit.hex} has cargo that it cannot carry.")


def _check_battle(state: State, battle: Battle) -> None:
    present = {unit.id for unit in state.units_at(battle.hex)}
    _require(present <= battle.shields.keys(), "A unit in the battle has no count of shields.")
    _require(max(battle.shields.values(), default=0) <= MOST_SHIELDS, "A unit has too many shields.")
    # There are no zones until a round begins.
    _require(not battle.zones or present <= battle.zones.keys(), "A unit in the battle is in no zone.")


def _require(condition: bool, complaint: str) -> None:
    if not condition:
        raise GameError(complaint)
