"""The saved and finished games."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any
from urllib.parse import unquote, urlsplit

import js

from spacebase_core.progress.daily import day_or_none, in_words
from spacebase_core.table.seating import isolated
from spacebase_core.table.story import counted

from ...kit.actions import change, do
from ...kit.browser import plain
from ...kit.markup import Node, el, icon, unseen
from ...kit.widgets import button, file_button, icon_button, link, panel, player, suggestion
from ..app import App, Screen
from ..frames import page
from ..games import SHELF
from ..overlays import undo_bar
from ..storage.summaries import Summary
from ..storage.transfers import Progress, Transfers

SAVE_TYPES = ".json,application/json"
BATCH = 10
EVICTION_NOTE = (
    "This browser may clear saved games to free space, or after a week without a visit, as Safari does."
    " To keep them, make a backup. Installing the app helps too, but on an iPhone or iPad the installed app"
    " starts with no games: back up here, add it to the Home Screen, then restore the backup there."
)


async def open_screen(app: App) -> Screen:
    from ..storage.other_folders import folders_with_games

    folders = await folders_with_games(app.store) if await app.store.refresh() else {}
    return Saved(app, is_lasting=await app.store.is_lasting(), folders=folders)


class Saved(Screen):
    name = "games"
    title = "Saved games"

    def __init__(self, app: App, *, is_lasting: bool, folders: Mapping[str, int] = {}) -> None:
        """`folders` are the other copies of the site, with how many games each has that are not here."""
        super().__init__(app)
        self._is_lasting = is_lasting
        self._folders = dict(folders)
        self._shown: defaultdict[str, int] = defaultdict(lambda: BATCH)
        self._deleted: dict[str, tuple[Summary, str]] = {}

    def view(self) -> Node:
        everything = self.app.store.newest_first()
        saves = [saved for saved in everything if saved.game in SHELF]
        finished = [saved for saved in saves if saved.over]
        return page(
            "Saved games",
            el(
                "div.button-row",
                file_button("Import a game", change(Transfers.on_import_game), SAVE_TYPES),
                button("Back up everything", do(Transfers.on_back_up), symbol="export"),
                file_button("Restore a backup", change(Transfers.on_restore_backup), SAVE_TYPES),
            ),
            self.app.transfers.progress and _progress(self.app.transfers.progress),
            [_folder(address, count) for address, count in self._folders.items()],
            not everything
            and el("p.panel.muted", "No games yet. Every game you start is saved here, move by move."),
            self._list("In progress", [saved for saved in saves if not saved.over]),
            bool(everything) and not self._is_lasting and suggestion(EVICTION_NOTE),
            bool(finished) and link("Rating and records", "records", symbol="chart"),
            self._list("Finished", finished),
            self._list("Not readable", [saved for saved in everything if saved.game not in SHELF]),
            bool(self._deleted)
            and undo_bar(
                f"Deleted {counted(len(self._deleted), 'game')}.",
                do(Saved.on_undo_deleting),
                do(Saved.on_forget_deleted),
            ),
        )

    def on_show_more(self, title: str) -> None:
        self._shown[title] += BATCH

    async def on_bring_over(self, address: str) -> None:
        await self.app.transfers.bring_over(address)
        self._folders.pop(address, None)

    async def on_delete(self, save_id: str) -> None:
        store = self.app.store
        if self.app.live and self.app.live.save_id == save_id:
            self.app.live.give_way()
        text = await store.text_of(save_id)
        if save_id in store.summaries:
            self._deleted[save_id] = store.summaries[save_id], text or ""
            store.delete(save_id)

    async def on_undo_deleting(self) -> None:
        deleted, self._deleted = self._deleted, {}
        for summary, text in deleted.values():
            if await self.app.store.text_if_readable(summary.id) is None:  # or else another tab has played on
                self.app.store.put(summary, text)
        await self.app.store.refresh()

    def on_forget_deleted(self) -> None:
        self._deleted.clear()

    def _list(self, title: str, saves: Sequence[Summary]) -> Node | None:
        if not saves:
            return None
        unstored = self.app.store.unstored_ids() if self.app.store.problem else set()
        rows = [_row(saved, is_stored=saved.id not in unstored) for saved in saves[: self._shown[title]]]
        more = len(saves) > len(rows) and button("Show more", do(Saved.on_show_more, title))
        return panel(title, el("ul.saves", rows), more)


def standings(saved: Summary) -> Node:
    seats = []
    for seat, name in enumerate(saved.names):
        crown = seat in saved.winners and [icon("crown"), unseen("won")]
        seats.append(el("span.standing", player(seat, isolated(name)), el("b", saved.scores[seat]), crown))
    return el("span.standings", seats)


@cache
def _date_format() -> Any:
    """Making one takes longer than drawing a row."""
    return js.Intl.DateTimeFormat.new(plain([]), plain({"dateStyle": "medium", "timeStyle": "short"}))


def _progress(progress: Progress) -> Node:
    return el(
        "div.suggestion",
        el("p", f"{progress.task}…", role="status"),
        el("progress", value=progress.done, max=progress.total or 1, aria_label=progress.task),
        key="progress",
    )


def _folder(address: str, count: int) -> Node:
    text = f"This browser has {counted(count, 'more game')} in another folder of this site: "
    offer = button("Bring over", do(Saved.on_bring_over, address), symbol="import")
    return suggestion([text, el("bdi", unquote(urlsplit(address).path))], offer, key=address)


def _row(saved: Summary, *, is_stored: bool) -> Node:
    box = SHELF.get(saved.game)
    when = _date_format().format(saved.updated)
    if box:
        day = day_or_none(saved.daily)
        title = f"Daily deal of {in_words(day)}" if day else box.title
        about = el("small", f"{title} · turn {saved.turn} · {when}")
    else:
        about = el("span", "A damaged game, or one from a newer release")
    return el(
        "li.save",
        el("div.save-text", standings(saved), about, not is_stored and el("strong", "Not saved")),
        link(("Result" if saved.over else "Continue") if box else "Try to open", f"play/{saved.id}"),
        not saved.is_sealed and icon_button("export", "Export", do(Transfers.on_export_saved, saved.id)),
        icon_button("trash", "Delete", do(Saved.on_delete, saved.id)),
        key=saved.id,
    )
