"""Work done ahead of a visit, without a page.

The build runs each of the PARTS to see what it imports, and cuts the download accordingly. The worker that
makes the snapshot runs `warm_up`, so that a return visit finds it done.
"""

from collections.abc import Callable
from functools import partial
from importlib import import_module
from typing import Any

from spacebase_core import GAMES, bot, new_game
from spacebase_core.table.caches import forget_games

from .shell import parts

FIRST_MOVES = 40
MOVES_TO_A_CHECKPOINT = 170
REHEARSED_EVERY = 8  # moves. All that a rehearsal caches makes the snapshot longer to read.


def load(*modules: str) -> None:
    for name in modules:
        import_module(f"{__package__}.{name}")


def play(name: str, moves: int = FIRST_MOVES, rehearse: Callable[[Any], object] | None = None) -> None:
    """Reads the game's data, and imports what playing, saving and resuming need."""
    from spacebase_core.match import Device
    from spacebase_core.match.opening import resume_match

    from .shell.play.dealing import quick_match
    from .shell.storage.summaries import Summary, parse_summary

    load(f"{name}.page", "shell.screens.play")
    match, captain = quick_match(name, "captain", "You", 0), bot("captain")
    while match.game.move_count < moves:
        match.run()
        if rehearse and match.game.move_count % REHEARSED_EVERY == 0:
            rehearse(Device(match))
        match.game.story(match.choose_for(Device(match).view.viewer, [captain.choose(match.game)]))
    parse_summary(Summary.blank(match.memory.id).brought_up_to(match, 0, "").dumps())
    resume_match(match.dumps()).run()


def ask_admiral(name: str) -> None:
    bot("admiral").choose(new_game(name, seed=0))


# boot.js downloads a part at once if the address has its name. A table waits for the part called
# "<game>.<bot>", if there is one.
PARTS: dict[str, Callable[[], None]] = {
    "start": partial(load, "app"),  # the wheels, which also get whatever this module imports at its top
    "home": partial(load, "shell.starting", "shell.screens.home"),  # which every visit needs
    "setup": partial(load, "shell.screens.setup"),
    **{name: partial(play, name) for name in GAMES},
    **{f"{name}.admiral": partial(ask_admiral, name) for name in GAMES},
    "join": partial(load, "shell.live.join"),
}


def warm_up() -> None:
    parts.install()
    for name in ("start", "home", "setup", "join"):
        PARTS[name]()
    for name in GAMES:
        play(name, MOVES_TO_A_CHECKPOINT, import_module(f"{__package__}.{name}.rehearsal").rehearse)
        forget_games()
