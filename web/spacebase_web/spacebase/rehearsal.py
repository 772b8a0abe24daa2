"""A table's markup made without a page, so that the snapshot holds warm code and filled caches."""

from typing import cast

from spacebase_core.match import Controls
from spacebase_core.spacebase.state import State

from ..shell.play.log import LatestTurns
from ..shell.settings import Settings
from ..shell.settings_values import DEFAULTS
from .scene import Scene
from .table import table_view


def rehearse(device: Controls[State]) -> str:
    scene = Scene(device.view, cast("Settings", DEFAULTS))
    return table_view(scene, LatestTurns(1, scene.mentions.slips).view(scene.seen.log)).html
