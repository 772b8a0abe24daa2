"""The host's table of a live game."""

from typing import Any

from spacebase_core.match import Match

from ..app import App, Screen
from ..screens.play import Play
from ..storage.summaries import Summary


async def open_table(app: App, match: Match[Any], summary: Summary) -> Screen:
    return Play(app, match, summary)
