"""What a return visit finds done already. It runs in the worker that makes the snapshot, without a page.

InterSpace stays out, so that those who never play it never wait for it.
"""

from importlib import import_module

from spacebase_core import bot, loads, new_game
from spacebase_core.table.game import open_decision

MODULES = ("app", "shell.screens.home", "shell.screens.play", "shell.screens.setup", "spacebase.page")
TURNS = 6


def warm_up() -> None:
    for name in MODULES:
        import_module(f"{__package__}.{name}")
    # Reads the cards, and imports what playing, saving and resuming need.
    game, captain = new_game("spacebase", seed=0), bot("captain")
    while game.turn < TURNS:
        game.story(game.apply(captain.choose(game)))
    open_decision(loads(game.dumps()))
