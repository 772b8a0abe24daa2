"""The hexes where a press is a move, each with its cost and its risk."""

from functools import lru_cache
from typing import NamedTuple

from spacebase_core.interspace.advice import queries
from spacebase_core.interspace.advice.foresight import must_reach_haven
from spacebase_core.interspace.advice.sight import Group
from spacebase_core.interspace.vocabulary.options import Option
from spacebase_core.interspace.vocabulary.values import Hex
from spacebase_core.interspace.words.routes import Tone, signpost

from ..scene import Pointer, Scene


class Target(NamedTuple):
    options: tuple[Option, ...]
    badge: str = ""  # a few characters for the map
    detail: str = ""
    tone: Tone = "plain"
    path: tuple[Hex, ...] = ()


Listed = tuple[tuple[Hex, Target], ...]
"""The items of what `targets` gives, as a cache can take them."""


def targets(scene: Scene, pointer: Pointer) -> dict[Hex, Target]:
    if not scene.is_moving:
        return {
            option[1]: Target((option,))
            for option in scene.options
            if option[0] in ("deploy", "retreat", "toward")
            or (option[0] == "refit" and scene.kind == "late_refit")
        }
    return _goals(scene, pointer.picked, scene.attacks_tried)


@lru_cache(maxsize=3)
def _goals(scene: Scene, ids: Group, _attacks_tried: int) -> dict[Hex, Target]:
    havens = queries.havens(scene.state, scene.viewer) if must_reach_haven(scene.state, ids) else None
    return {
        place: Target(
            (*scene.picks(ids), ("go", place)),
            *signpost(scene.words, ids, place, route, strands=havens is not None and place not in havens),
            (scene.units[ids[0]]["hex"], *route.path),
        )
        for place, route in scene.routes(ids).items()
    }
