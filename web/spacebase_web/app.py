"""Starts the page."""

import gc

from .shell.app import App


async def start() -> None:
    gc.freeze()  # What is imported lives as long as the page does, so no collection need walk it.
    await App().start()
