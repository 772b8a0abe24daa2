"""A table's markup made without a page, so that the snapshot holds warm code and filled caches."""

from collections import deque
from importlib import import_module
from itertools import chain

from spacebase_core.interspace.model.state import State
from spacebase_core.match import Controls

from . import preparing
from .map.starmap import map_view
from .panels.inspector import inspector
from .questions import question
from .scene import Pointer, Scene


def rehearse(device: Controls[State]) -> None:
    import_module(preparing.LOOKOUT)
    scene, pointer = Scene(device.view), Pointer()
    deque(chain(preparing.for_a_new_scene(scene, pointer), preparing.for_the_next_press(scene, pointer)), 0)
    asked = question.question_panel(scene, pointer, question.current(scene, pointer))
    for part in (map_view(scene, pointer, scene.layout, {}), inspector(scene, pointer, {}), asked):
        preparing.written(part)
