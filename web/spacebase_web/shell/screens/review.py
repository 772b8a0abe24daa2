"""The coach's review of a saved game, which that game's page draws."""

from spacebase_core import GameError

from ..app import App, Screen
from ..games import SHELF, module_of


async def open_screen(app: App, save_id: str) -> Screen:
    game = (await app.transfers.unsealed_match(save_id)).game
    if not SHELF[game.name].has_coach:
        raise GameError(f"{SHELF[game.name].title} has no coach.")
    if not game.over:
        raise GameError("The coach reviews a game once it is over.")
    screen: Screen = module_of(game.name).review_screen(app, save_id, game)
    return screen
