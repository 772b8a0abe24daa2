"""Starts the page."""

from .shell.app import App


async def start() -> None:
    await App().start()
