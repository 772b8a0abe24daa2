"""Games coming in and going out: files, links, and opening one from the store."""

from typing import TYPE_CHECKING, Any
from urllib.parse import parse_qs

import js

from spacebase_core import Game, GameError, loads
from spacebase_core.table import save_format

from ..kit.browser import download, read_file
from . import tables

if TYPE_CHECKING:
    from .app import App


class Transfers:
    def __init__(self, app: "App") -> None:
        self._app = app

    async def saved_game(self, save_id: str) -> Game[Any]:
        text = await self._app.store.text_of(save_id)
        if text is None:
            raise GameError(
                "That game is not saved in this browser. To pass a game on, share its deal or export it."
            )
        return tables.checked_for_page(loads(text))

    def follow_link(self) -> str | None:
        """If the address deals a game, put that game's own address in its place, so that a reload resumes."""
        app, query = self._app, str(js.location.search).removeprefix("?")
        if "game" not in parse_qs(query, keep_blank_values=True):
            return None
        begun = next(
            (saved for saved in app.store.newest_first() if saved.link == query and not saved.over), None
        )
        try:
            route = f"play/{begun.id}" if begun else self._deal_link(query)
        except GameError as error:
            route = ""
            app.tell(f"This link cannot start a game. {error}", is_error=True)
        if begun:
            app.tell(
                "You began this link's game before, so it goes on.",
                offer=("Start again", ("deal_link", query)),
            )
        app.navigation.go(route, replace=True)
        return route

    async def on_deal_link(self, query: str) -> None:
        await self._app.on_go(self._deal_link(query), replace=True)

    async def on_import_game(self, file: Any) -> None:
        try:
            save_format.check_size(file.size)
            game = loads(await read_file(file))
            route = self._app.add_game(game, _likely_undo_points(tables.checked_for_page(game)))
        except GameError as error:
            raise GameError(f"“{file.name}” was not imported. {error}") from None
        await self._app.on_go(route)

    async def on_export_saved(self, save_id: str) -> None:
        """As it is stored, so that even a save that will not open can be kept."""
        text = await self._app.store.text_of(save_id)
        if text is None:
            raise GameError("That game is no longer saved in this browser.")
        export(self._app.store.summaries[save_id].game, text)

    def _deal_link(self, query: str) -> str:
        game, pace = tables.read_link(query, self._app.settings["name"], self._app.fresh_seed())
        # Without a seed the link names no one deal, so opening it again deals afresh.
        return self._app.add_game(game, link=query if "seed" in parse_qs(query) else "", pace=pace)


def export(game_name: str, text: str) -> None:
    stamp = str(js.Date.new().toLocaleString("sv"))[:16]  # Swedish dates are written year first
    download(f"{game_name}-{stamp.replace(' ', '-').replace(':', '')}.json", text, "application/json")


def _likely_undo_points(game: Game[Any]) -> list[int]:
    """A file does not say which moves the page made for a person; passing is the usual one."""
    people = tables.seating_of(game).people
    return [
        index for index, move in enumerate(game.moves()) if move.seat in people and move.option != ("pass",)
    ]
