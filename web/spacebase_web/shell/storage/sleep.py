"""The back-forward cache. While a page sleeps there, another may play its game."""

from typing import TYPE_CHECKING

import js

from ...kit.browser import listen

if TYPE_CHECKING:
    from ..app import App


def leave_the_table_while_asleep(app: "App") -> None:
    """Leaving frees the game's claim. On waking, the game is claimed and read again."""
    was_playing = False

    def fall_asleep(_: object) -> None:
        nonlocal was_playing
        if was_playing := bool(app.claims.held):
            app.screen.leave()
            app.claims.release(app.claims.held)  # its table may still be loading

    def wake(_: object) -> None:
        if was_playing:
            app.call("go", app.navigation.route, True)

    listen(js.window, "pagehide", fall_asleep)
    listen(js.window, "pageshow", wake)
