"""Each empire's part of the map. Territory is our own idea, for drawing: no rule depends on it."""

from functools import lru_cache
from typing import NamedTuple

from ..map.board import Board
from ..model.state import State
from ..movement.support import PLANET_RANGE, support_range
from ..vocabulary.values import Hex

NOWHERE: frozenset[Hex] = frozenset()


class Empire(NamedTuple):
    seat: int
    territory: frozenset[Hex]  # the known hexes within two of its planets, and nearer to them than to others
    support: frozenset[Hex]  # none in the Basic rules


def empires(state: State) -> tuple[Empire, ...]:
    named, settings = state.board.named, state.settings
    held = tuple((named[name], card.owner) for name, card in state.planets.items() if card.owner is not None)
    lands = _territories(state.board, held)
    return tuple(
        Empire(seat, lands.get(seat, NOWHERE), support_range(state, seat) if settings.standard else NOWHERE)
        for seat in range(settings.players)
    )


@lru_cache(maxsize=2)
def _territories(board: Board, held: tuple[tuple[Hex, int], ...]) -> dict[int, frozenset[Hex]]:
    owners: dict[Hex, set[int]] = {}
    for reach in range(PLANET_RANGE + 1):
        claims: dict[Hex, set[int]] = {}
        for planet, owner in held:
            for place in board.covered(((planet, reach),)):
                claims.setdefault(place, set()).add(owner)
        owners = claims | owners
    return {
        seat: frozenset(place for place in owners if owners[place] == {seat} and place in board.tiles)
        for seat in {owner for _, owner in held}
    }
