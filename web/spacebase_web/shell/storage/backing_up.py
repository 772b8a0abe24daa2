"""Making a backup of what can be read, in as many files as it takes for each to be restored."""

from collections.abc import Callable, Mapping
from typing import Any

from spacebase_core.table.story import counted

from .backups import BACKUP, CLOSING, entry_of, opening
from .ledgers import NO_LINES, Lines
from .saved_games import SavedGames
from .summaries import Summary


class BackingUp:
    def __init__(self, store: SavedGames, settings: Mapping[str, Any], progress: Lines = NO_LINES) -> None:
        self._store, self._settings, self._progress = store, settings, progress
        self._left: list[Summary] = []
        self._parts = self._written = self._unread = 0
        self._is_listed = True

    @property
    def is_partial(self) -> bool:
        return bool(self._unread) or not self._is_listed

    @property
    def has_more(self) -> bool:
        return bool(self._left)

    @property
    def file_name(self) -> str:
        """Of the latest part."""
        part = f"-part-{self._parts}" if self.has_more or self._parts > 1 else ""
        return f"spacebase-{'partial-' * self.is_partial}backup{part}"

    @property
    def news(self) -> str:
        games = counted(self._written, "game")
        if self.has_more:
            return f"Backed up {games} so far. One file cannot hold the other {len(self._left)} as well."
        files = f" in {self._parts} files" * (self._parts > 1)
        news = f"Backed up your {'progress, your ' * bool(self._progress)}settings and {games}{files}."
        if not self._is_listed:
            return f"{news} This backup is partial: it lacks any games that storage would not give up."
        if self._unread:
            return f"{news} This backup is partial: {counted(self._unread, 'game')} could not be read."
        return news

    async def write_a_part(
        self, write: Callable[[str], object], on_progress: Callable[[int, int], object]
    ) -> None:
        """Game by game, since handling the whole at once would freeze the page."""
        if not self._parts:
            self._is_listed = await self._store.list_afresh()
            unstored = self._store.unstored_ids()
            self._left = sorted(self._store.newest_first(), key=lambda summary: summary.id not in unstored)
        self._parts += 1
        start, comma, total = opening(self._settings, self._progress), "", len(self._left)
        room = BACKUP.largest - len(start + CLOSING)
        write(start)
        while self._left:
            on_progress(total - len(self._left), total)
            text = await self._store.text_if_readable(self._left[0].id)
            if text is None:
                self._unread += 1
            else:
                entry = comma + entry_of(self._left[0], text)
                room -= len(entry)
                if room < 0 and comma:
                    break
                write(entry)
                comma = ","
                self._written += 1
            del self._left[0]
        write(CLOSING)
