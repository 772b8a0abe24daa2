"""When two devices have different releases: fetch the newest, and start it if it is not the one running."""

import asyncio

import js
from pyodide.ffi import JsException

from spacebase_core import GameError

from ...kit.actions import Controller, do
from ...kit.markup import Node
from ...kit.widgets import button, suggestion
from ..app import App

POLL_SECONDS, MOST_POLLS = 0.25, 480


class Updating(Controller):
    def __init__(self, app: App) -> None:
        self._app = app
        self._news = ""

    def view(self, whose: str, then: str = "pair them again") -> Node:
        advice = self._news or f"Update the older one while it is online, and {then}."
        return suggestion(
            f"{whose} device has a different version of the game. {advice}",
            button("Update this device", do(Updating.on_update), symbol="import"),
            role="alert",
        )

    async def on_update(self) -> None:
        if self._app.store.problem:
            raise GameError("An update reloads the page, and would lose the games that are not being saved.")
        self._news = "Looking for a newer one…"
        self._app.draw()
        try:
            if await _has_newer():
                js.location.reload()
            else:
                self._news = "This device has the newest, so the other one needs the update."
        except JsException:
            self._news = "The site could not be reached. Go online and try again."


async def _has_newer() -> bool:
    workers = getattr(js.navigator, "serviceWorker", None)
    registration = workers and await workers.getRegistration()
    if not registration:  # without an offline copy, every reload brings the newest
        return True
    if _is_ready():
        return True
    await registration.update()
    worker = registration.installing or registration.waiting
    for _ in range(MOST_POLLS if worker else 0):
        if worker.state in ("activated", "redundant"):
            return bool(worker.state == "activated")
        await asyncio.sleep(POLL_SECONDS)
    return _is_ready()


def _is_ready() -> bool:
    return bool(js.document.body.getAttribute("data-update") == "ready")
