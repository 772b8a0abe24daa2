"""The back-forward cache. While a page sleeps there, another may play its game."""

import js

from ...kit.browser import listen
from ..app import App


def leave_the_table_while_asleep(app: App) -> None:
    """Leaving frees the game's lock. On waking, the game is locked and read again."""
    was_playing = False

    def fall_asleep(_: object) -> None:
        nonlocal was_playing
        if was_playing := bool(app.tab_locks.held):
            app.screen.leave()
            app.tab_locks.release(app.tab_locks.held)  # its table may still be loading

    def wake(_: object) -> None:
        if was_playing:
            app.run(app.on_go, app.navigation.route, True)

    listen(js.window, "pagehide", fall_asleep)
    listen(js.window, "pageshow", wake)
