"""The coach's review of a saved game, which that game's page draws."""

from spacebase_core import GameError
from spacebase_core.progress.scorekeeper import Scorekeeper

from ..app import App, Screen
from ..games import SHELF, module_of
from .play import Play


async def open_screen(app: App, save_id: str) -> Screen:
    if isinstance(before := app.screen, Play) and before.is_result_of(save_id):
        match = before.match  # opening a large game again would hold the page up
    else:
        match = await app.transfers.unsealed_match(save_id)
    game = match.game
    if not SHELF[game.name].has_coach:
        raise GameError(f"{SHELF[game.name].title} has no coach.")
    if not game.over:
        raise GameError("The coach reviews a game once it is over.")
    note_review = Scorekeeper(match, app.logbook).note_review
    screen: Screen = module_of(game.name).review_screen(app, save_id, game, note_review)
    return screen
