"""Starts the page."""

import gc

from .kit.browser import find
from .shell import parts
from .shell.app import App
from .shell.inputs import Inputs
from .shell.routes import screen_at
from .shell.storage.sleep import leave_the_table_while_asleep


async def start() -> None:
    gc.freeze()  # What is imported lives as long as the page does, so no collection need walk it.
    parts.install()
    root = find("#app")
    app = App(root, screen_at)
    Inputs(app, root)
    leave_the_table_while_asleep(app)
    await app.start()
    parts.fetch_the_rest_soon()
