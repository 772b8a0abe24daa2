"""Work done a step at a time ahead of a redraw, which then finds it in the caches."""

from collections.abc import Iterator
from dataclasses import replace

from spacebase_core.interspace.vocabulary.values import NO_HEX

from ..kit.markup import Node
from .map import starmap
from .map.targets import targets
from .panels import fleets, players, recap
from .panels.inspector import inspector
from .questions import question
from .scene import Pointer, Scene


def for_a_new_scene(scene: Scene, pointer: Pointer) -> Iterator[object]:
    yield scene.contacts
    yield scene.errands
    yield from starmap.layers_in_steps(scene, pointer)
    yield players.scores_panel(scene)
    yield recap.news_panel(scene)
    if scene.kind == "economy":
        yield scene.usual_plans


def for_the_next_press(scene: Scene, pointer: Pointer) -> Iterator[object]:
    """In a Movement Step, that is likely to send the picked group somewhere, or to pick the next."""
    if not scene.is_moving:
        return
    for count in range(1, len(pointer.picked)):  # the rules pick its units one at a time
        yield scene.routes(pointer.picked[:count])
    if errand := scene.next_errand(pointer):
        ahead = replace(pointer, hex=errand.hex, picked=errand.ids, goal=NO_HEX, cursor=NO_HEX)
        yield scene.routes(errand.ids)
        yield (goals := targets(scene, ahead))
        yield _written(inspector(scene, ahead, goals))
        yield _written(fleets.picker(scene, errand.hex, errand.ids))
        yield starmap.map_view(scene, ahead, scene.layout, goals)
        yield _written(starmap.target_layer(scene, (*goals.items(),)))
        yield question.current(scene, ahead)


def _written(drawn: object) -> object:
    return isinstance(drawn, Node) and drawn.html
