"""Work done a step at a time ahead of a redraw, which then finds it in the caches."""

import sys
from collections.abc import Iterator
from dataclasses import replace
from importlib import import_module

from spacebase_core.interspace.advice import orders, scouting
from spacebase_core.interspace.vocabulary.values import NO_HEX
from spacebase_core.table.importing import importing

from ..kit.markup import Node
from ..shell import parts
from .map import spots, starmap
from .map.targets import targets
from .panels import fleets, players, recap
from .panels.inspector import inspector
from .questions import question
from .scene import Pointer, Scene

LOOKOUT = f"{__package__}.coach.lookout"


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
        yield written(inspector(scene, ahead, goals).children[0])
        yield written(fleets.picker(scene, errand.hex, errand.ids))
        yield starmap.map_view(scene, ahead, scene.layout, goals)
        yield written(spots.layer(scene, (*goals.items(),)))
        yield question.current(scene, ahead)
    for errand in scene.errands if pointer.picked else ():  # one of them will be offered its usual order
        yield [scouting.can_go_on(scene.state, number) for number in errand.ids]
        yield [*orders.usual_orders(scene.state, errand.ids, scene.orders)]


def for_warnings() -> Iterator[object]:
    """Their code is otherwise imported by the draw in which a rival first comes near."""
    if LOOKOUT not in sys.modules and not parts.is_missing(parts.MORE):
        yield from importing("interspace.coach.trials", "interspace.coach.threats")
        yield import_module(LOOKOUT)


def written(drawn: object) -> object:
    """A node keeps its HTML once that has been asked for."""
    return isinstance(drawn, Node) and drawn.html
