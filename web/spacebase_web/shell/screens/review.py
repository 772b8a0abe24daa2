"""The coach's review of a saved game, which that game's page draws."""

from importlib import import_module

from spacebase_core import GameError

from ..app import App, Screen
from ..games import SHELF


async def open_screen(app: App, save_id: str) -> Screen:
    game = await app.transfers.saved_game(save_id)
    if not SHELF[game.name].has_coach:
        raise GameError(f"{SHELF[game.name].title} has no coach.")
    if not game.over:
        raise GameError("The coach reviews a game once it is over.")
    screen: Screen = import_module(f"spacebase_web.{game.name}.page").review_screen(app, save_id, game)
    return screen
