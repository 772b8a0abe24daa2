"""Games coming in and going out: files, links, and opening one from the store."""

import asyncio
from collections.abc import AsyncIterator, Awaitable
from contextlib import asynccontextmanager, suppress
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol, cast
from urllib.parse import parse_qs, quote

import js

from spacebase_core import GameError, Seating
from spacebase_core.match import Match
from spacebase_core.match.former import Beside
from spacebase_core.match.memory import Memory
from spacebase_core.match.opening import open_match, resume_match
from spacebase_core.progress import daily
from spacebase_core.reports import Attempt, save_in, write_report
from spacebase_core.table import checks
from spacebase_core.table.files.save_format import SAVE

from ...kit.actions import Action, Controller, do
from ...kit.browser import blob, download, now, read_file, release
from .. import parts
from ..games import SHELF
from ..navigation import Navigation
from ..play import dealing
from ..progress import days
from ..settings import Settings
from ..settings_values import PACES
from .logbook import Logbook
from .store import Store
from .summaries import Summary
from .tab_locks import TabLocks

if TYPE_CHECKING:
    from .backing_up import BackingUp
    from .backups import Backup

PROGRESS_MS = 150


class Progress(NamedTuple):
    task: str
    done: int
    total: int


class Host(Protocol):
    """What transfers need of the running page."""

    logbook: Logbook
    navigation: Navigation
    settings: Settings
    store: Store
    tab_locks: TabLocks

    def add_match(self, match: Match[Any], link: str = "", pace: str = "") -> str: ...
    def draw(self) -> None: ...
    def fresh_seed(self, seating: Seating | None = None) -> int: ...
    def on_go(self, route: str, replace: bool = False) -> Awaitable[None]: ...
    def tell(self, text: str, *, is_error: bool = False, offer: tuple[str, Action] | None = None) -> None: ...


