"""Puts the running page together."""

import gc

from ..kit.browser import find
from .app import App
from .inputs import Inputs
from .routes import screen_at
from .storage.sleep import leave_the_table_while_asleep


async def show_first_screen() -> None:
    gc.freeze()  # What is imported lives as long as the page does, so no collection need walk it.
    root = find("#app")
    app = App(root, screen_at)
    Inputs(app, root)
    leave_the_table_while_asleep(app)
    await app.start()
