"""The saved games, stored or still in memory. Each has a small summary, so that listing them opens none."""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import suppress

from .database import FULL, SAVES, SUMMARIES, Database, StorageError
from .rescue import Rescue
from .summaries import Summary, parse_summary
from .writer import Change, Writer

UNFINISHED = '"over": false'  # as a stored summary has it
CHECKED_AT_A_TIME = 100
PROGRESS_SECONDS = 0.2


class SavedGames:
    """If the browser will not store a game, it is kept in memory and `problem` says why."""

    def __init__(
        self, database: Database, rescue: Rescue, on_change: Callable[[], None], in_play: Callable[[], str]
    ) -> None:
        """`in_play` gives the id of the game at this tab's table."""
        self.summaries: dict[str, Summary] = {}
        self._is_listed = False  # whether `summaries` is complete and up to date
        self._database, self._rescue = database, rescue
        self._on_change, self._in_play = on_change, in_play
        self._writer = Writer(
            database,
            rescue,
            on_stored=self._stored,
            on_problem=self._problem_changed,
            on_overtaken=self._overtaken,
            check_reading=self._list,
        )
        self._on_the_table: Change | None = None
        self._parsed: dict[str, Summary | None] = {}  # by stored text, so that each is checked only once
        self._listing = asyncio.Lock()
        self._times_outdated = 0

    @property
    def problem(self) -> str:
        return self._writer.problem

    @property
    def is_writing(self) -> bool:
        return self._writer.is_writing and not self.problem

    @property
    def is_all_stored(self) -> bool:
        return not (self._writer.unstored or self.problem)

    def unstored_ids(self) -> set[str]:
        return {save_id for save_id, change in self._writer.unstored.items() if change.text is not None}

    async def open(self) -> None:
        # The first screen needs only the games in progress. The rest are read once it is up.
        try:
            _, texts = await self._database.listing()
            self.summaries = await self._sound([text for text in texts if UNFINISHED in text])
        except StorageError as error:
            self._writer.warn(error.cause)
        self._take_in_rescued()
        self._writer.catch_up()

    async def refresh(self) -> bool:
        """Bring `summaries` up to date with other tabs. Returns whether storage could be read."""
        if self._is_within_reach:
            with suppress(StorageError):
                await self._list()
                return True
        return False

    async def list_afresh(self) -> bool:
        self.outdate()
        return await self.refresh()

    def outdate(self) -> None:
        """Something else may have changed what is stored."""
        self._is_listed = False
        self._times_outdated += 1

    def connection_lost(self) -> None:
        """The browser may have lost its data too, so the game on the table is written again."""
        self.outdate()
        if (game := self._on_the_table) and game.summary.id == self._in_play():
            self._writer.unstored.setdefault(game.summary.id, Change(*game))  # not one in flight
        self._writer.catch_up()
        self._show_state()

    def rescue_unstored(self) -> None:
        self._writer.rescue_all()

    def newest_first(self) -> list[Summary]:
        return sorted(self.summaries.values(), key=lambda summary: -summary.updated)

    async def summary_of(self, save_id: str) -> Summary:
        """As it is stored now: another tab may have played."""
        if self._take_in_rescued(save_id):
            self._writer.catch_up()
        if save_id not in self._writer.unstored:
            stored = parse_summary(await self._database.get(SUMMARIES, save_id))
            if stored and stored.id == save_id:
                self.summaries[save_id] = stored
        elif self._is_within_reach:
            with suppress(StorageError):
                await self._writer.give_way_if_overtaken(save_id)
        return self.summaries.get(save_id) or Summary.blank(save_id)

    async def text_of(self, save_id: str) -> str | None:
        """None if there is no such game. Raises StorageError if there is no telling."""
        change = self._writer.unstored.get(save_id)
        text = change.text if change else await self._database.get(SAVES, save_id)
        if text and save_id == self._in_play() and save_id in self.summaries:
            self._on_the_table = Change(self.summaries[save_id], text)
        return text

    async def text_if_readable(self, save_id: str) -> str | None:
        """It does not wait for storage that is known to be out of reach."""
        if self._is_within_reach or save_id in self._writer.unstored:
            with suppress(StorageError):
                return await self.text_of(save_id)
        return None

    def put(self, summary: Summary, text: str) -> None:
        self.summaries[summary.id] = summary
        if summary.id == self._in_play():
            self._on_the_table = Change(summary, text)
        self._writer.write(Change(summary, text))
        self._show_state()

    async def add_all(
        self, games: Sequence[tuple[Summary, str]], on_progress: Callable[[int], object]
    ) -> None:
        """Returns once they are stored, or storage has refused. Progress is how many are stored."""
        for summary, text in games:
            self.summaries[summary.id] = summary
            self._writer.unstored[summary.id] = Change(summary, text, "backup")
        self._show_state()
        writing = self._writer.catch_up()
        while not writing.done():
            on_progress(sum(summary.id not in self._writer.unstored for summary, _ in games))
            await asyncio.wait([writing], timeout=PROGRESS_SECONDS)

    def delete(self, save_id: str) -> None:
        self._writer.write(Change(self.summaries.pop(save_id), None))
        self._show_state()

    @property
    def _is_within_reach(self) -> bool:
        return self.problem in ("", FULL)

    async def _list(self) -> None:
        async with self._listing:
            if not self._is_listed:
                before, outdated = dict(self.summaries), self._times_outdated
                ours = set(self._writer.unstored)
                ids, texts = await self._database.listing()
                sound = await self._sound(texts)
                self._parsed = {text: self._parsed.get(text) for text in texts}
                now = self.summaries
                ours |= self._writer.unstored.keys()
                ours |= {key for key in {*before, *now} if before.get(key) is not now.get(key)}
                # A save whose summary is damaged is still listed, so that it can be opened or exported.
                self.summaries = {key: sound.get(key) or Summary.blank(key) for key in ids if key not in ours}
                self.summaries |= {key: now[key] for key in ours if key in now}
                self._is_listed = outdated == self._times_outdated
                if now.keys() - self.summaries.keys():
                    self._on_change()

    async def _sound(self, texts: list[str]) -> dict[str, Summary]:
        """The summaries that pass their checks, by id."""
        for count, text in enumerate([text for text in texts if text not in self._parsed], 1):
            self._parsed[text] = parse_summary(text)
            if count % CHECKED_AT_A_TIME == 0:
                await asyncio.sleep(0)  # lets the page answer presses
        return {summary.id: summary for text in texts if (summary := self._parsed.get(text))}

    def _take_in_rescued(self, only: str | None = None) -> bool:
        """Take up what a page that could not store it has left. Returns whether there was any."""
        found = False
        for summary, text in self._rescue.games():
            ours = self._writer.unstored.get(summary.id)
            if only in (None, summary.id) and (ours is None or ours.summary.updated < summary.updated):
                self.summaries[summary.id], found = summary, True
                self._writer.unstored[summary.id] = Change(summary, text, "rescue")
        self._show_state()
        return found

    def _overtaken(self, stored: Summary, aside: Summary | None) -> None:
        self.summaries |= {summary.id: summary for summary in (stored, aside) if summary}
        self._show_state()

    def _stored(self) -> None:
        self._show_state()

    def _problem_changed(self) -> None:
        self._show_state()
        self._on_change()

    def _show_state(self) -> None:
        """Called whenever `is_all_stored` may have changed."""
