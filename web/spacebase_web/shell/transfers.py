"""Games coming in and going out: files, links, and opening one from the store."""

from typing import TYPE_CHECKING, Any
from urllib.parse import parse_qs

import js

from spacebase_core import Game, GameError, loads
from spacebase_core.reports import Attempt, read_game_file, write_report
from spacebase_core.table.save_format import SAVE
from spacebase_core.table.story import counted

from ..kit.browser import download, find, read_file
from . import tables
from .games import SHELF
from .store import new_id

if TYPE_CHECKING:
    from .app import App


class Transfers:
    def __init__(self, app: "App") -> None:
        self._app = app
        self._report = ""

    async def saved_game(self, save_id: str) -> Game[Any]:
        text = await self._app.store.text_of(save_id)
        if text is None:
            raise GameError(
                "That game is not saved in this browser. To pass a game on, share its deal or export it."
            )
        try:
            return tables.checked_for_page(loads(text))
        except GameError as error:
            raise GameError(
                f"That game will not open. {error} You can still export it from Saved games."
            ) from None

    def follow_link(self) -> str | None:
        """If the address deals a game, put that game's own address in its place, so that a reload resumes."""
        app, query = self._app, str(js.location.search).removeprefix("?")
        if "game" not in parse_qs(query, keep_blank_values=True):
            return None
        unfinished = (saved for saved in app.store.newest_first() if saved.link and not saved.over)
        begun = next((saved for saved in unfinished if tables.is_same_link(saved.link, query)), None)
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
            SAVE.check_size(file.size)
            game, _ = read_game_file(await read_file(file))
            if game is None:
                raise GameError("This error report holds no game.")
            route = self._app.add_game(game, _likely_undo_points(tables.checked_for_page(game)))
        except GameError as error:
            raise GameError(f"“{file.name}” was not imported. {error}") from None
        await self._app.on_go(route)

    async def on_export_saved(self, save_id: str) -> None:
        """As it is stored, so that even a save that will not open can be kept."""
        text = await self._app.store.text_of(save_id)
        if text is None:
            raise GameError("That game is no longer saved in this browser.")
        game = self._app.store.summaries[save_id].game
        export(game if game in SHELF else "damaged-game", text)

    async def on_back_up(self) -> None:
        from .backups import write_backup

        store = self._app.store
        await store.read_all()
        games = [
            (summary, text) for summary in store.newest_first() if (text := await store.text_of(summary.id))
        ]
        export("spacebase-backup", write_backup(self._app.settings.all(), games))

    async def on_restore_backup(self, file: Any) -> None:
        """No game here is replaced: one that differs from the backup's is kept beside it."""
        from .backups import BACKUP, read_backup

        app = self._app
        try:
            BACKUP.check_size(file.size)
            backup = read_backup(await read_file(file))
        except GameError as error:
            raise GameError(f"“{file.name}” was not restored, and nothing has changed. {error}") from None
        await app.store.read_all()
        added = 0
        for summary, text in backup.games:
            twins = [saved.id for saved in app.store.summaries.values() if saved.updated == summary.updated]
            if text not in [await app.store.text_of(twin) for twin in twins]:
                app.store.put(
                    summary._replace(id=new_id()) if summary.id in app.store.summaries else summary, text
                )
                added += 1
        earlier = app.settings["own_cards"]
        for name, value in backup.settings.items():
            if name != "own_cards" or not earlier:
                app.settings.set(name, value)
        news = (
            f"Restored your settings and {counted(added, 'game')}; {len(backup.games) - added} were here"
            " already."
        )
        if earlier and backup.settings.get("own_cards", earlier) not in (earlier, ""):
            news += " Your own cards here were kept instead of the backup's."
        app.tell(news)

    def prepare_report(self, error: Exception, game: Game[Any] | None, attempt: Attempt) -> None:
        release = str(find("meta[name=site-version]").content)
        try:
            save = game.dumps() if game else None
        except Exception:  # saving may be the very thing that is broken
            save = None
        self._report = write_report(error, save, attempt, release)

    def on_export_report(self) -> None:
        export("spacebase-report", self._report)

    def _deal_link(self, query: str) -> str:
        game, pace, note = tables.read_link(query, self._app.settings["name"], self._app.fresh_seed())
        if note:
            self._app.tell(note, is_error=True)
        # Without a seed the link names no one deal, so opening it again deals afresh.
        return self._app.add_game(game, link=query if "seed" in parse_qs(query) else "", pace=pace)


def export(name: str, text: str) -> None:
    stamp = str(js.Date.new().toLocaleString("sv"))[:16]  # Swedish dates are written year first
    download(f"{name}-{stamp.replace(' ', '-').replace(':', '')}.json", text, "application/json")


def _likely_undo_points(game: Game[Any]) -> list[int]:
    """A file does not say which moves the page made for a person; passing is the usual one."""
    people = tables.seating_of(game).people
    return [
        index for index, move in enumerate(game.moves()) if move.seat in people and move.option != ("pass",)
    ]
