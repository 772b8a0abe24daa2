"""A table's markup made without a page, so that the snapshot holds warm code and filled caches."""

from importlib import import_module

from spacebase_core.interspace.model.state import State
from spacebase_core.match import Controls

from .preparing import LOOKOUT
from .questions import question
from .scene import Pointer, Scene
from .table import table_view


def rehearse(device: Controls[State]) -> list[str]:
    """As it stands, and with a group picked if one is waiting."""
    import_module(LOOKOUT)
    scene = Scene(device.view)
    pointers = [Pointer(), *(Pointer(errand.hex, picked=errand.ids) for errand in scene.errands[:1])]
    return [
        table_view(scene, each, question.question_panel(scene, each, question.current(scene, each))).html
        for each in pointers
    ]
