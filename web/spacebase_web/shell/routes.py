"""From an address to a screen. Screens are imported as they are needed, to keep the start short."""

from spacebase_core import GameError

from . import parts
from .app import App, Screen
from .game_page import page_of
from .games import SHELF

# By the first word of the route: the module with `async def open_screen(app, *other words)`,
# and how many other words there may be.
_SCREENS: dict[str, tuple[str, tuple[int, ...]]] = {
    "": ("screens.home", (0,)),
    "setup": ("screens.setup", (1,)),
    "play": ("screens.play", (1,)),
    "join": ("live.join", (0, 1)),
    "turn": ("links.opening", (0, 1)),
    "replay": ("screens.replay", (1, 2)),
    "review": ("screens.review", (1,)),
    "games": ("screens.saved", (0,)),
    "daily": ("progress.calendar", (0, 1)),
    "records": ("progress.records", (0, 1)),
    "puzzles": ("puzzles.listing", (0, 1, 2)),
    "puzzle": ("puzzles.solving", (1, 2)),
    "answer": ("puzzles.answer", (1, 2)),
    "practice": ("puzzles.practising", (0, 1)),
    "settings": ("screens.preferences", (0,)),
    "lessons": ("screens.lesson_list", (1,)),
    "lesson": ("screens.lesson", (2,)),
}


async def screen_at(app: App, route: str) -> Screen:
    first, *rest = route.split("/")
    if first in SHELF and len(rest) == 1:
        await parts.fetch(parts.MORE)
        if make := page_of(first).screen(rest[0]):
            return make(app)
    module, lengths = _SCREENS.get(first, ("", ()))
    if len(rest) not in lengths:
        raise GameError("There is no such page on this site.")
    await parts.fetch(*SHELF.keys() & rest)
    screen: Screen = await (await parts.imported(f"{__package__}.{module}")).open_screen(app, *rest)
    return screen
