"""The known hexes. A board never changes, so copies of a game share it and all it has worked out."""

from ..vocabulary.values import Hex, TerrainName
from .geometry import neighbours
from .terrain import PARTNERS, TERRAINS, UNKNOWN, Terrain, Tile

Source = tuple[Hex, int]
"""A hex that gives support, and its range."""

MOST_REMEMBERED = 256


class Board:
    __slots__ = ("_covered", "_distances", "_exits", "named", "partners", "tiles")

    def __init__(self, tiles: dict[Hex, Tile]) -> None:
        self.tiles = dict(sorted(tiles.items()))
        self.named = {tile.name: place for place, tile in self.tiles.items() if tile.name}
        self.partners = {
            place: self.named[PARTNERS[name]]
            for name, place in self.named.items()
            if PARTNERS.get(name) in self.named
            and self.has(place, "wormhole")
            and self.has(self.named[PARTNERS[name]], "wormhole")
        }
        self._exits: dict[Hex, tuple[Hex, ...]] = {}
        self._distances: dict[Hex, dict[Hex, int]] = {}
        self._covered: dict[tuple[Source, ...], frozenset[Hex]] = {}

    def with_tile(self, place: Hex, tile: Tile) -> "Board":
        return Board({**self.tiles, place: tile})

    def terrain(self, place: Hex, table: dict[TerrainName, Terrain] = TERRAINS) -> Terrain:
        tile = self.tiles.get(place)
        return table[tile.terrain] if tile else UNKNOWN

    def has(self, place: Hex, terrain: TerrainName) -> bool:
        tile = self.tiles.get(place)
        return tile is not None and tile.terrain == terrain

    def find(self, terrain: TerrainName) -> list[Hex]:
        return [place for place, tile in self.tiles.items() if tile.terrain == terrain]

    def label(self, place: Hex) -> str:
        """What to call a hex in the story."""
        tile = self.tiles.get(place)
        return (tile and tile.name) or self.terrain(place).name

    def exits(self, place: Hex) -> tuple[Hex, ...]:
        """The six hexes around, known or not, and a wormhole's partner."""
        found = self._exits.get(place)
        if found is None:
            found = neighbours(place)
            if place in self.partners and self.partners[place] not in found:
                found += (self.partners[place],)
            self._exits[place] = found
        return found

    def is_jump(self, start: Hex, end: Hex) -> bool:
        """Whether a step needs the wormhole. Partners that lie side by side do not."""
        return self.partners.get(start) == end and end not in neighbours(start)

    def known_sides(self, place: Hex) -> int:
        return sum(neighbour in self.tiles for neighbour in neighbours(place))

    def distances(self, start: Hex) -> dict[Hex, int]:
        """Hexes counted from one, nearest first: through wormholes, and to unknown hexes, not past."""
        found = self._distances.get(start)
        if found is None:
            found = self._distances[start] = {start: 0}
            queue, tiles = [start], self.tiles
            for place in queue:
                further = found[place] + 1
                for neighbour in self.exits(place):
                    if neighbour not in found:
                        found[neighbour] = further
                        if neighbour in tiles:
                            queue.append(neighbour)
        return found

    def covered(self, sources: tuple[Source, ...]) -> frozenset[Hex]:
        """Every hex in range of at least one source."""
        found = self._covered.get(sources)
        if found is None:
            if len(sources) == 1:
                found = self._within(*sources[0])
            else:
                found = frozenset().union(*(self.covered((source,)) for source in sources))
            if len(self._covered) >= MOST_REMEMBERED:
                self._covered.clear()
            self._covered[sources] = found
        return found

    def _within(self, start: Hex, reach: int) -> frozenset[Hex]:
        """As `distances` counts, without crossing the whole map."""
        found = rim = {start}
        for _ in range(reach):
            onward = [self.exits(place) for place in rim if place in self.tiles or place == start]
            rim = set[Hex]().union(*onward) - found
            found = found | rim
        return frozenset(found)
