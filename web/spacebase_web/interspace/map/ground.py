"""The terrain as it is seen, and the unseen hexes that take the presses."""

from functools import cache, lru_cache

from spacebase_core.interspace.map.board import Board
from spacebase_core.interspace.map.terrain import TERRAINS, Tile
from spacebase_core.interspace.vocabulary.values import Hex, TerrainName
from spacebase_core.interspace.words import notes
from spacebase_core.table.caches import game_cache
from spacebase_core.table.story import capital

from ...kit.actions import do
from ...kit.markup import Node, el
from .. import symbols
from ..actions import Actions
from .layout import Layout, hexagon, in_region
from .stamps import stamp, stamped


@lru_cache(maxsize=1)
def layers(board: Board, layout: Layout) -> tuple[Node, Node]:
    """Each region is a group, which is moved whole when another grows."""
    pictures, hexes, stamps = [], [], dict[Node, None]()
    for number, places in layout.hexes.items():
        art, seen, pressed = zip(*map(_hex, places, map(board.tiles.get, places)), strict=True)
        move = "translate({} {})".format(*layout.origins[number])
        stamps |= dict.fromkeys(art)
        pictures.append(el("g", seen, transform=move, key=number))
        hexes.append(el("g", pressed, transform=move, key=number))
    in_order = sorted(stamps, key=lambda node: node.identity)
    return el("g.is-ground", el("defs", in_order), pictures), el("g.is-hexes", hexes)


@game_cache(1024)
def _hex(place: Hex, tile: Tile | None) -> tuple[Node, Node, Node]:
    """Its stamp, its picture, and what is pressed."""
    art, point = tile.terrain if tile else "unknown", in_region(place)
    colour = symbols.planet_colour(tile.name) if tile and art == "planet" else ""
    name, press = art + colour[1:], do(Actions.on_press, place)
    return (
        _stamp(name, art, colour),
        stamped(name, point, key=place, data_ground=place),
        el("path", tile and _title(tile.terrain), d=hexagon(point), key=place, data_hex=place, do=press),
    )


@cache
def _stamp(name: str, art: str, colour: str) -> Node:
    return stamp(name, el("use", href=f"#is-{art}", color=colour or None))


@cache
def _title(terrain: TerrainName) -> Node:
    return el("title", f"{capital(TERRAINS[terrain].name)}. {notes.TERRAIN[terrain]}")
