"""A table's markup made without a page, so that the snapshot holds warm code and filled caches."""

from typing import cast

from spacebase_core.match import Controls
from spacebase_core.spacebase.state import State

from ..kit.markup import el
from ..shell.play.log import LatestTurns
from ..shell.settings import Settings
from ..shell.settings_values import DEFAULTS
from .panels.console import console_panel
from .panels.market import shipyard_panel
from .panels.question import question_panel
from .panels.scores import scores_panel
from .scene import Scene


def rehearse(device: Controls[State]) -> str:
    scene = Scene(device.view, cast("Settings", DEFAULTS))
    panels = question_panel(scene), shipyard_panel(scene), console_panel(scene)
    log = LatestTurns(1, scene.mentions.slips).view(scene.seen.log)
    return el("main", panels, scores_panel(scene, with_consoles=True), log).html