class Transfers(Controller):
    def __init__(self, app: Host) -> None:
        self._app = app
        self._report = ""
        self.progress: Progress | None = None  # of a backup or a restore
        self._progress_drawn_at = 0.0
        self._one_at_a_time = asyncio.Lock()
        self._backing_up: BackingUp | None = None

    async def saved_match(self, save_id: str, summary: Summary | None = None) -> Match[Any]:
        summary = summary or await self._app.store.summary_of(save_id)
        text = await self._app.store.text_of(save_id)
        if text is None:
            raise GameError(
                "That game is not saved in this browser. To pass a game on, share its deal or export it."
            )
        await parts.fetch(summary.game)
        try:
            return self._opened(summary, text)
        except GameError as error:
            raise GameError(
                f"That game will not open. {error} You can still export it from Saved games."
            ) from None

    async def unsealed_match(self, save_id: str) -> Match[Any]:
        """For a screen that shows the whole of a game."""
        match = await self.saved_match(save_id)
        if match.is_sealed:
            raise GameError("A game between devices can be stepped through and reviewed once it is over.")
        return match

    async def follow_link(self) -> str | None:
        """If the address deals a game, put that game's own address in its place, so that a reload resumes."""
        app, query = self._app, str(js.location.search).removeprefix("?")
        given = {name: values[-1] for name, values in parse_qs(query, keep_blank_values=True).items()}
        if "daily" in given:
            await parts.fetch(daily.GAME)
            return self._follow_daily_link(given["daily"], given.get("pace", ""))
        if "puzzle" in given:
            app.navigation.go(route := f"puzzle/{quote(given['puzzle'], safe='')}", replace=True)
            return route
        if "game" not in given:
            return None
        await parts.fetch(*SHELF.keys() & {given["game"]})
        unfinished = (saved for saved in app.store.newest_first() if saved.link and not saved.over)
        begun = next((saved for saved in unfinished if dealing.is_same_link(saved.link, query)), None)
        try:
            route = f"play/{begun.id}" if begun else self._deal_link(query)
        except GameError as error:
            route = ""
            app.tell(f"This link cannot start a game. {error}", is_error=True)
        if begun:
            app.tell(
                "You began this link's game before, so it goes on.",
                offer=("Start again", do(Transfers.on_deal_link, query)),
            )
        app.navigation.go(route, replace=True)
        return route

    async def on_deal_link(self, query: str) -> None:
        await self._app.on_go(self._deal_link(query), replace=True)

    async def on_import_game(self, file: Any) -> None:
        try:
            SAVE.check_size(file.size)
            save = save_in(await read_file(file))
            if save is None:
                raise GameError("This error report holds no game.")
            await parts.fetch(*SHELF)
            match = open_match(save, self._app.settings.preferences)
            route = self._app.add_match(match)
        except GameError as error:
            raise GameError(f"“{file.name}” was not imported. {error}") from None
        await self._app.on_go(route)
        if match.fault:
            raise match.fault

    async def on_export_saved(self, save_id: str) -> None:
        """As it is stored, so that even a save that will not open can be kept."""
        text = await self._app.store.text_of(save_id)
        if text is None:
            raise GameError("That game is no longer saved in this browser.")
        summary = self._app.store.summaries[save_id]
        if summary.undo_points or summary.notes:  # kept beside a save of format 1
            with suppress(GameError):
                text = self._opened(summary, text).dumps()
        export(summary.game if summary.game in SHELF else "damaged-game", text)

    async def on_export_unstored(self) -> None:
        """Every game that is only in memory. If that is just the one on the table, as a save of its own."""
        app = self._app
        if app.tab_locks.held and app.store.unstored_ids() <= {app.tab_locks.held}:
            await self.on_export_saved(app.tab_locks.held)
        else:
            await self.on_back_up()

    async def on_back_up(self) -> None:
        from .backing_up import BackingUp
        from .ledgers import all_lines

        app = self._app
        await self._save_a_part(BackingUp(app.store, app.settings.all(), all_lines(app.logbook)))

    async def on_back_up_more(self) -> None:
        backing_up, self._backing_up = self._backing_up, None
        if backing_up:
            await self._save_a_part(backing_up)

    async def on_restore_backup(self, file: Any) -> None:
        async with self._long_work():
            try:
                backup = await self._read_backup(file)
            except GameError as error:
                raise GameError(f"“{file.name}” was not restored, and nothing has changed. {error}") from None
            await self._restore(backup)

    async def bring_over(self, address: str) -> None:
        from .other_folders import read_folder

        async with self._long_work():
            self._show_progress("Reading the other folder", 0, 1)
            await self._restore(await read_folder(address, self._app.store))

    def prepare_report(self, error: Exception, match: Match[Any] | None, attempt: Attempt) -> None:
        try:
            save = match.dumps() if match else None
        except Exception:  # saving may be the very thing that is broken
            save = None
        self._report = write_report(error, save, attempt, release())

    def on_export_report(self) -> None:
        export("spacebase-report", self._report)

    def _opened(self, summary: Summary, text: str) -> Match[Any]:
        preferences = self._app.settings.preferences
        if summary.release == release():
            return resume_match(text, preferences)
        return open_match(
            SAVE.parse(text), preferences, Beside(summary.id, summary.undo_points, summary.notes)
        )

    async def _save_a_part(self, backing_up: "BackingUp") -> None:
        pieces: list[Any] = []
        async with self._long_work():
            await backing_up.write_a_part(
                lambda text: pieces.append(blob(text)), partial(self._show_progress, "Backing up")
            )
        export(backing_up.file_name, blob(*pieces))
        self._backing_up = backing_up
        offer = ("Save the next part", do(Transfers.on_back_up_more)) if backing_up.has_more else None
        self._app.tell(backing_up.news, is_error=backing_up.is_partial, offer=offer)

    async def _read_backup(self, file: Any) -> "Backup":
        from .backups import BACKUP, reading

        BACKUP.check_size(file.size)
        self._show_progress("Reading the backup", 0, 1)
        text = BACKUP.text_of(await read_file(file))
        steps = reading(text)
        while True:
            try:
                place = next(steps)
            except StopIteration as end:
                return cast("Backup", end.value)
            if self._show_progress("Reading the backup", place, len(text)):
                await asyncio.sleep(0.01)  # lets the browser paint

    async def _restore(self, backup: "Backup") -> None:
        from .restoring import restore

        app = self._app
        app.store.ask_to_last()
        show = partial(self._show_progress, "Restoring. Keep this page open")
        news, is_whole = await restore(backup, app.store, app.settings, app.logbook, show)
        app.tell(news, is_error=not is_whole)

    @asynccontextmanager
    async def _long_work(self) -> AsyncIterator[None]:
        async with self._one_at_a_time:
            try:
                yield
            finally:
                self.progress = None

    def _show_progress(self, task: str, done: int, total: int) -> bool:
        """Returns whether it was time to draw it."""
        is_due = self.progress is None or now() > self._progress_drawn_at + PROGRESS_MS
        self.progress = Progress(task, done, total)
        if is_due:
            self._app.draw()
            self._progress_drawn_at = now()
        return is_due

    def _deal_link(self, query: str) -> str:
        game, pace, note, hints = dealing.read_link(query, self._app.settings["name"], self._app.fresh_seed)
        if note:
            self._app.tell(note, is_error=True)
        # Without a seed the link names no one deal, so opening it again deals afresh.
        is_seeded = "seed" in parse_qs(query)
        match = Match(game, Memory(hints=hints, mark=dealing.mark_of(game, is_seeded=is_seeded)))
        return self._app.add_match(match, link=query if is_seeded else "", pace=pace)

    def _follow_daily_link(self, day: str, pace: str) -> str:
        try:
            route = days.follow(self._app, day.strip(), pace and checks.one_of(pace, "Pace", PACES))
        except GameError as error:
            route = "daily"
            self._app.tell(f"This link cannot start a game. {error}", is_error=True)
        self._app.navigation.go(route, replace=True)
        return route


def export(name: str, text: Any) -> None:
    """`text` may be a blob."""
    stamp = str(js.Date.new().toLocaleString("sv"))[:16]  # Swedish dates are written year first
    download(f"{name}-{stamp.replace(' ', '-').replace(':', '')}.json", text, "application/json")
