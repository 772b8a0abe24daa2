"""The Terrain Effects Table and the 90 hexes."""

from typing import NamedTuple

from ..vocabulary.values import TerrainName


class Terrain(NamedTuple):
    name: str
    copies: int
    cost: int = 1
    stops: bool = False  # a unit that enters must stop
    slows: bool = False  # a unit that leaves must stop in the next hex
    traps: bool = False  # a unit must roll to leave
    burns: bool = False  # an unshielded unit must roll to survive


class Tile(NamedTuple):
    """One cardboard hex. Planets, home worlds and wormholes have names."""

    terrain: TerrainName
    name: str = ""


TERRAINS: dict[TerrainName, Terrain] = {
    "another_region": Terrain("another region", 4),
    "asteroids": Terrain("asteroids", 6, stops=True),
    "black_hole": Terrain("a black hole", 3, cost=0, stops=True, slows=True, traps=True),
    "dust_cloud": Terrain("a dust cloud", 3, cost=2),
    "empty": Terrain("empty space", 40),
    "home": Terrain("a home world", 4),
    "nebula": Terrain("a nebula", 3, stops=True, slows=True),
    "neutron_star": Terrain("a neutron star", 3, cost=0),
    "null_space": Terrain("null space", 3, stops=True),
    "planet": Terrain("a planet", 12),
    "pulsar": Terrain("a pulsar", 3, burns=True),
    "wormhole": Terrain("a wormhole", 6),
}
UNKNOWN = Terrain("an unknown hex", 0, stops=True)
EMPTY, ASTEROIDS = Tile("empty"), Tile("asteroids")
LEADS_TO_ANOTHER_REGION = ("another_region", "home")

HOME_HEXES = TERRAINS["home"].copies
HOME_WORLDS = tuple(f"Home {seat + 1}" for seat in range(8))
PLANETS = (
    *("Kor", "Looma", "Solne", "Aital", "Undor", "Hypph"),
    *("Enalda", "Zorven", "Mervtu", "Xann", "Purple", "White"),
)
NULL_ENDS = {f"{pair}-Prime": f"{pair}-Null" for pair in ("Aleph", "Bet", "Vet")}
PARTNERS = {**NULL_ENDS, **{null: prime for prime, null in NULL_ENDS.items()}}
_NAMES = {"home": HOME_WORLDS[:HOME_HEXES], "planet": PLANETS, "wormhole": tuple(PARTNERS)}

ALL_TILES = tuple(
    sorted(
        Tile(key, name)
        for key, terrain in TERRAINS.items()
        for name in _NAMES.get(key, [""] * terrain.copies)
    )
)


def tiles_for(players: int, extra_space: int) -> tuple[Tile, ...]:
    """The hexes of one game. Past the fourth player, the last planets stand in as home worlds."""
    homes = [Tile("home", name) for name in HOME_WORLDS[HOME_HEXES:players]]
    kept = [
        tile for tile in ALL_TILES if tile != EMPTY and tile.name not in PLANETS[len(PLANETS) - len(homes) :]
    ]
    return tuple(sorted(kept + homes + [EMPTY] * (TERRAINS["empty"].copies + extra_space)))


def is_set_aside(tile: Tile) -> bool:
    """A Null wormhole is never in the box: it comes into play with its partner."""
    return tile.name in NULL_ENDS.values()
